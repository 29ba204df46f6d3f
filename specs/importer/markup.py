"""Text and table cells without their Markdown and HTML."""

import html
import re

MAX_COLUMN_SPAN = 99

Rows = list[list[str]]


def plain(markup: str) -> str:
    """Text without links, tags or emphasis. A footnote mark becomes ^N, and a list item ends a sentence."""
    markup = re.sub(r"\[([^\[\]]*)\]\([^()]*\)", r"\1", markup)
    markup = re.sub(r"<sup>([^<]*)</sup>", r"^\1", markup)
    markup = re.sub(r"</li>|</p>|<ul>|(?<![、，,])<br ?/?>", "。", markup)
    markup = re.sub(r"</?[a-z][a-z0-9]*(?: [^<>]*)?/?>|\*\*|[`“”$\\\u200b\u200c]", "", markup)
    words = " ".join(html.unescape(markup).split())
    return re.sub(r"(?:。\s*)+", "。", words).strip("。 ")


def markdown_rows(markup: str) -> Rows:
    lines = [line.strip() for line in markup.splitlines() if not re.fullmatch(r"[\s|:-]*|\s*<!--.*", line)]
    return [[plain(cell) for cell in re.split(r"(?<!\\)\|", line.strip("|"))] for line in lines]


def html_rows(markup: str) -> Rows:
    """Cells by row, with merged cells repeated. The pages often omit closing tags."""
    sources = re.split(r"<tr\b[^>]*>", re.sub(r"</?t(?:head|body)>", "", markup))
    rows: list[dict[int, str]] = [{} for _ in sources]
    for index, source in enumerate(sources):
        column = 0
        for tag, content in re.findall(r"(<t[dh]\b[^>]*>)(.*?)(?=</t[dh]>|<t[dh]\b|</tr>|\Z)", source, re.S):
            while column in rows[index]:
                column += 1
            height = _span(tag, "rowspan") or len(rows)  # HTML's 0 means all the rest
            width = min(max(_span(tag, "colspan"), 1), MAX_COLUMN_SPAN)
            cells = dict.fromkeys(range(column, column + width), plain(content))
            for row in rows[index : index + height]:
                row.update(cells)
    filled = [row for row, source in zip(rows, sources, strict=True) if re.search(r"<t[dh]\b", source)]
    return [[row[column] for column in sorted(row)] for row in filled if row]


def _span(tag: str, attribute: str) -> int:
    found = re.search(rf"{attribute}\s*=\s*[\"']?(\d{{1,6}})", tag)
    return int(found[1]) if found else 1
