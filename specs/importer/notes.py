"""Applying the notes that hold for some products only. What cannot be read makes the facts it touches unknown."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable

from specs.importer.blocks import PRODUCT, Block, products_in, split_products
from specs.importer.draft import Draft, find, named_in
from specs.importer.phrases import (
    CONDITION,
    DTYPES,
    FORMATS,
    Vocabulary,
    clauses,
    read_ranks,
    read_reference,
    read_rule,
    sentences,
)
from specs.products import PRODUCTS

# Clauses about how a kernel computes, or about values, which name a dtype without limiting it.
_NO_LIMIT = re.compile(
    r"精度|累加|中间结果|会.{0,8}(?:转换|转为|转成|cast)|进行计算|Cube|内存|空间|性能|数据范围|取值范围|超过|超出"
    r"|[cC]ubeMathType|该选项|确定性|转换|转化|类型推导|max int|对齐|紧密排布|数据存放"
)
_LIMIT = re.compile(r"支持|必须|只能|仅|要求|[为是]")


class Notes:
    def __init__(self, drafts: list[Draft]) -> None:
        self.drafts = drafts
        # Values that conditional notes and tables of combinations allow, by (parameter, fact, product).
        self._branches: dict[tuple[str, str, str], set[str]] = defaultdict(set)
        self._tabulated: dict[tuple[str, str], set[str]] = defaultdict(set)

    def read(self, block: Block, subject: list[Draft]) -> None:
        if block.rows:
            self._read_table(block)
            return
        conditional = any(re.search(CONDITION, each.text) for each in _ancestors(block))
        for sentence in sentences(block.text):
            scope, sentence = split_products(sentence)
            products = scope or block.products
            if re.search(PRODUCT, sentence):  # products inside a sentence may be an exception as well as a scope
                for words in (DTYPES, FORMATS):
                    if words.find(sentence) and not _NO_LIMIT.search(sentence):
                        self._doubt(words, sentence, subject, PRODUCTS, "a product named inside a sentence")
            else:
                subject = self._read_sentence(sentence, subject, products, conditional)

    def _read_sentence(
        self, sentence: str, subject: list[Draft], products: Collection[str] | None, conditional: bool
    ) -> list[Draft]:
        if products and (footnote := re.search(r"角标(\d)代表该系列不支持", sentence)):
            for draft in self.drafts:
                self._apply(draft, "dtypes", "without", tuple(draft.footnotes.get(footnote[1], ())), products)
            return subject
        if re.match("不支持.*两个?输入.*类型推导$", sentence):  # forbids a mix, and no dtype of any one parameter
            return subject
        current = subject
        for clause in clauses(sentence):
            if re.search(CONDITION, clause):
                conditional = True
                before, _, clause = re.split(f"({CONDITION})(?!.*(?:{CONDITION}))", clause)
                if re.search(r"当(?!前)|若|如果", _) or not clause.strip("下 "):
                    if products and "不支持" in before + clause and not re.search("当|若|如果", before + _):
                        self._read_unreadable(before, current, products)
                    continue
            if not conditional:
                current = self._opening_names(clause) or current
            for words in (DTYPES, FORMATS):
                if words.find(clause):
                    self._read_clause(words, clause, current, products, conditional)
            if current and not subject and not conditional and clause.startswith("不支持"):
                # Whether this goes on about the parameters just named, or concerns all, is left open.
                for draft in self._holders("dtypes", DTYPES.read_list("、".join(DTYPES.find(clause))) or ()):
                    if draft not in current and draft.is_tensor:
                        draft.doubt("dtypes", products or (), "a note that names no parameter")
            if products:
                self._read_layout(clause, current, products, conditional)
        return subject

    def _opening_names(self, clause: str) -> list[Draft]:
        opening = re.match(r"(?:可选|参数|入参|出参|输入|输出|[A-Za-z0-9_、和与及 ])*", clause)
        return named_in(self.drafts, opening[0]) if opening else []

    def _read_clause(
        self, words: Vocabulary, clause: str, subject: list[Draft], products: Collection[str] | None, conditional: bool
    ) -> None:
        rule = read_rule(clause, words)
        if rule is None:
            limits = not _NO_LIMIT.search(clause) and (_LIMIT.search(clause) or words.read_list(clause))
            if products and (limits or clause.startswith("数据类型支持")):
                self._doubt(words, clause, subject, products, "a note in an unknown form")
            return
        names, verb, values = rule
        if verb == "exclusive":
            verb, products = "without", [each for each in PRODUCTS if each not in (products or PRODUCTS)]
            if not products:
                return
        named = [draft for name in names if (draft := find(self.drafts, name))]
        if names and not named and verb != "without":
            self._doubt(words, clause, [], products or (), "a note on a parameter that the API lacks")
        elif conditional:
            # For all products, the parameter's own entry already lists what every branch allows.
            for draft in named or subject or self._holders(words.fact, values):
                for product in products if products and verb != "without" else ():
                    self._branches[draft.name, words.fact, product].update(values)
        elif (named or subject) and len(named) == len(names):
            for draft in named or subject:
                if products or verb == "without" or not draft.facts[words.fact]:
                    self._apply(draft, words.fact, verb, values, products or PRODUCTS)
        elif verb == "without":
            # A note copied from the API's twin names the twin's parameters.
            twin = {"self", "out"} >= set(names) - {draft.name for draft in named}
            for draft in (named or self._holders(words.fact, values)) if twin else named:
                self._apply(draft, words.fact, verb, values, products or PRODUCTS)
            if not twin:
                others = [each for each in self._holders(words.fact, values) if each not in named]
                for draft in others:
                    draft.doubt(words.fact, products or (), "a note on a parameter that the API lacks")
        elif named:
            for draft in named:
                self._apply(draft, words.fact, verb, values, products or ())
        elif products:
            self._apply_to_all(words.fact, verb, values, products)

    def _holders(self, fact: str, values: Iterable[str]) -> list[Draft]:
        wanted = set(values)
        return [each for each in self.drafts if any(wanted & set(listed) for listed in each.facts[fact].values())]

    def _apply(self, draft: Draft, fact: str, verb: str, values: tuple[str, ...], products: Iterable[str]) -> None:
        for product in products:
            listed = draft.facts[fact].get(product)
            if verb == "only":
                draft.facts[fact][product] = values
            elif listed is not None:
                kept = tuple(each for each in listed if each not in values)
                draft.facts[fact][product] = kept + values if verb == "also" else kept

    def _apply_to_all(self, fact: str, verb: str, values: tuple[str, ...], products: Collection[str]) -> None:
        """A list that names no parameter concerns those that it is a selection from, not an index or a mask."""
        for draft in self._holders(fact, values) if verb == "only" else [e for e in self.drafts if e.is_tensor]:
            for product in products:
                listed = set(draft.facts[fact].get(product, ()))
                if verb == "only" and (listed >= set(values) or listed - set(values) <= {"bfloat16"}):
                    draft.facts[fact][product] = tuple(each for each in values if each in listed)
                elif verb == "only" or not listed >= set(values):
                    draft.doubt(fact, [product], "a note that names no parameter")
        if verb == "only":
            for draft in self.drafts:
                if draft.is_tensor and not draft.facts[fact] and fact not in draft.like:
                    draft.doubt(fact, products, "a note that names no parameter")

    def _read_unreadable(self, clause: str, subject: list[Draft], products: Collection[str]) -> None:
        for words in (DTYPES, FORMATS):
            if words.find(clause) and not _NO_LIMIT.search(clause):
                self._doubt(words, clause, subject, products, "a note in an unknown form")

    def _doubt(self, words: Vocabulary, text: str, subject: list[Draft], products: Iterable[str], cause: str) -> None:
        values = [value for token in words.find(text) for value in words.read_list(token) or ()]
        named = [draft for draft in named_in(self.drafts, text) if draft.facts[words.fact] or draft.is_tensor]
        for draft in named or subject or self._holders(words.fact, values):
            draft.doubt(words.fact, products, cause)

    def _read_layout(self, clause: str, subject: list[Draft], products: Collection[str], conditional: bool) -> None:
        tensors = [each for each in self._opening_names(clause) or subject or self.drafts if each.is_tensor]
        strided = re.search(r"(不)?支持非连续", clause)
        rank = re.search(
            r"(?<![第后前的轴每0-9])[0-9一二两三四五六七八][维D](?!度|的?大小|上)|维度(?:数|仅?支持|不)", clause
        )
        for draft in tensors:
            if strided and not conditional and re.fullmatch(r"的? ?(?:[Tt]ensor)?", clause[strided.end() :]):
                draft.state("noncontiguous", not strided[1], products)
            elif "非连续" in clause:
                draft.doubt("noncontiguous", products, "a note in an unknown form")
            if rank and _LIMIT.search(clause):
                ranks = None if conditional else read_ranks(re.sub(r"^.*?(?<!不)支持", "", clause))
                if ranks and (subject or self._opening_names(clause)):
                    draft.state("ranks", ranks, products)
                else:
                    draft.doubt("ranks", products, "a note in an unknown form")

    def _read_table(self, table: Block) -> None:
        header, *rows = table.rows
        by_product = any(products_in(cell) for row in table.rows for cell in row)
        for column, title in enumerate(header):
            cells = [(row, row[column]) for row in rows if column < len(row)]
            for row, cell in cells if products_in(title) else ():
                self.read(Block(table.section, cell, products_in(title)), named_in(self.drafts, row[0]))
            if re.search("shape|格式|维度|format", title) or not any(DTYPES.find(cell) for _, cell in cells):
                continue
            named = named_in(self.drafts, title)
            if not named and table.products and not products_in(title) and column:
                for row, cell in cells:  # a table with a row for each parameter
                    for draft in named_in(self.drafts, row[0]):
                        self._tabulate(draft, cell, table.products)
                if "类型" in title and not any(named_in(self.drafts, row[0]) for row in rows):
                    for _, cell in cells:
                        self._doubt(DTYPES, cell, [], table.products, "a table in an unknown form")
            for draft in named:
                for row, cell in cells:
                    self._tabulate(draft, cell, (by_product and products_in(" ".join(row))) or table.products or ())

    def _tabulate(self, draft: Draft, cell: str, products: Iterable[str]) -> None:
        for product in products:
            allowed = self._tabulated[draft.name, product]
            for token in DTYPES.find(cell):
                allowed.update(DTYPES.read_list(token) or ())
            references = filter(None, (read_reference(part) for part in cell.split("/")))
            allowed.update(f"={other.name}" for name in references if (other := find(self.drafts, name)))

    def finish(self) -> None:
        for draft in self.drafts:
            for product, listed in list(draft.facts["dtypes"].items()):
                if (draft.name, product) in self._tabulated:
                    allowed = self._tabulated[draft.name, product]
                    for other in [each[1:] for each in allowed if each.startswith("=")]:
                        allowed |= self._tabulated.get((other, product), set())
                    allowed |= self._branches.pop((draft.name, "dtypes", product), set())
                    draft.facts["dtypes"][product] = tuple(each for each in listed if each in allowed)
        for (name, fact, product), allowed in self._branches.items():
            draft = next(each for each in self.drafts if each.name == name)
            if product not in draft.facts[fact] or allowed != set(draft.facts[fact][product]):
                draft.doubt(fact, [product], "a note with conditions")
        for _ in range(2):  # a reference may lead to another
            for draft in self.drafts:
                self._follow_references(draft)

    def _follow_references(self, draft: Draft) -> None:
        twin = find(self.drafts, draft.same_as or draft.like.get("dtypes", ""))
        draft.same_as = twin.name if twin and twin is not draft and twin.is_tensor else None
        links = {**draft.like, **({"dtypes": draft.same_as} if draft.same_as else {})}
        for fact, name in links.items():
            other = find(self.drafts, name)
            for product in PRODUCTS if other else ():
                assert other
                own, theirs = draft.facts[fact].get(product), other.facts[fact].get(product)
                if (fact, product) in other.doubts:
                    draft.doubt(fact, [product], other.doubts[fact, product])
                elif theirs is not None:
                    draft.facts[fact][product] = theirs if own is None else tuple(e for e in own if e in theirs)


def _ancestors(block: Block) -> Iterable[Block]:
    while block.parent:
        block = block.parent
        yield block
