# out = (self - target)^2 after broadcasting. reduction: 0 none, 1 mean over axis 0, 2 sum over axis 0.
format: 1
api: aclnnMseLossOut
source: the CANN operator reference, page aclnnMseLossOut
support:
  atlas-training, atlas-a2: yes
  atlas-inference, atlas-200i-500-a2: no
parameters:
  - name: self
    ctype: aclTensor*
    role: input
    dtypes: &floats
      atlas-training: [float32, float16]
      atlas-a2: [float32, float16, bfloat16]
    ranks: 0-8
    formats: [ND]
    noncontiguous: yes
  - name: target
    ctype: aclTensor*
    role: input
    dtypes: *floats
    ranks: 0-8
    formats: [ND]
    noncontiguous: yes
  - name: reduction
    ctype: int64_t
    role: input
  - name: out
    ctype: aclTensor*
    role: output
    dtypes: *floats
    formats: [ND]
    noncontiguous: yes
unspecified:
  empty-reduction: An empty axis 0 gives a mean of NaN and a sum of 0. Older vendor code writes nothing.
  scalar-reduction: 0-d inputs have no axis 0. The result is their squared difference.
