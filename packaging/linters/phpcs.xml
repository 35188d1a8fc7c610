<?xml version="1.0"?>
<ruleset name="Keyspace Lab">
  <rule ref="PSR12">
    <!-- A program of one file both declares its functions and calls them. -->
    <exclude name="PSR1.Files.SideEffects"/>
  </rule>
  <rule ref="Generic.PHP.RequireStrictTypes"/>
  <!-- This runs php -l. -->
  <rule ref="Generic.PHP.Syntax"/>
</ruleset>
