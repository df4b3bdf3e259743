<?xml version="1.0"?>
<ruleset name="Qifu">
  <file>modx</file>
  <file>tests/modx</file>
  <arg name="extensions" value="php"/>
  <rule ref="PSR12"/>
</ruleset>
