<?xml version="1.0" encoding="UTF-8"?>
<!-- Once a second, a ring of seeds. Each slows down, and bursts into three petals that fly at the player. -->
<bulletml type="vertical">
  <action label="top">
    <repeat>
      <times>10</times>
      <action>
        <actionRef label="ring">
          <param>8 + 8 * $rank</param>
        </actionRef>
        <wait>60</wait>
      </action>
    </repeat>
  </action>

  <!-- $1 is the number of seeds. -->
  <action label="ring">
    <repeat>
      <times>$1</times>
      <action>
        <fire>
          <direction type="sequence">360 / $1 + 1</direction>
          <bulletRef label="seed"/>
        </fire>
      </action>
    </repeat>
  </action>

  <bullet label="seed">
    <speed>4</speed>
    <action>
      <changeSpeed>
        <speed>0</speed>
        <term>40</term>
      </changeSpeed>
      <wait>40</wait>
      <fireRef label="petal"><param>-15</param></fireRef>
      <fireRef label="petal"><param>0</param></fireRef>
      <fireRef label="petal"><param>15</param></fireRef>
      <vanish/>
    </action>
  </bullet>

  <!-- $1 is the angle from the line to the player. -->
  <fire label="petal">
    <direction type="aim">$1</direction>
    <speed>2 + $rand</speed>
    <bullet/>
  </fire>
</bulletml>
