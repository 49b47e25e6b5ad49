<!-- What differs from 2.5-light.xml.
  RY-1: approximate, whole-turn
  RY-2: native, new-unit, built-like, price
-->
<game/>
