<!-- What differs from 2.5.xml.
  bonus: native, objective
  wider: native, objective
  no-objective: native, objective
  keeps-each: native, option
  politics: native, political-action
  pact: native, political-action
  trigger: native, base-trigger
  no-trigger: native, base-trigger
  no-support: native, support
  no-cruisers: native, set-up
  damaged: native, set-up
  hit: native, set-up
  shipyards: native, price
  move-first: native, phase-order
  own-technology: triggers, starting-technology, option
-->
<game/>
