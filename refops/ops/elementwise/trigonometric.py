"""The circular and hyperbolic functions, and their inverses."""

from typing import Any

from refops.numerics.formula import Number
from refops.operators import implements
from refops.operators.aten import as_given
from refops.ops.elementwise.floating import Floating

ACCURATE_ANGLES = (-65504, 65504)  # the narrowest range for which the pages promise accuracy
ATAN_CLAMP = 10_000  # AscendC's Atan takes no larger tangent


@implements("aclnnSin", "aclnnInplaceSin")
class Sin(Floating):
    """The sine of each element, in radians."""

    chinese = "逐元素求正弦，输入为弧度。"
    rules = (
        "The output has the input's shape, and is a float or complex.",
        "Accuracy is judged for angles from -65504 to 65504.",
    )
    aten = as_given("sin")

    def formula(self, x: Number) -> Number:
        return x.within(*ACCURATE_ANGLES).sin()

    def in_torch(self, torch: Any, x: Any) -> Any:
        return torch.sin(x)


@implements("aclnnCos", "aclnnInplaceCos")
class Cos(Floating):
    """The cosine of each element, in radians."""

    chinese = "逐元素求余弦，输入为弧度。"
    rules = (
        "The output has the input's shape, and is a float or complex.",
        "Accuracy is judged for angles from -65504 to 65504.",
    )
    aten = as_given("cos")

    def formula(self, x: Number) -> Number:
        return x.within(*ACCURATE_ANGLES).cos()

    def in_torch(self, torch: Any, x: Any) -> Any:
        return torch.cos(x)


@implements("aclnnTan", "aclnnInplaceTan")
class Tan(Floating):
    """The tangent of each element, in radians."""

    chinese = "逐元素求正切，输入为弧度。"
    rules = (
        "The output has the input's shape, and is a float or complex.",
        "Accuracy is judged for angles from -65504 to 65504.",
    )
    aten = as_given("tan")

    def formula(self, x: Number) -> Number:
        return x.within(*ACCURATE_ANGLES).tan()

    def in_torch(self, torch: Any, x: Any) -> Any:
        return torch.tan(x)


@implements("aclnnAsin", "aclnnInplaceAsin")
class Asin(Floating):
    """The angle from -π/2 to π/2 whose sine is each element."""

    chinese = "逐元素求反正弦，结果在 -π/2 到 π/2 之间。"
    domain = "unit"
    aten = as_given("asin")

    def formula(self, x: Number) -> Number:
        return x.asin()

    def in_torch(self, torch: Any, x: Any) -> Any:
        return torch.asin(x)


@implements("aclnnAcos", "aclnnInplaceAcos")
class Acos(Floating):
    """The angle from 0 to π whose cosine is each element."""

    chinese = "逐元素求反余弦，结果在 0 到 π 之间。"
    domain = "unit"
    aten = as_given("acos")

    def formula(self, x: Number) -> Number:
        return x.acos()

    def in_torch(self, torch: Any, x: Any) -> Any:
        return torch.acos(x)


@implements("aclnnAtan", "aclnnInplaceAtan")
class Atan(Floating):
    """The angle from -π/2 to π/2 whose tangent is each element."""

    chinese = "逐元素求反正切，结果在 -π/2 到 π/2 之间。"
    rules = (
        "The output has the input's shape, and is a float.",
        "A device may clamp the input to ±10,000 first, as AscendC does, which costs up to 1e-4.",
    )
    aten = as_given("atan")

    def formula(self, x: Number) -> Number:
        return x.atan().admitting(lambda: x.maximum(-ATAN_CLAMP).minimum(ATAN_CLAMP).atan())

    def in_torch(self, torch: Any, x: Any) -> Any:
        return torch.atan(x)


@implements("aclnnSinh", "aclnnInplaceSinh")
class Sinh(Floating):
    """The hyperbolic sine of each element."""

    chinese = "逐元素求双曲正弦。"
    aten = as_given("sinh")

    def formula(self, x: Number) -> Number:
        return x.sinh()

    def in_torch(self, torch: Any, x: Any) -> Any:
        return torch.sinh(x)


@implements("aclnnCosh", "aclnnInplaceCosh")
class Cosh(Floating):
    """The hyperbolic cosine of each element."""

    chinese = "逐元素求双曲余弦。"
    aten = as_given("cosh")

    def formula(self, x: Number) -> Number:
        return x.cosh()

    def in_torch(self, torch: Any, x: Any) -> Any:
        return torch.cosh(x)


@implements("aclnnTanh", "aclnnInplaceTanh")
class Tanh(Floating):
    """The hyperbolic tangent of each element."""

    chinese = "逐元素求双曲正切。"
    aten = as_given("tanh")

    def formula(self, x: Number) -> Number:
        return x.tanh()

    def in_torch(self, torch: Any, x: Any) -> Any:
        return torch.tanh(x)


@implements("aclnnAsinh", "aclnnInplaceAsinh")
class Asinh(Floating):
    """The inverse hyperbolic sine of each element."""

    chinese = "逐元素求反双曲正弦。"
    aten = as_given("asinh")

    def formula(self, x: Number) -> Number:
        return x.asinh()

    def in_torch(self, torch: Any, x: Any) -> Any:
        return torch.asinh(x)


@implements("aclnnAcosh", "aclnnInplaceAcosh")
class Acosh(Floating):
    """The inverse hyperbolic cosine of each element from 1 up."""

    chinese = "逐元素求反双曲余弦，定义域为不小于 1 的数。"
    domain = "above-one"
    aten = as_given("acosh")

    def formula(self, x: Number) -> Number:
        return x.acosh()

    def in_torch(self, torch: Any, x: Any) -> Any:
        return torch.acosh(x)


@implements("aclnnAtanh", "aclnnInplaceAtanh")
class Atanh(Floating):
    """The inverse hyperbolic tangent of each element from -1 to 1."""

    chinese = "逐元素求反双曲正切，定义域为 -1 到 1。"
    rules = (
        "The output has the input's shape, and is a float or complex.",
        "The result is half of ln((1 + x) / (1 - x)). The page's formula lacks the half; the vendor's kernel has it.",
    )
    domain = "unit"
    aten = as_given("atanh")

    def formula(self, x: Number) -> Number:
        return x.atanh()

    def in_torch(self, torch: Any, x: Any) -> Any:
        return torch.atanh(x)
