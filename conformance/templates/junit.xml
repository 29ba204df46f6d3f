<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="aclref">
{% for s in summaries %}
{% set errors = s.news|selectattr("outcome", "in", ("crash", "timeout"))|list|length %}
{% set extra = 1 if s.defect else 0 %}
<testsuite name="aclref: {{ s.title }}" tests="{{ s.counts.total() + extra }}" failures="{{ s.news|length - errors }}" errors="{{ errors + extra }}" skipped="{{ s.counts.total() - s.counts.pass - s.news|length }}" time="0">
<properties>
{% for name, value in environment(s.header).items() %}
<property name="{{ name }}" value="{{ value }}"/>
{% endfor %}
</properties>
{% for record in s.run %}
{% set known = s.fails(record) and s.matcher.reason(record) %}
<testcase classname="{{ s.header.target }}.{{ s.header.product }}.{{ record.api }}" name="{{ record.id }}" time="0"
{%- if record.outcome == "pass" %}/>
{% elif s.fails(record) and not known %}
{% set tag = "error" if record.outcome in ("crash", "timeout") else "failure" %}
><{{ tag }} type="{{ record.outcome }}" message="{{ record.get('reason', '') }}">{{ (details(record) + [s.rerun(record)])|join("\n")|printable }}</{{ tag }}></testcase>
{% else %}
><skipped message="{{ record.outcome }}: {{ 'known: ' ~ known if known else record.get('reason', '') }}"/></testcase>
{% endif %}
{% endfor %}
{% if s.defect %}
<testcase classname="{{ s.header.target }}.{{ s.header.product }}" name="the run" time="0"><error type="run" message="{{ s.defect }}"/></testcase>
{% endif %}
</testsuite>
{% endfor %}
</testsuites>
