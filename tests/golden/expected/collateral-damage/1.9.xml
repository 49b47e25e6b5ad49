<!-- What differs from the base.
  CD-1: note
  CD-2: note
  CD-3: note
-->
<game/>
