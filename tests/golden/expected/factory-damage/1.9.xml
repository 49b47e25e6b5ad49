<!-- What differs from 2.5.xml.
  FD-1: native, capacity
  FD-2: native, damage-limit
  FD-3: native, capacity
  FD-4: native, damage-limit
  FD-5: native, repair-cost
  FD-6: not-applicable
  FD-7: native, price
-->
<game/>
