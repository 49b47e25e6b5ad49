"""Everything that is drawn by code: unit icons and the schematic boards."""
