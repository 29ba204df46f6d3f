"""The reference of a custom operator. The one formula gives its golden values and its error bound.

aclref run --api aclnnScaledSquare --spec-dir specs --plugin reference.py
"""

import refops

refops.define_elementwise("aclnnScaledSquare", lambda x, scale: x.square() * scale)
