// What stands before the header of another library.

#define BOOST_MATH_STANDALONE
#define BOOST_MATH_DISABLE_FLOAT128
#define BOOST_MATH_PROMOTE_DOUBLE_POLICY false

// CuPy puts this before each of its kernels, and it alone is built by NVRTC.
#ifdef __CUDACC_RTC__
#include <cupy/complex.cuh>
#include <cupy/xsf/cephes/i1.h> // k1.h needs it
#endif
