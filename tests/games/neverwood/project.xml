<project name="Neverwood's proving ground" start="ground"/>
