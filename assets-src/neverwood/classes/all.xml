<classes>
  <include file="heroes.xml"/>
  <include file="horde.xml"/>
  <include file="things.xml"/>
  <include file="story.xml"/>
  <include file="chapter.xml"/>
</classes>
