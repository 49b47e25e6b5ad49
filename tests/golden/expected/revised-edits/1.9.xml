<!-- What differs from 2.5.xml.
  canal: native, canal
  no-canal: native, canal
  open: native, territory-option
  city: native, territory-option
  one-hit: native, unit-options
  radar: native, option
  industry: native, option
  alliance: native, alliance
  support: native, support
  order: native, turn-order
  no-phase: native, phase
  phase: native, phase
-->
<game/>
