<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.earmark.Earmark</id>
  <name>Earmark</name>
  <summary>Find overlapping sound events in recordings</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <description>
    <p>
      Label a little on a spectrogram, train a model, correct what it proposes, and train again. Earmark reads and
      writes the labels of Raven, Audacity, Praat and ELAN, and the same loop runs from the command line.
    </p>
    <p>Training and detection need LibTorch, which Earmark downloads when you ask it to.</p>
  </description>
  <launchable type="desktop-id">org.earmark.Earmark.desktop</launchable>
  <provides>
    <binary>earmark</binary>
    <mediatype>application/x-earmark-project</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
