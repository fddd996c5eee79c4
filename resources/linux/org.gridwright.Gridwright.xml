<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-gridwright">
    <comment>Gridwright document</comment>
    <comment xml:lang="ru">Документ Gridwright</comment>
    <sub-class-of type="application/json"/>
    <icon name="org.gridwright.Gridwright"/>
    <glob pattern="*.gridwright"/>
    <magic>
      <match type="string" offset="1:8" value="&quot;gridwright&quot;:"/>
    </magic>
  </mime-type>
</mime-info>
