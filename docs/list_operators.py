"""Prints operators.md, from the operators themselves."""

from collections import defaultdict

from refops.operators.registry import operators

INTRODUCTION = """\
# Operators with a reference

`aclref spec show NAME` gives an API's dtypes, rules and open points. These {count} APIs have golden values and cases.
Names lack their prefix, `aclnn`. `make docs` generates this page.
"""


def page():
    families = defaultdict(lambda: defaultdict(list))
    for api, operator in sorted(operators().items()):
        definition = type(operator)
        if definition.__module__.startswith("refops.ops."):
            families[definition.__module__.split(".")[2]][definition].append(api.removeprefix("aclnn"))
    count = sum(len(names) for family in families.values() for names in family.values())
    lines = [INTRODUCTION.format(count=count).rstrip()]
    for family, definitions in sorted(families.items()):
        lines += ["", f"## {family.capitalize()}", "", "| APIs | What it does |", "|-|-|"]
        rows = [(sorted(names, key=len), definition.__doc__) for definition, names in definitions.items()]
        for names, sentence in sorted(rows):
            text = " ".join(sentence.split()).replace("|", "\\|").replace("*", "\\*")
            lines.append(f"| {', '.join(names)} | {text} |")
    return "\n".join(lines)


if __name__ == "__main__":
    print(page())
