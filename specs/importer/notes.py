"""Applying the notes that hold for some products only. What cannot be read makes the facts it concerns unknown."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace

from specs.importer.blocks import Block
from specs.importer.descriptions import BULLET
from specs.importer.draft import Cause, Draft, find, listing_any, named_in
from specs.importer.phrases import (
    CONDITION,
    DTYPES,
    FORMATS,
    NAME,
    Rule,
    Verb,
    Vocabulary,
    clauses,
    has_condition,
    read_rule,
    sentences,
)
from specs.importer.ranks import read_ranks
from specs.importer.spellings import PRODUCT, split_products
from specs.products import PRODUCTS

# Clauses about how a kernel computes, or about values, which name a dtype without limiting it.
_NO_LIMIT = re.compile(
    r"精度|累加|中间结果|会.{0,8}(?:转换|转为|转成|cast)|进行计算|Cube|内存|空间|性能|数据范围|取值范围|超过|超出"
    r"|[cC]ubeMathType|该选项|确定性|转换|转化|类型推导|max int|对齐|紧密排布|数据存放|^推荐"
)
_LIMIT = re.compile(r"支持|必须|只能|仅|要求|[为是]")
_IF = re.compile(r"当(?!前)|若|如果")  # these open a condition; the other words of CONDITION close one
_LAST_CONDITION_WORD = re.compile(f"({CONDITION})(?!.*(?:{CONDITION}))")
_RANK = re.compile(r"(?<![第后前的轴每0-9])[0-9一二两三四五六七八][维D](?!度|的?大小|上)|维度(?:数|仅?支持|不)")
_NULL_ON_PRODUCT = re.compile(
    r"(?P<names>[A-Za-z0-9_、与和 ]*)"
    r"(?:(?P<only>(?:为?预留参数，)?当前版本不支持，传|仅支持传)入?|(?:当前版本)?支持)(?:空指针|nullptr)"
)
_MAY_BE_NULL = re.compile(rf"如果(?P<name>{NAME})传入的是nullptr，则返回")
_NULL_OR_NOT = re.compile(rf"(?P<name>{NAME})(?:目前|当前)?(?:(?P<null>必须)|不能|不支持)为空")
_USUAL_NAMES = {"self", "out"}


@dataclass(frozen=True)
class _Scope:
    """What a clause applies to."""

    subject: list[Draft]  # empty where no parameter was named
    products: Collection[str]  # empty where no product was named
    conditional: bool


class Notes:
    def __init__(self, drafts: list[Draft]) -> None:
        self._drafts = drafts
        # What notes with conditions allow between them, by parameter, fact and product.
        self.allowed_in_some_case: dict[tuple[Draft, str, str], set[str]] = defaultdict(set)
        self._first_lists: dict[tuple[Draft, str, str], set[str]] = {}

    def read(self, block: Block, subject: list[Draft]) -> None:
        conditional = any(map(_sets_condition, block.ancestors()))
        bullet = BULLET.match(block.text)
        for sentence in sentences(bullet["prose"] if bullet else block.text):
            named, sentence = split_products(sentence)
            if re.search(PRODUCT, sentence):  # products inside a sentence may be an exception as well as a scope
                self._give_up(sentence, _Scope(subject, PRODUCTS, conditional), Cause.PRODUCT_IN_SENTENCE)
            else:
                self._read_sentence(sentence, _Scope(subject, named or block.products or (), conditional))

    def finish(self) -> None:
        """A list stands if the cases, taken together, allow exactly that, or if it is the product's own."""
        for (draft, fact, product), allowed in self.allowed_in_some_case.items():
            if allowed <= self._first_lists.get((draft, fact, product), set()):
                continue
            if allowed != set(draft.facts[fact].get(product, ())):
                draft.mark_unknown(fact, [product], Cause.CONDITIONS)

    def _read_sentence(self, sentence: str, given: _Scope) -> None:
        if given.products and (footnote := re.search(r"角标 ?\^?(\d) ?代表该系列不支持", sentence)):
            for draft in self._drafts:
                _apply(draft, "dtypes", Verb.WITHOUT, tuple(draft.footnotes.get(footnote[1], ())), given.products)
            return
        if re.match("不支持.*两个?输入.*类型推导$", sentence):  # forbids a mix, and no dtype of any one parameter
            return
        self._read_null_pointer(sentence, given)
        self._read_presence(sentence, given)
        scope = given
        for clause in clauses(sentence):
            if has_condition(clause):
                scope = replace(scope, conditional=True)
                clause = self._after_condition(clause, scope)
            elif not scope.conditional:
                scope = replace(scope, subject=self._opening_names(clause) or scope.subject)
            for words in (DTYPES, FORMATS):
                if words.mentioned(clause):
                    self._read_clause(words, clause, scope)
            if scope.subject and not given.subject and not scope.conditional and clause.startswith("不支持"):
                # Whether this goes on about the parameters just named, or concerns all, is left open.
                for draft in listing_any(self._drafts, "dtypes", DTYPES.values_in(clause)):
                    if draft.is_tensor and draft not in scope.subject:
                        draft.mark_unknown("dtypes", scope.products, Cause.NO_SUBJECT)
            if scope.products:
                self._read_layout(clause, scope)

    def _read_null_pointer(self, sentence: str, scope: _Scope) -> None:
        """A parameter that some product does not use, or that may be null there."""
        if found := _NULL_ON_PRODUCT.match(sentence):
            for draft in named_in(self._drafts, found["names"]) if found["names"].strip() else scope.subject:
                draft.optional |= draft.ctype.endswith("*")
                if found["only"] and draft.is_tensor and not scope.conditional:
                    draft.state("dtypes", (), scope.products)
        elif found := _MAY_BE_NULL.search(sentence):
            for draft in named_in(self._drafts, found["name"]):
                draft.optional = True

    def _read_presence(self, sentence: str, scope: _Scope) -> None:
        """An optional parameter that every call must pass, or omit. Of any other, the words mean an empty tensor."""
        found = _NULL_OR_NOT.fullmatch(sentence)
        if not found or scope.conditional or scope.products:
            return
        for draft in named_in(self._drafts, found["name"]):
            if not found["null"]:
                draft.optional = False
            elif draft.optional and draft.is_tensor:
                draft.only_null = True
                draft.state("dtypes", (), PRODUCTS)

    def _after_condition(self, clause: str, scope: _Scope) -> str:
        """What a clause says once its condition is over: nothing, if it is all condition."""
        before, word, after = _LAST_CONDITION_WORD.split(clause)
        if not _IF.match(word) and after.strip("下 "):
            return after
        if "不支持" in before + after and not re.search("当|若|如果", before + word):  # "does not take the case of ..."
            self._give_up(before, scope, Cause.UNREAD_NOTE)
        return ""

    def _opening_names(self, clause: str) -> list[Draft]:
        opening = re.split(r"[^可选参数入出输A-Za-z0-9_、和与及 ]", clause, maxsplit=1)[0]
        return named_in(self._drafts, opening)

    def _read_clause(self, words: Vocabulary, clause: str, scope: _Scope) -> None:
        rule = read_rule(clause, words)
        bare_list = words.read_list(clause)
        if rule is None and bare_list and scope.subject and not scope.conditional and scope.products:
            rule = Rule([], Verb.ONLY, bare_list)
        if rule is None:
            sets_limit = not _NO_LIMIT.search(clause) and (_LIMIT.search(clause) or bare_list)
            if sets_limit or clause.startswith("数据类型支持"):
                self.mark_unknown(words, clause, scope.subject, scope.products, Cause.UNREAD_NOTE)
            return
        if rule.verb is Verb.EXCLUSIVE:
            if not scope.products:
                return
            scope = replace(scope, products=[product for product in PRODUCTS if product not in scope.products])
            rule = rule._replace(verb=Verb.WITHOUT)
        named = [draft for name in rule.names if (draft := find(self._drafts, name))]
        if rule.names and not named and rule.verb is not Verb.WITHOUT:
            self.mark_unknown(words, clause, [], scope.products, Cause.WRONG_SUBJECT)
        elif scope.conditional:
            self._note_case(words.fact, rule, named or scope.subject, scope.products)
        else:
            self._apply_rule(words.fact, rule, named, scope)

    def _note_case(self, fact: str, rule: Rule, subject: list[Draft], products: Collection[str]) -> None:
        """Where no product is named, the parameter's own description should list what every case allows."""
        if rule.verb is Verb.WITHOUT:
            return
        for draft in subject:
            if fact == "dtypes" and rule.names and not products and draft.lists_nowhere(rule.values):
                draft.mark_unknown(fact, PRODUCTS, Cause.CONTRADICTION)
        for draft in subject or listing_any(self._drafts, fact, rule.values):
            for product in products:
                self.allowed_in_some_case[draft, fact, product].update(rule.values)

    def _apply_rule(self, fact: str, rule: Rule, named: list[Draft], scope: _Scope) -> None:
        subject = named or scope.subject
        if subject and len(named) == len(rule.names):
            for draft in subject:
                if rule.verb is Verb.ONLY:
                    self._check_against_earlier_list(draft, fact, rule.values, scope.products)
                if scope.products or rule.verb is Verb.WITHOUT or not draft.facts[fact]:
                    _apply(draft, fact, rule.verb, rule.values, scope.products or PRODUCTS)
        elif rule.verb is Verb.WITHOUT:
            self._remove(fact, rule, named, scope.products)
        elif named:
            for draft in named:
                _apply(draft, fact, rule.verb, rule.values, scope.products)
        elif rule.verb is Verb.ONLY:
            self._select(fact, rule.values, scope.products)
        else:
            self._add(fact, rule.values, scope.products)

    def _check_against_earlier_list(
        self, draft: Draft, fact: str, values: tuple[str, ...], products: Collection[str]
    ) -> None:
        """A second list for one product may narrow the first. If it goes beyond it, one of them is a misprint."""
        for product in products:
            if not set(values) <= self._first_lists.setdefault((draft, fact, product), set(values)):
                draft.mark_unknown(fact, [product], Cause.CONTRADICTION)

    def _remove(self, fact: str, rule: Rule, named: list[Draft], products: Collection[str]) -> None:
        """A refusal that names no parameter, or some that the API lacks."""
        listing = listing_any(self._drafts, fact, rule.values)
        # A note copied from the page's other API names the self and out of that one.
        is_copied = set(rule.names) - {draft.name for draft in named} <= _USUAL_NAMES
        if is_copied and not named:
            named = listing
        for draft in named:
            _apply(draft, fact, Verb.WITHOUT, rule.values, products or PRODUCTS)
        if not is_copied:
            for draft in listing:
                if draft not in named:
                    draft.mark_unknown(fact, products, Cause.WRONG_SUBJECT)

    def _select(self, fact: str, values: tuple[str, ...], products: Collection[str]) -> None:
        """A list that names no parameter concerns those that it is a selection from, not an index or a mask."""
        for draft in listing_any(self._drafts, fact, values):
            for product in products:
                listed = set(draft.facts[fact].get(product, ()))
                if listed >= set(values) or listed - set(values) <= {"bfloat16"}:
                    draft.facts[fact][product] = tuple(value for value in values if value in listed)
                else:
                    draft.mark_unknown(fact, [product], Cause.NO_SUBJECT)
        for draft in self._drafts:
            if draft.is_tensor and not draft.facts[fact] and fact not in draft.like:
                draft.mark_unknown(fact, products, Cause.NO_SUBJECT)

    def _add(self, fact: str, values: tuple[str, ...], products: Collection[str]) -> None:
        """More values, for no parameter in particular: any tensor that lacks them may be meant."""
        for draft in self._drafts:
            for product in products:
                if draft.is_tensor and not set(values) <= set(draft.facts[fact].get(product, ())):
                    draft.mark_unknown(fact, [product], Cause.NO_SUBJECT)

    def _give_up(self, text: str, scope: _Scope, cause: Cause) -> None:
        for words in (DTYPES, FORMATS):
            if words.mentioned(text) and not _NO_LIMIT.search(text):
                self.mark_unknown(words, text, scope.subject, scope.products, cause)

    def mark_unknown(
        self, words: Vocabulary, text: str, subject: list[Draft], products: Iterable[str], cause: Cause
    ) -> None:
        """For the parameters that a text names, else for its subject, else for all that list one of its values."""
        named = [draft for draft in named_in(self._drafts, text) if draft.facts[words.fact] or draft.is_tensor]
        for draft in named or subject or listing_any(self._drafts, words.fact, words.values_in(text)):
            draft.mark_unknown(words.fact, products, cause)

    def _read_layout(self, clause: str, scope: _Scope) -> None:
        subject = self._opening_names(clause) or scope.subject
        tensors = [draft for draft in subject or self._drafts if draft.is_tensor]
        if "非连续" in clause:
            strided = re.search(r"(不)?支持非连续的? ?(?:[Tt]ensor)?$", clause)
            for draft in tensors:
                if strided and not scope.conditional:
                    draft.state("noncontiguous", not strided[1], scope.products)
                else:
                    draft.mark_unknown("noncontiguous", scope.products, Cause.UNREAD_NOTE)
        if _RANK.search(clause) and _LIMIT.search(clause):
            ranks = read_ranks(re.sub(r"^.*?(?<!不)(?:支持|要求为)", "", clause))
            for draft in tensors:
                if ranks and subject and not scope.conditional:
                    draft.state("ranks", ranks, scope.products)
                else:
                    draft.mark_unknown("ranks", scope.products, Cause.UNREAD_NOTE)


def _sets_condition(parent: Block) -> bool:
    """Whether the lines under a bullet hold only in some case. A parameter's bullet must end in that condition."""
    if BULLET.match(parent.text):
        return parent.text.endswith(("：", ":")) and has_condition(re.split("[。，]", parent.text)[-1])
    return has_condition(parent.text)


def _apply(draft: Draft, fact: str, verb: Verb, values: tuple[str, ...], products: Iterable[str]) -> None:
    if not draft.has_dtypes:
        return
    for product in products:
        listed = draft.facts[fact].get(product)
        if verb is Verb.ONLY:
            draft.facts[fact][product] = values
        elif listed is not None:
            others = tuple(value for value in listed if value not in values)
            draft.facts[fact][product] = others + values if verb is Verb.ALSO else others
