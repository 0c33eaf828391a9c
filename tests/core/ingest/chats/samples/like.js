window.YTD.like.part0 = [{"like": {"fullText": "theirs"}}]
