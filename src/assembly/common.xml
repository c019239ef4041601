<?xml version="1.0" encoding="UTF-8"?>
<!-- What both archives have: the launchers, the manual and the examples. -->
<component xmlns="http://maven.apache.org/ASSEMBLY-COMPONENT/2.2.0">
  <fileSets>
    <fileSet>
      <directory>bin</directory>
      <fileMode>0755</fileMode>
      <directoryMode>0755</directoryMode>
    </fileSet>
    <fileSet>
      <directory>${project.basedir}</directory>
      <outputDirectory/>
      <includes>
        <include>CHANGELOG.md</include>
        <include>CONTRIBUTING.md</include>
        <include>README.md</include>
        <include>openapi.yaml</include>
        <include>deploy/**</include>
        <include>docs/**</include>
        <include>recorders/**</include>
        <include>scripts/**</include>
      </includes>
      <fileMode>0644</fileMode>
      <directoryMode>0755</directoryMode>
    </fileSet>
  </fileSets>
</component>
