<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-linstock">
    <comment>Linstock scenario or game</comment>
    <sub-class-of type="text/plain"/>
    <icon name="linstock"/>
    <!-- Other programs use .ron too, so ours are told by how they start. -->
    <magic>
      <match type="string" offset="0:3" value="Scenario("/>
      <match type="string" offset="0:3" value="Game("/>
    </magic>
  </mime-type>
</mime-info>
