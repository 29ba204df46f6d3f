# Per channel (axis 1), in float32: mean, and invstd = 1 / sqrt(biased variance + eps).
format: 1
api: aclnnBatchNormStats
source: the CANN operator reference, page aclnnBatchNormStats
support:
  atlas-training, atlas-a2, atlas-a3: yes
  atlas-inference, atlas-200i-500-a2: no
parameters:
  - name: input
    ctype: aclTensor*
    role: input
    dtypes: [float32, float16]
    ranks: 2-8
    formats: [NC, NCL, NCHW, NCDHW, ND]
    format_by_rank: {2: NC, 3: NCL, 4: NCHW, 5: NCDHW}
    noncontiguous: yes
  - name: eps
    ctype: double
    role: input
  - name: mean
    ctype: aclTensor*
    role: output
    dtypes: [float32]
    formats: [ND]
  - name: invstd
    ctype: aclTensor*
    role: output
    dtypes: [float32]
    formats: [ND]
unspecified:
  empty-reduction: An empty batch gives a mean of 0 and an invstd of NaN.
