<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-earmark-project">
    <comment>Earmark project</comment>
    <comment xml:lang="de">Earmark-Projekt</comment>
    <comment xml:lang="es">Proyecto de Earmark</comment>
    <comment xml:lang="ko">Earmark 프로젝트</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="org.earmark.Earmark"/>
    <glob pattern="*.earmark"/>
    <magic priority="60">
      <match type="string" offset="0" value="SQLite format 3">
        <!-- SQLite's application_id -->
        <match type="string" offset="68" value="EarM"/>
      </match>
    </magic>
  </mime-type>
</mime-info>
