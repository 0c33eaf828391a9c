<?xml version='1.0' encoding='UTF-8' standalone='yes' ?><smses count="4">
  <sms address="+1555" contact_name="Bob" date="1700000000000" type="1" body="ok &#55357;&#56832;&#10;&amp;#0; &#0;bye"/>
  <sms address="+1555" contact_name="(Unknown)" date="1700000001000" type="2" body="Liked “ok”"/>
  <mms address="+1555~+1666" date="1700000002000" msg_box="1"><parts><part ct="application/smil" text="x"/>
  <part ct="image/png" text="null" data="AAAA"/><part ct="text/plain" text="see"/></parts>
  <addrs><addr address="+1666" type="137"/><addr address="+1555" type="151"/></addrs></mms></smses>
