"""The C interface of ACL, as ctypes sees it."""

from ctypes import POINTER, c_bool, c_char_p, c_float, c_int32, c_int64, c_size_t, c_uint32, c_uint64, c_void_p
from typing import Any

Prototype = tuple[Any, list[Any]]  # the result type and the argument types
_INT64S = POINTER(c_int64)


def _status(*arguments: Any) -> Prototype:
    return c_int32, list(arguments)


REQUIRED: dict[str, Prototype] = {
    "aclInit": _status(c_char_p),
    "aclrtGetDeviceCount": _status(POINTER(c_uint32)),
    "aclrtSetDevice": _status(c_int32),
    "aclrtCreateStream": _status(POINTER(c_void_p)),
    "aclrtSynchronizeStream": _status(c_void_p),
    "aclrtDestroyStream": _status(c_void_p),
    "aclrtMalloc": _status(POINTER(c_void_p), c_size_t, c_int32),
    "aclrtFree": _status(c_void_p),
    "aclrtMemcpy": _status(c_void_p, c_size_t, c_void_p, c_size_t, c_int32),
    "aclCreateTensor": (c_void_p, [_INT64S, c_uint64, c_int32, _INT64S, c_int64, c_int32, _INT64S, c_uint64, c_void_p]),
    "aclDestroyTensor": _status(c_void_p),
}
OPTIONAL: dict[str, Prototype] = {
    "aclFinalize": _status(),
    "aclrtResetDevice": _status(c_int32),
    "aclrtMemset": _status(c_void_p, c_size_t, c_int32, c_size_t),
    "aclGetRecentErrMsg": (c_char_p, []),
    "aclrtGetSocName": (c_char_p, []),
    "aclsysGetCANNVersion": _status(c_int32, c_void_p),
    "aclsysGetVersionStr": _status(c_char_p, c_char_p),
    "aclrtGetDeviceSatMode": _status(POINTER(c_int32)),
    "aclGetViewShape": _status(c_void_p, POINTER(_INT64S), POINTER(c_uint64)),
    "aclCreateScalar": (c_void_p, [c_void_p, c_int32]),
    "aclDestroyScalar": _status(c_void_p),
    "aclCreateIntArray": (c_void_p, [_INT64S, c_uint64]),
    "aclDestroyIntArray": _status(c_void_p),
    "aclCreateFloatArray": (c_void_p, [POINTER(c_float), c_uint64]),
    "aclDestroyFloatArray": _status(c_void_p),
    "aclCreateBoolArray": (c_void_p, [POINTER(c_bool), c_uint64]),
    "aclDestroyBoolArray": _status(c_void_p),
    "aclCreateTensorList": (c_void_p, [POINTER(c_void_p), c_uint64]),
    "aclDestroyTensorList": _status(c_void_p),
    "aclCreateScalarList": (c_void_p, [POINTER(c_void_p), c_uint64]),
    "aclDestroyScalarList": _status(c_void_p),
    "aclDestroyAclOpExecutor": _status(c_void_p),
}
PHASE_2 = _status(c_void_p, c_uint64, c_void_p, c_void_p)


def phase_1(own_arguments: list[Any]) -> Prototype:
    return _status(*own_arguments, POINTER(c_uint64), POINTER(c_void_p))


HOST_TO_DEVICE, DEVICE_TO_HOST = 1, 2
HUGE_FIRST = 0
SATURATION, INF_NAN = 0, 1  # overflow modes
CANN_PACKAGE = 0  # the package whose version aclsysGetCANNVersion gives
VERSION_BYTES = 512

REPEAT_INITIALIZE, STUB_MODE, OUT_OF_MEMORY, SYNC_TIMEOUT = 100002, 100039, 207001, 507046
KERNEL_TIMEOUTS = (507014, 507034, 507017, SYNC_TIMEOUT)
DEVICE_LOST = (507010, 507033, 507053, 507054, 507899)
RUNTIME_ERROR = 361001
DEVICE_ERRORS = range(507000, 508000)
NO_DESCRIPTOR = -1  # ours: a constructor returned NULL
ADVICE = {
    STUB_MODE: "these are stub libraries; install the driver, and keep devlib out of LD_LIBRARY_PATH",
    561003: "no kernel was found; check that the kernel package for this SoC is installed",
    561107: "ASCEND_OPP_PATH is not set; source set_env.sh before Python starts",
    561112: "the kernel package is not installed",
}
