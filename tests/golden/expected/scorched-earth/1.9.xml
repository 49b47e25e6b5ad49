<!-- What differs from the base.
  SE-1: note
  SE-2: note
  SE-3: note
-->
<game/>
