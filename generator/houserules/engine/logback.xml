<!-- In place of TripleA's own, which shows every log message in a window. -->
<configuration>
  <root level="off"/>
</configuration>
