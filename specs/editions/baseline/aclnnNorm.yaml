# out = (sum |self|^p)^(1/p) over dim, entrywise; p = inf is the largest magnitude, p = -inf the smallest.
# The page also describes a relType, which is not in the prototype.
format: 1
api: aclnnNorm
source: the CANN operator reference, page aclnnNorm
support:
  atlas-training, atlas-inference, atlas-a2: yes
  atlas-200i-500-a2: no
parameters:
  - name: self
    ctype: aclTensor*
    role: input
    dtypes: &floats
      atlas-training, atlas-inference: [float32, float16]
      atlas-a2: [float32, float16, bfloat16]
    ranks: 0-8
    formats: [ND]
    noncontiguous: yes
  - name: pScalar
    ctype: aclScalar*
    role: input
    dtypes: [float32]
  - name: dim
    ctype: aclIntArray*
    role: input
  - name: keepdim
    ctype: bool
    role: input
  - name: out
    ctype: aclTensor*
    role: output
    dtypes: *floats
    ranks: 0-8
    formats: [ND]
    noncontiguous: yes
unspecified:
  zero-order: p = 0 counts the non-zero elements.
  huge-order: p = ±2^31 stands for ±inf, except on ascend-950.
  empty-dim: An empty dim reduces all axes.
  empty-reduction: An empty input gives 0, whatever p is.
  scalar-reduction: A 0-d input takes dim 0 or -1.
