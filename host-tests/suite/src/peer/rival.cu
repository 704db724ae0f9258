// What stands before the header of another library.

#define BOOST_MATH_STANDALONE
#define BOOST_MATH_DISABLE_FLOAT128
#define BOOST_MATH_PROMOTE_DOUBLE_POLICY false

// CuPy puts this before each of its kernels, and it alone is built by NVRTC.
#ifdef __CUDACC_RTC__
#include <cupy/complex.cuh>
// k1.h and convex_analysis.h use these without declaring them.
#include <cupy/xsf/cephes/i1.h>
namespace std { using ::expm1, ::fabs; }
#endif
