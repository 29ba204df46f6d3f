# The aclnn API of each kernel that TTK's rows name, unless it has the kernel's name and attributes.
#   api:       null if the API of that name computes something else
#   renamed:   the kernel's attributes, each with the API's parameter
#   defaults:  the API's arguments that a row may leave out
#   neutral:   attributes that the API lacks, each with the value at which it has no effect
add: {api: aclnnAdd, defaults: {alpha: 1}}
sub: {api: aclnnSub, defaults: {alpha: 1}}
adds: {api: aclnnAdds, renamed: {value: other}, defaults: {alpha: 1}}
muls: {api: aclnnMuls, renamed: {value: other}}
assign_add: {api: aclnnInplaceAdd, defaults: {alpha: 1}}
assign_sub: {api: aclnnInplaceSub, defaults: {alpha: 1}}
real_div: {api: aclnnDiv}
floor_div: {api: aclnnFloorDivide}
floor_mod: {api: aclnnRemainderTensorTensor}
pow: {api: aclnnPowTensorTensor}
exp: {api: aclnnExp, neutral: {base: -1, scale: 1, shift: 0}}
log: {api: aclnnLog, neutral: {base: -1, scale: 1, shift: 0}}
clip_by_value_v2: {api: aclnnClampTensor}
cast: {api: aclnnCast, renamed: {dst_type: dtype}}
lin_space: {api: aclnnLinspace, renamed: {stop: end, num: steps}}

equal: {api: aclnnEqTensor}
not_equal: {api: aclnnNeTensor}
greater: {api: aclnnGtTensor}
greater_equal: {api: aclnnGeTensor}
less: {api: aclnnLtTensor}
less_equal: {api: aclnnLeTensor}
tensor_equal: {api: aclnnEqual}
bitwise_and: {api: aclnnBitwiseAndTensor}
bitwise_or: {api: aclnnBitwiseOrTensor}
bitwise_xor: {api: aclnnBitwiseXorTensor}
invert: {api: aclnnBitwiseNot}
select: {api: aclnnSWhere}
select_v2: {api: aclnnSWhere}

reduce_sum: {api: aclnnReduceSum, renamed: {axes: dims}}
reduce_mean: {api: aclnnMean, renamed: {axes: dim, keep_dims: keepDim}}
reduce_max: {api: aclnnAmax, renamed: {axes: dim, keep_dims: keepDim}}
reduce_min: {api: aclnnAmin, renamed: {axes: dim, keep_dims: keepDim}}
reduce_all: {api: aclnnAll, renamed: {axes: dim, keep_dims: keepdim}}
reduce_any: {api: aclnnAny, renamed: {axes: dim, keep_dims: keepdim}}
reduce_log_sum_exp: {api: aclnnLogSumExp, renamed: {axes: dim, keep_dims: keepDim}}
cumsum: {api: aclnnCumsum, renamed: {axis: dim}, neutral: {exclusive: false, reverse: false}}

softmax_v2: {api: aclnnSoftmax, renamed: {axes: dim}, neutral: {half_to_float: false}}
log_softmax_v2: {api: aclnnLogSoftmax, renamed: {axes: dim}}
elu: {api: aclnnElu, defaults: {alpha: 1, scale: 1, inputScale: 1}}
leaky_relu: {api: aclnnLeakyRelu, defaults: {negativeSlope: 0}}
smooth_l1_loss_v2: {api: aclnnSmoothL1Loss, renamed: {sigma: beta}}
add_rms_norm_quant: {api: aclnnAddRmsNormQuant, defaults: {divMode: true}}

concat_d: {api: aclnnCat, renamed: {concat_dim: dim}}
expand: {api: aclnnExpand, renamed: {shape: size}}
transpose: {api: aclnnPermute, renamed: {perm: dims}}
tile: {api: aclnnRepeat, renamed: {multiples: repeats}}

# The APIs of these names compute something else.
inplace_add: {api: null}
inplace_sub: {api: null}
scatter_add: {api: null}
scatter: {api: null}
