# varOut = sum (self - meanOut)^2 / max(0, N - correction) over dim. A null or empty dim is all axes.
format: 1
api: aclnnVarMean
source: the CANN operator reference, page aclnnVarMean
support:
  atlas-training, atlas-a2, atlas-a3: yes
  atlas-inference, atlas-200i-500-a2: no
parameters:
  - name: self
    ctype: aclTensor*
    role: input
    dtypes: [float32, float16]
    ranks: 0-8
    formats: [ND]
    noncontiguous: yes
  - name: dim
    ctype: aclIntArray*
    role: input
    optional: true
    dtypes: [int32, int64]
  - name: correction
    ctype: int64_t
    role: input
  - name: keepdim
    ctype: bool
    role: input
  - name: varOut
    ctype: aclTensor*
    role: output
    dtypes: [float32, float16]
    formats: [ND]
    noncontiguous: yes
  - name: meanOut
    ctype: aclTensor*
    role: output
    dtypes: [float32, float16]
    formats: [ND]
    noncontiguous: yes
unspecified:
  empty-reduction: An empty input gives NaN in both outputs.
  scalar-reduction: A 0-d input takes dim 0 or -1.
  aliased-dim: Two different numbers for one axis, such as 1 and -1 at rank 2, are refused.
