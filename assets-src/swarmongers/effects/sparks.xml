<!-- Where a shot lands, or two things meet. They fly along +Z. -->
<effect duration="0.1" loop="false">
  <emitter name="sparks" space="local" rotation="90 0 0" rate="0" leastQuality="1" coneAngle="70" life="0.15 0.35" speed="6 16" size="0.1"
           render="stretched" stretch="0.03" sprite="spark" brightness="4" softness="0" colorOverLife="0 #ffffff; 0.4 #ffd070; 1 #ff602000">
    <burst count="8"/>
    <force kind="drag" strength="5"/>
  </emitter>
  <emitter name="glint" space="local" rate="0" leastQuality="1" shape="point" life="0.12" speed="0" size="1.8" angle="0 90" sprite="star"
           brightness="2" softness="0" colorOverLife="0 #ffffff; 1 #ffc06000">
    <burst count="1"/>
  </emitter>
</effect>
