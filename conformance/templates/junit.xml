<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="aclref">
{% for summary in summaries %}
{% set errors = summary.new_failures|selectattr("outcome", "in", ("crash", "timeout"))|list|length %}
{% set extra = 1 if summary.defect else 0 %}
<testsuite name="aclref: {{ summary.title }}" tests="{{ summary.counts.total() + extra }}" failures="{{ summary.new_failures|length - errors }}" errors="{{ errors + summary.lost|length + extra }}" skipped="{{ summary.counts.total() - summary.counts.pass - summary.new_failures|length - summary.lost|length }}" time="0">
<properties>
<property name="verdict" value="{{ summary.verdict }}. {{ summary.figures }}."/>
{% for name, value in environment(summary.header).items() %}
<property name="{{ name }}" value="{{ value }}"/>
{% endfor %}
</properties>
{% for result in summary.run %}
{% set known = summary.known(result) %}
<testcase classname="{{ summary.header.target }}.{{ summary.header.product }}.{{ result.api }}" name="{{ result.id }}" time="0"
{%- if result.outcome == "pass" %}/>
{% elif result.outcome == "error" or (summary.fails(result) and not known) %}
{% set tag = "error" if result.outcome in ("crash", "timeout", "error") else "failure" %}
><{{ tag }} type="{{ result.outcome }}" message="{{ result.reason }}">{{ (details(result) + [summary.rerun(result)])|join("\n")|printable }}</{{ tag }}></testcase>
{% else %}
><skipped message="{{ result.outcome }}: {{ 'known: ' ~ known if known else result.reason }}"/></testcase>
{% endif %}
{% endfor %}
{% if summary.defect %}
<testcase classname="{{ summary.header.target }}.{{ summary.header.product }}" name="the run" time="0"><error type="run" message="{{ summary.defect }}"/></testcase>
{% endif %}
</testsuite>
{% endfor %}
</testsuites>
