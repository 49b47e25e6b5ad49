<!-- What differs from 2.5.xml.
  EF-1: native, objective
-->
<game/>
