<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-tombfall-replay">
    <comment>Tombfall replay</comment>
    <icon name="tombfall"/>
    <glob pattern="*.tfr"/>
    <magic>
      <match type="string" offset="0" value="TOMBFALL"/>
    </magic>
  </mime-type>
</mime-info>
