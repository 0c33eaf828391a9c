window.YTD.tweets.part0 = [
  {"tweet": {"id_str": "30", "full_text": "RT @bob: not mine", "created_at": "Wed Oct 10 20:19:24 +0000 2018"}},
  {"tweet": {"id_str": "20", "full_text": "@bob @cy salt &amp; &lt;pepper&gt; https://t.co/a1",
  "in_reply_to_screen_name": "bob", "created_at": "Wed Oct 10 20:19:24 +0000 2018"}}]
