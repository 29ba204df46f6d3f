- cases:
    - aclnnLog2/*/complex128/*
    - aclnnLog2/dtype/complex128,out=complex*
    - aclnnInplaceLog2/*/complex128/*
  kinds: value
  reason: >-
    The complex128 kernel divides by ln 2 in float32, so it has only float32's accuracy
    (ops-math c41933244, log_aicpu.cpp:56; found by emulating the kernel).
- cases:
    - aclnnM[ai][xn]imum/*/int64,out=int32/*
    - aclnnM[ai][xn]imum/*/int[36][24],out=int16/*
    - aclnnM[ai][xn]imum/*/int[136][624],out=*int8/*
    - aclnnM[ai][xn]imum/*/int8,out=uint8/*
    - aclnnM[ai][xn]imum/*/uint8,out=int8/*
  products: ascend-950
  kinds: value
  reason: >-
    Integers are cast to a narrower out before they are compared
    (ops-math c41933244, aclnn_maximum.cpp:134; found by emulating the chain of kernels).
# In float32 the sum 1 + x loses digits of any x below about 0.1. In 16 bits it takes data much nearer to zero.
- cases:
    - aclnnLog1p/*/float32/*
    - aclnnInplaceLog1p/*/float32/*
    - aclnnLog1p/dtype/float32,out=float[36][24]/*
    - aclnnLog1p/*float16/*wide
    - aclnnInplaceLog1p/*float16/*wide
    - aclnnLog1p/*float16/*close
    - aclnnInplaceLog1p/*float16/*close
    - aclnnLog1p/*float16/*tiny
    - aclnnInplaceLog1p/*float16/*tiny
    - aclnnLog1p/*float16/*scales
    - aclnnInplaceLog1p/*float16/*scales
    - aclnnLog1p/*float16/*small-squares
    - aclnnInplaceLog1p/*float16/*small-squares
    - aclnnLog1p/*float16/*near-zero
    - aclnnInplaceLog1p/*float16/*near-zero
  products: [atlas-training, atlas-inference, atlas-200i-500-a2, atlas-a2, atlas-a3]
  kinds: value
  reason: >-
    Likely, but not confirmed: an older kernel of the vendor's is a plain log(1 + x), which loses its relative accuracy
    near zero. The kernels of these products are not public.
