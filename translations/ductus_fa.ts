<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fa_IR" sourcelanguage="en">
<context>
    <name>ductus::Banner</name>
    <message>
        <source>Message</source>
        <translation>پیام</translation>
    </message>
    <message>
        <source>Dismiss the message</source>
        <translation>بستن پیام</translation>
    </message>
</context>
<context>
    <name>ductus::CaseEditor</name>
    <message>
        <source>The document &quot;%1&quot;.</source>
        <translation>سند «%1».</translation>
    </message>
    <message>
        <source>%L1 documents.</source>
        <translation>%L1 سند.</translation>
    </message>
    <message>
        <source>several; left as they are</source>
        <translation>چندگانه؛ بدون تغییر می‌مانند</translation>
    </message>
    <message>
        <source>the sender, if known or reference</source>
        <translation>فرستنده، اگر معلوم یا مرجع باشد</translation>
    </message>
    <message>
        <source>Documents imported: %L1.</source>
        <translation>سندهای واردشده: %L1.</translation>
    </message>
    <message>
        <source>Already in the case, and not added again: %L1.</source>
        <translation>از پیش در پرونده بود و دوباره افزوده نشد: %L1.</translation>
    </message>
    <message>
        <source>Skipped: %L1.</source>
        <translation>ردشده: %L1.</translation>
    </message>
    <message>
        <source>Messages that wait for a role under Authors and senders: %L1.</source>
        <translation>پیام‌هایی که در «نویسندگان و فرستندگان» منتظر نقش‌اند: %L1.</translation>
    </message>
    <message>
        <source>Call a text known only if nobody disputes who wrote it: a message&apos;s sender is only a claim.</source>
        <translation>متن را تنها وقتی معلوم بدانید که کسی دربارهٔ نویسنده‌اش اختلافی ندارد: فرستندهٔ پیام تنها یک ادعاست.</translation>
    </message>
    <message>
        <source>Role and details</source>
        <translation>نقش و مشخصات</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>اعمال</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>نقش</translation>
    </message>
    <message>
        <source>Leave as it is</source>
        <translation>بدون تغییر بماند</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>نویسنده</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>گروه</translation>
    </message>
    <message>
        <source>Genre</source>
        <translation>گونه</translation>
    </message>
    <message>
        <source>Claimed author</source>
        <translation>نویسندهٔ ادعایی</translation>
    </message>
    <message>
        <source>Changing documents</source>
        <translation>در حال تغییر سندها</translation>
    </message>
    <message>
        <source>Join into one document</source>
        <translation>پیوستن در یک سند</translation>
    </message>
    <message>
        <source>They are joined in date order and the parts are withdrawn. Questioned documents are joined only on your stated assumption that they have one author, which is shown with their findings.</source>
        <translation>به ترتیب تاریخ به هم می‌پیوندند و بخش‌ها کنار گذاشته می‌شوند. سندهای مورد تردید تنها با این فرض اعلام‌شدهٔ شما پیوسته می‌شوند که یک نویسنده دارند، و این فرض همراه یافته‌هایشان می‌آید.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>پیوستن</translation>
    </message>
    <message>
        <source>Assumption</source>
        <translation>فرض</translation>
    </message>
    <message>
        <source>Joining documents</source>
        <translation>در حال پیوستن سندها</translation>
    </message>
    <message>
        <source>The joined document is &quot;%1&quot;.</source>
        <translation>سند پیوسته «%1» است.</translation>
    </message>
    <message>
        <source>Cut into passages</source>
        <translation>بریدن به قطعه‌ها</translation>
    </message>
    <message>
        <source>The passages of one document form one group, so validation never tests a passage against its own neighbours.</source>
        <translation>قطعه‌های یک سند یک گروه می‌سازند، پس اعتبارسنجی هرگز قطعه‌ای را با همسایه‌های خودش نمی‌آزماید.</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>بریدن</translation>
    </message>
    <message>
        <source>Words in a passage</source>
        <translation>واژه‌های هر قطعه</translation>
    </message>
    <message>
        <source>Cutting documents</source>
        <translation>در حال بریدن سندها</translation>
    </message>
    <message>
        <source>Passages made: %L1.</source>
        <translation>قطعه‌های ساخته‌شده: %L1.</translation>
    </message>
    <message>
        <source>Withdraw from the analysis</source>
        <translation>کنار گذاشتن از تحلیل</translation>
    </message>
    <message>
        <source>The exhibit stays in the case, and the audit log records your reason.</source>
        <translation>مدرک در پرونده می‌ماند و دفتر رویدادها دلیل شما را ثبت می‌کند.</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>کنار گذاشتن</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>دلیل</translation>
    </message>
    <message>
        <source>Withdrawing documents</source>
        <translation>در حال کنار گذاشتن سندها</translation>
    </message>
    <message>
        <source>Rename an author</source>
        <translation>تغییر نام نویسنده</translation>
    </message>
    <message>
        <source>Giving the name of another author merges the two.</source>
        <translation>دادن نام نویسنده‌ای دیگر، آن دو را ادغام می‌کند.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>تغییر نام</translation>
    </message>
    <message>
        <source>Merge authors</source>
        <translation>ادغام نویسندگان</translation>
    </message>
    <message>
        <source>The %L1 selected names are treated as one person.</source>
        <translation>‏%L1 نام انتخاب‌شده یک نفر به شمار می‌آیند.</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>ادغام</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>نام</translation>
    </message>
    <message>
        <source>Renaming authors</source>
        <translation>در حال تغییر نام نویسندگان</translation>
    </message>
    <message>
        <source>Exclude the selected text</source>
        <translation>مستثنا کردن متن انتخاب‌شده</translation>
    </message>
    <message>
        <source>It stays visible in grey, with your reason, and is left out of every analysis.</source>
        <translation>با دلیل شما به رنگ خاکستری دیده می‌شود و در هیچ تحلیلی نمی‌آید.</translation>
    </message>
    <message>
        <source>Exclude</source>
        <translation>مستثنا کردن</translation>
    </message>
    <message>
        <source>such as: quoted from another writer</source>
        <translation>مثلاً: نقل از نویسنده‌ای دیگر</translation>
    </message>
    <message>
        <source>Excluding text</source>
        <translation>در حال مستثنا کردن متن</translation>
    </message>
    <message>
        <source>Restoring text</source>
        <translation>در حال بازگرداندن متن</translation>
    </message>
    <message>
        <source>Exclude a template&apos;s wording</source>
        <translation>مستثنا کردن عبارت‌های یک الگو</translation>
    </message>
    <message>
        <source>Choose a form letter, an earlier will or the like. Wording that matches it is excluded from every document, as the writer did not choose it.</source>
        <translation>یک نامهٔ قالبی، وصیت‌نامهٔ پیشین یا مانند آن را برگزینید. عبارت‌های همسان با آن از همهٔ سندها مستثنا می‌شوند، چون نویسنده آن‌ها را برنگزیده است.</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>الگو</translation>
    </message>
    <message>
        <source>Matching the template</source>
        <translation>در حال تطبیق الگو</translation>
    </message>
    <message>
        <source>Documents with wording from the template: %L1.</source>
        <translation>سندهای دارای عبارت‌های الگو: %L1.</translation>
    </message>
    <message>
        <source>Applying the remedy</source>
        <translation>در حال اعمال چاره</translation>
    </message>
    <message>
        <source>Undoing</source>
        <translation>در حال واگرد</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>واگرد شد: %1</translation>
    </message>
    <message>
        <source>Import a transcription</source>
        <translation>وارد کردن رونویس</translation>
    </message>
    <message>
        <source>The scan or photograph is kept as the exhibit. The typed text is analysed, so it must keep the writer&apos;s spelling, capitals and punctuation.</source>
        <translation>اسکن یا عکس به‌عنوان مدرک نگه داشته می‌شود. متن تایپ‌شده تحلیل می‌شود، پس باید املا، حروف بزرگ و نشانه‌گذاری نویسنده را حفظ کند.</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>وارد کردن</translation>
    </message>
    <message>
        <source>Scan or photograph</source>
        <translation>اسکن یا عکس</translation>
    </message>
    <message>
        <source>Typed text</source>
        <translation>متن تایپ‌شده</translation>
    </message>
    <message>
        <source>Transcriber</source>
        <translation>رونویس‌کننده</translation>
    </message>
    <message>
        <source>Decide later</source>
        <translation>بعداً تصمیم می‌گیرم</translation>
    </message>
    <message>
        <source>Author, if known</source>
        <translation>نویسنده، اگر معلوم است</translation>
    </message>
    <message>
        <source>Importing the transcription</source>
        <translation>در حال وارد کردن رونویس</translation>
    </message>
    <message>
        <source>Import another case&apos;s writers as reference texts</source>
        <translation>وارد کردن نویسندگان پرونده‌ای دیگر به‌عنوان متن مرجع</translation>
    </message>
    <message>
        <source>Importing the reference population</source>
        <translation>در حال وارد کردن جمعیت مرجع</translation>
    </message>
    <message>
        <source>Change the questioned documents among them too (%L1)</source>
        <translation>سندهای مورد تردیدِ میان آن‌ها هم تغییر کنند (%L1)</translation>
    </message>
    <message>
        <source>Passed over as no evidence, and named in the log: %L1.</source>
        <translation>مواردی که مدرک نبودند، نادیده ماندند و در دفتر ثبت شدند: %L1.</translation>
    </message>
    <message>
        <source>Messages that differ from another with the same Message-ID: %L1.</source>
        <translation>پیام‌هایی که با پیام دیگری با همان Message-ID تفاوت دارند: %L1.</translation>
    </message>
    <message>
        <source>Applying the remedies</source>
        <translation>در حال اعمال چاره‌ها</translation>
    </message>
    <message>
        <source>Reference and note</source>
        <translation>شناسه و یادداشت</translation>
    </message>
    <message>
        <source>Neither affects any analysis. The report shows the reference beside each document, and prints the audit log, which records the note.</source>
        <translation>هیچ‌کدام بر تحلیلی اثر ندارد. گزارش شناسه را کنار هر سند نشان می‌دهد و دفتر رویدادها را، که یادداشت در آن ثبت است، چاپ می‌کند.</translation>
    </message>
    <message>
        <source>Exhibit reference</source>
        <translation>شناسهٔ مدرک</translation>
    </message>
    <message>
        <source>such as: JB/3</source>
        <translation>مانند: JB/3</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>یادداشت</translation>
    </message>
    <message>
        <source>Redoing</source>
        <translation>در حال انجام دوباره</translation>
    </message>
    <message>
        <source>Redone: %1</source>
        <translation>دوباره انجام شد: %1</translation>
    </message>
    <message>
        <source>Annotating documents</source>
        <translation>در حال یادداشت‌گذاری سندها</translation>
    </message>
</context>
<context>
    <name>ductus::CasePage</name>
    <message>
        <source>Edit details…</source>
        <translation>ویرایش مشخصات…</translation>
    </message>
    <message>
        <source>Audit log</source>
        <translation>دفتر رویدادها</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>مرجع</translation>
    </message>
    <message>
        <source>Examiner</source>
        <translation>کارشناس</translation>
    </message>
    <message>
        <source>Created</source>
        <translation>ایجاد</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>یادداشت‌ها</translation>
    </message>
    <message>
        <source>Exhibits</source>
        <translation>مدارک</translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation>نامزدها</translation>
    </message>
    <message>
        <source>Known texts</source>
        <translation>متن‌های معلوم</translation>
    </message>
    <message>
        <source>Questioned texts</source>
        <translation>متن‌های مورد تردید</translation>
    </message>
    <message>
        <source>Reference texts</source>
        <translation>متن‌های مرجع</translation>
    </message>
    <message>
        <source>With no role</source>
        <translation>بدون نقش</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>مدل‌ها</translation>
    </message>
    <message>
        <source>Reading the case</source>
        <translation>در حال خواندن پرونده</translation>
    </message>
    <message>
        <source>Case details</source>
        <translation>مشخصات پرونده</translation>
    </message>
    <message>
        <source>These appear at the head of the report.</source>
        <translation>این‌ها در سرآغاز گزارش می‌آیند.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>ذخیره</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>عنوان</translation>
    </message>
    <message>
        <source>Saving the details</source>
        <translation>در حال ذخیرهٔ مشخصات</translation>
    </message>
    <message>
        <source>The case is read-only. Findings and reports can still be made, but are neither stored nor logged.</source>
        <translation>پرونده فقط‌خواندنی است. همچنان می‌توان یافته و گزارش ساخت، اما نه ذخیره می‌شوند و نه ثبت.</translation>
    </message>
    <message>
        <source>As each model was trained</source>
        <translation>همان‌گونه که هر مدل آموزش دیده است</translation>
    </message>
</context>
<context>
    <name>ductus::CaseView</name>
    <message>
        <source>Pages</source>
        <translation>صفحه‌ها</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>پرونده</translation>
    </message>
    <message>
        <source>Exhibits</source>
        <translation>مدارک</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>مدل‌ها</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>اعتبارسنجی</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>یافته‌ها</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>کاوش</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>کارگاه</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>گزارش</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>خط زمانی</translation>
    </message>
    <message>
        <source>Add files</source>
        <translation>افزودن فایل</translation>
    </message>
</context>
<context>
    <name>ductus::Coder</name>
    <message>
        <source>Reading the categories</source>
        <translation>در حال خواندن دسته‌ها</translation>
    </message>
    <message>
        <source>Tag with a category</source>
        <translation>برچسب زدن با یک دسته</translation>
    </message>
    <message>
        <source>Choose one of your categories, or type a new one. It can then be counted, searched and pinned like any habit, and the report lists its spans.</source>
        <translation>یکی از دسته‌های خود را برگزینید یا دسته‌ای تازه بنویسید. سپس می‌توان آن را مانند هر عادتی شمرد، جست و سنجاق کرد، و گزارش پاره‌های آن را فهرست می‌کند.</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>برچسب زدن</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>دسته</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>یادداشت</translation>
    </message>
    <message>
        <source>Strike as a false hit</source>
        <translation>خط زدن به‌عنوان مورد نادرست</translation>
    </message>
    <message>
        <source>It will be left out of the counts, but stay in view, and the report will list it with your reason. Models still read it. You can take this back.</source>
        <translation>شمرده نمی‌شود اما در دید می‌ماند، و گزارش آن را با دلیل شما می‌آورد. مدل‌ها همچنان آن را می‌خوانند. می‌توانید این کار را پس بگیرید.</translation>
    </message>
    <message>
        <source>Strike</source>
        <translation>خط زدن</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>دلیل</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>در حال ذخیره</translation>
    </message>
</context>
<context>
    <name>ductus::CodingTab</name>
    <message>
        <source>Export…</source>
        <translation>برون‌بری…</translation>
    </message>
    <message>
        <source>Reading the tags and strikes</source>
        <translation>در حال خواندن برچسب‌ها و خط‌زدگی‌ها</translation>
    </message>
    <message>
        <source>Nothing is struck</source>
        <translation>چیزی خط نخورده است</translation>
    </message>
    <message>
        <source>Nothing is tagged</source>
        <translation>چیزی برچسب نخورده است</translation>
    </message>
    <message>
        <source>Select words in a document, or lines of any concordance. Tag gives them a category of your own, which is counted like a habit. Strike leaves a false hit out of the counts.</source>
        <translation>واژه‌هایی از یک سند یا سطرهایی از یک بافت‌نما را انتخاب کنید. «برچسب زدن» دسته‌ای از خودتان به آن‌ها می‌دهد که مانند عادت شمرده می‌شود. «خط زدن» مورد نادرست را از شمارش بیرون می‌گذارد.</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>نمایش</translation>
    </message>
    <message>
        <source>Categories</source>
        <translation>دسته‌ها</translation>
    </message>
    <message>
        <source>Tagged spans</source>
        <translation>پاره‌های برچسب‌خورده</translation>
    </message>
    <message>
        <source>Struck hits</source>
        <translation>موردهای خط‌خورده</translation>
    </message>
    <message>
        <source>Coding by hand</source>
        <translation>کدگذاری دستی</translation>
    </message>
</context>
<context>
    <name>ductus::ComparisonTab</name>
    <message>
        <source>Export…</source>
        <translation>برون‌بری…</translation>
    </message>
    <message>
        <source>Choose two sets of texts</source>
        <translation>دو مجموعه متن برگزینید</translation>
    </message>
    <message>
        <source>This view lists the habits that a questioned text and a suspect&apos;s known writing share and do not share. It needs no model. Choose both above, or give the documents their roles.</source>
        <translation>این نما عادت‌های مشترک و غیرمشترک میان متن مورد تردید و نوشته‌های معلوم یک مظنون را فهرست می‌کند و به مدل نیاز ندارد. هر دو را در بالا برگزینید یا به سندها نقش بدهید.</translation>
    </message>
    <message>
        <source>Go to Exhibits</source>
        <translation>رفتن به مدارک</translation>
    </message>
    <message>
        <source>Comparing habits</source>
        <translation>در حال مقایسهٔ عادت‌ها</translation>
    </message>
    <message>
        <source>Shared (%L1)</source>
        <translation>مشترک (%L1)</translation>
    </message>
    <message>
        <source>Not shared (%L1)</source>
        <translation>غیرمشترک (%L1)</translation>
    </message>
    <message>
        <source>Variant sets (%L1)</source>
        <translation>مجموعه‌های صورت‌ها (%L1)</translation>
    </message>
    <message>
        <source>Comparisons in the report</source>
        <translation>مقایسه‌های درون گزارش</translation>
    </message>
    <message>
        <source>The report counts each of these afresh, with every variant set.</source>
        <translation>گزارش هر یک از این‌ها را با همهٔ مجموعه‌های صورت‌ها از نو می‌شمارد.</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>مقایسه</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>ملاحظه</translation>
    </message>
    <message>
        <source>In the report (%L1)</source>
        <translation>در گزارش (%L1)</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>در حال ذخیره</translation>
    </message>
    <message>
        <source>%1. The report will print the variant sets and the habits that are shared and not shared, and say that they claim no strength of evidence.</source>
        <translation>‏%1. گزارش مجموعه‌های صورت‌ها و عادت‌های مشترک و غیرمشترک را چاپ می‌کند و می‌گوید که ادعایی دربارهٔ قوت شواهد ندارند.</translation>
    </message>
    <message>
        <source>Questioned writing</source>
        <translation>نوشتهٔ مورد تردید</translation>
    </message>
    <message>
        <source>Known writing</source>
        <translation>نوشتهٔ معلوم</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>ویرایش…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>حذف</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>نمایش</translation>
    </message>
    <message>
        <source>Parts of the comparison</source>
        <translation>بخش‌های مقایسه</translation>
    </message>
    <message>
        <source>New set…</source>
        <translation>مجموعهٔ تازه…</translation>
    </message>
    <message>
        <source>A variant set lists ways of writing one thing, such as u and you, and counts how often each side chose each. Begin with “New set”.</source>
        <translation>مجموعهٔ صورت‌ها شیوه‌های نوشتن یک چیز را فهرست می‌کند، مانند u و you، و می‌شمارد که هر طرف هر کدام را چند بار برگزیده است. با «مجموعهٔ تازه» آغاز کنید.</translation>
    </message>
    <message>
        <source>Edit the report&apos;s remark…</source>
        <translation>ویرایش توضیح گزارش…</translation>
    </message>
    <message>
        <source>Add to report…</source>
        <translation>افزودن به گزارش…</translation>
    </message>
    <message>
        <source>Take out</source>
        <translation>برداشتن</translation>
    </message>
</context>
<context>
    <name>ductus::ConclusionPanel</name>
    <message>
        <source>Candidates, best first</source>
        <translation>نامزدها، از بهترین</translation>
    </message>
    <message>
        <source>Assume that the author is a candidate</source>
        <translation>فرض شود نویسنده از نامزدهاست</translation>
    </message>
    <message>
        <source>Assume that the author is one of the candidates</source>
        <translation>فرض شود نویسنده یکی از نامزدهاست</translation>
    </message>
    <message>
        <source>Tick this only if other evidence rules out everyone else. It applies to all documents, and is recorded with their findings and in the report.</source>
        <translation>تنها وقتی این را علامت بزنید که شواهد دیگر هر کس دیگری را رد کند. بر همهٔ سندها اعمال می‌شود و همراه یافته‌ها و در گزارش ثبت می‌شود.</translation>
    </message>
    <message>
        <source>Strength of the evidence about %1</source>
        <translation>قوت شواهد دربارهٔ %1</translation>
    </message>
    <message>
        <source>Not weighed yet. Once computed, the ratio is logged and goes into the report, whichever way it points.</source>
        <translation>هنوز سنجیده نشده است. نسبت پس از محاسبه، به هر سو که اشاره کند، ثبت می‌شود و در گزارش می‌آید.</translation>
    </message>
    <message>
        <source>Proposition: %1
Alternative: %2</source>
        <translation>گزاره: %1
گزارهٔ جایگزین: %2</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>در حال کار…</translation>
    </message>
    <message>
        <source>Compute the likelihood ratio</source>
        <translation>محاسبهٔ نسبت درست‌نمایی</translation>
    </message>
</context>
<context>
    <name>ductus::ConcordancePane</name>
    <message>
        <source>Export…</source>
        <translation>برون‌بری…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>بستن</translation>
    </message>
    <message>
        <source>Lines for “%1”. %2</source>
        <translation>سطرهای «%1». %2</translation>
    </message>
</context>
<context>
    <name>ductus::ConcordanceTab</name>
    <message>
        <source>A word, mark, phrase or pattern</source>
        <translation>واژه، نشانه، عبارت یا الگو</translation>
    </message>
    <message>
        <source>Search for</source>
        <translation>جست‌وجوی</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>جست‌وجو</translation>
    </message>
    <message>
        <source>Read it as</source>
        <translation>خوانده شود به‌صورت</translation>
    </message>
    <message>
        <source>In</source>
        <translation>در</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>حساس به بزرگی حروف</translation>
    </message>
    <message>
        <source>Keep layout</source>
        <translation>حفظ چیدمان</translation>
    </message>
    <message>
        <source>Search line ends, runs of spaces and curly quotes as the exhibit has them</source>
        <translation>جست‌وجوی پایان سطرها، فاصله‌های پیاپی و گیومه‌های خمیده همان‌گونه که در مدرک آمده‌اند</translation>
    </message>
    <message>
        <source>Search the authors&apos; own words</source>
        <translation>جست‌وجو در واژه‌های خود نویسندگان</translation>
    </message>
    <message>
        <source>Type a word (whilst), a mark (;) or a phrase (in order to), and press Enter. With &quot;Words with * and ?&quot;, *ise finds every word that ends so. Excluded text is never searched.</source>
        <translation>یک واژه (whilst)، نشانه (;) یا عبارت (in order to) بنویسید و Enter را بزنید. با «واژه‌ها با * و ?»، ‎*ise هر واژه‌ای را که چنین پایان یابد پیدا می‌کند. متن مستثنا هرگز جست‌وجو نمی‌شود.</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>در حال جست‌وجو</translation>
    </message>
    <message>
        <source>Counts for each source</source>
        <translation>شمارها برای هر منبع</translation>
    </message>
    <message>
        <source>Export counts…</source>
        <translation>برون‌بری شمارش‌ها…</translation>
    </message>
    <message>
        <source>Finding collocates</source>
        <translation>در حال یافتن هم‌آیندها</translation>
    </message>
    <message>
        <source>%1 near %2</source>
        <translation>‏%1 نزدیک %2</translation>
    </message>
    <message>
        <source>Placing the hits</source>
        <translation>در حال جایابی موردها</translation>
    </message>
    <message>
        <source>Dispersion</source>
        <translation>پراکندگی</translation>
    </message>
</context>
<context>
    <name>ductus::ConcordanceTable</name>
    <message>
        <source>Concordance lines</source>
        <translation>سطرهای بافت‌نما</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>منبع</translation>
    </message>
    <message>
        <source>Document</source>
        <translation>سند</translation>
    </message>
    <message>
        <source>In context</source>
        <translation>در بافت</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>یادداشت</translation>
    </message>
</context>
<context>
    <name>ductus::ContrastTab</name>
    <message>
        <source>Questioned writing</source>
        <translation>نوشتهٔ مورد تردید</translation>
    </message>
    <message>
        <source>Each document alone</source>
        <translation>هر سند جداگانه</translation>
    </message>
    <message>
        <source>From</source>
        <translation>از</translation>
    </message>
    <message>
        <source>Up to</source>
        <translation>تا</translation>
    </message>
    <message>
        <source>People</source>
        <translation>افراد</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>برون‌بری…</translation>
    </message>
    <message>
        <source>the first</source>
        <translation>آغاز</translation>
    </message>
    <message>
        <source>the last</source>
        <translation>پایان</translation>
    </message>
    <message>
        <source>Choose the questioned writing</source>
        <translation>نوشته‌های مورد تردید را برگزینید</translation>
    </message>
    <message>
        <source>This view sets it beside several people, with what tells them apart first. It needs no model. Choose it above, or give the documents their roles.</source>
        <translation>این نما آن‌ها را کنار چند نفر می‌گذارد و نخست آنچه را متمایزشان می‌کند می‌آورد. به مدل نیاز ندارد. آن‌ها را در بالا برگزینید یا به سندها نقش بدهید.</translation>
    </message>
    <message>
        <source>Go to Exhibits</source>
        <translation>رفتن به مدارک</translation>
    </message>
    <message>
        <source>Collect known writing</source>
        <translation>گردآوری نوشته‌های معلوم</translation>
    </message>
    <message>
        <source>A contrast needs the known writing of two people, or of one person together with reference texts.</source>
        <translation>مقابله به نوشته‌های معلوم دو نفر، یا یک نفر همراه با متن‌های مرجع، نیاز دارد.</translation>
    </message>
    <message>
        <source>Contrasting habits</source>
        <translation>در حال مقابلهٔ عادت‌ها</translation>
    </message>
    <message>
        <source>Edit the report&apos;s remark…</source>
        <translation>ویرایش توضیح گزارش…</translation>
    </message>
    <message>
        <source>Add to report…</source>
        <translation>افزودن به گزارش…</translation>
    </message>
    <message>
        <source>In the report (%L1)</source>
        <translation>در گزارش (%L1)</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>نمایش</translation>
    </message>
    <message>
        <source>Take out</source>
        <translation>برداشتن</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>در حال ذخیره</translation>
    </message>
    <message>
        <source>%1. The report will count it afresh, and print its first rows and all your own variant sets and categories.</source>
        <translation>%1. گزارش آن را از نو می‌شمارد و ردیف‌های نخستش و همهٔ مجموعه‌های صورت‌ها و دسته‌های خودتان را چاپ می‌کند.</translation>
    </message>
    <message>
        <source>Edit this variant set…</source>
        <translation>ویرایش این مجموعهٔ صورت‌ها…</translation>
    </message>
    <message>
        <source>New variant set…</source>
        <translation>مجموعهٔ صورت‌های تازه…</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>پیشین</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>بعدی</translation>
    </message>
    <message>
        <source>Habits side by side</source>
        <translation>عادت‌ها در کنار هم</translation>
    </message>
    <message>
        <source>Pin this row…</source>
        <translation>سنجاق کردن این ردیف…</translation>
    </message>
</context>
<context>
    <name>ductus::ConversationTab</name>
    <message>
        <source>Messages</source>
        <translation>پیام‌ها</translation>
    </message>
    <message>
        <source>Whose selected messages get the role</source>
        <translation>پیام‌های انتخاب‌شدهٔ چه کسی نقش بگیرد</translation>
    </message>
    <message>
        <source>Their author is to be found, and they are claimed for this sender</source>
        <translation>نویسندهٔ آن‌ها باید یافته شود، و این فرستنده نویسندهٔ ادعایی است</translation>
    </message>
    <message>
        <source>Only if nobody disputes that this sender wrote them. Questioned messages stay questioned</source>
        <translation>تنها اگر کسی منکر نباشد که این فرستنده آن‌ها را نوشته است. پیام‌های مورد تردید همچنان مورد تردید می‌مانند</translation>
    </message>
    <message>
        <source>Click the first message of a run, and shift-click the last. The role goes to the selected messages of:</source>
        <translation>روی نخستین پیام یک رشته کلیک کنید و با Shift روی آخرین. نقش به پیام‌های انتخاب‌شدهٔ این فرد داده می‌شود:</translation>
    </message>
    <message>
        <source>(no sender)</source>
        <translation>(بدون فرستنده)</translation>
    </message>
    <message>
        <source>Make questioned (%L1)</source>
        <translation>مورد تردید کردن (%L1)</translation>
    </message>
    <message>
        <source>Make known (%L1)</source>
        <translation>معلوم کردن (%L1)</translation>
    </message>
</context>
<context>
    <name>ductus::CurvesView</name>
    <message>
        <source>Loss by epoch</source>
        <translation>زیان در هر دوره</translation>
    </message>
    <message>
        <source>Accuracy by epoch</source>
        <translation>درستی در هر دوره</translation>
    </message>
</context>
<context>
    <name>ductus::CustodyPanel</name>
    <message>
        <source>Particulars</source>
        <translation>مشخصات</translation>
    </message>
    <message>
        <source>Audit log</source>
        <translation>دفتر رویدادها</translation>
    </message>
    <message>
        <source>Check integrity</source>
        <translation>بررسی تمامیت</translation>
    </message>
    <message>
        <source>Recompute the hash of every exhibit, document, model, finding, note and log entry</source>
        <translation>محاسبهٔ دوبارهٔ درهمِ هر مدرک، سند، مدل، یافته، یادداشت و مدخل دفتر</translation>
    </message>
    <message>
        <source>Check against a report…</source>
        <translation>بررسی در برابر یک گزارش…</translation>
    </message>
    <message>
        <source>Reproduce</source>
        <translation>بازتولید</translation>
    </message>
    <message>
        <source>Rebuild the documents, train the models again and recompute the findings, without changing the case</source>
        <translation>بازسازی سندها، آموزش دوبارهٔ مدل‌ها و محاسبهٔ دوبارهٔ یافته‌ها، بدون تغییر پرونده</translation>
    </message>
    <message>
        <source>Check against a report</source>
        <translation>بررسی در برابر یک گزارش</translation>
    </message>
    <message>
        <source>Someone who rewrites the whole log passes the plain check. A hash that was kept elsewhere, such as the one in a report, shows that nobody did.</source>
        <translation>کسی که همهٔ دفتر را بازنویسی کند از بررسی ساده می‌گذرد. درهمی که جای دیگری نگه داشته شده، مانند درهم یک گزارش، نشان می‌دهد کسی چنین نکرده است.</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>بررسی</translation>
    </message>
    <message>
        <source>Hash of the log entry</source>
        <translation>درهم مدخل دفتر</translation>
    </message>
    <message>
        <source>Checking integrity</source>
        <translation>در حال بررسی تمامیت</translation>
    </message>
    <message>
        <source>Reproducing the case</source>
        <translation>در حال بازتولید پرونده</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 was not reproduced. %2</source>
        <translation>‏%1 بازتولید نشد. %2</translation>
    </message>
    <message>
        <source>Find the log entry whose hash a report states, and recompute the findings as they were then</source>
        <translation>یافتن مدخلی از دفتر رویدادها که گزارش درهم آن را آورده، و محاسبهٔ دوبارهٔ یافته‌ها چنان‌که آن زمان بودند</translation>
    </message>
    <message>
        <source>Recompute its findings</source>
        <translation>محاسبهٔ دوبارهٔ یافته‌های آن</translation>
    </message>
    <message>
        <source>This takes as long as the trainings did</source>
        <translation>این به اندازهٔ خود آموزش‌ها طول می‌کشد</translation>
    </message>
</context>
<context>
    <name>ductus::DocumentBrowser</name>
    <message>
        <source>Role and details…</source>
        <translation>نقش و مشخصات…</translation>
    </message>
    <message>
        <source>Notes…</source>
        <translation>یادداشت‌ها…</translation>
    </message>
    <message>
        <source>Mark reviewed</source>
        <translation>بازبینی شد</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>انتخاب همه</translation>
    </message>
    <message>
        <source>Your exhibit reference and your note</source>
        <translation>شناسهٔ مدرک و یادداشت شما</translation>
    </message>
    <message>
        <source>Sorting documents</source>
        <translation>در حال مرتب کردن سندها</translation>
    </message>
    <message>
        <source>Mark unreviewed</source>
        <translation>بازبینی نشد</translation>
    </message>
    <message>
        <source>%L1 of %L2 shown</source>
        <translation>نمایش %L1 از %L2</translation>
    </message>
    <message>
        <source>%1, %L2 selected</source>
        <translation>%1، %L2 انتخاب‌شده</translation>
    </message>
</context>
<context>
    <name>ductus::DocumentList</name>
    <message>
        <source>Questioned documents</source>
        <translation>سندهای مورد تردید</translation>
    </message>
    <message>
        <source>Concern</source>
        <translation>نگرانی</translation>
    </message>
</context>
<context>
    <name>ductus::DocumentReader</name>
    <message>
        <source>withdrawn</source>
        <translation>کنارگذاشته</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>نوشتهٔ %1</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>از %1</translation>
    </message>
    <message>
        <source>to %1</source>
        <translation>به %1</translation>
    </message>
    <message>
        <source>transcribed by %1</source>
        <translation>رونویسی به دست %1</translation>
    </message>
    <message>
        <source>joined on the assumption: %1</source>
        <translation>پیوسته با این فرض: %1</translation>
    </message>
    <message>
        <source>words analysed: %L1</source>
        <translation>واژه‌های تحلیل‌شده: %L1</translation>
    </message>
    <message>
        <source>Text of the document</source>
        <translation>متن سند</translation>
    </message>
    <message>
        <source>Exclusions</source>
        <translation>استثناها</translation>
    </message>
    <message>
        <source>Exclude selection…</source>
        <translation>مستثنا کردن انتخاب…</translation>
    </message>
    <message>
        <source>Analyse again</source>
        <translation>تحلیل دوباره</translation>
    </message>
    <message>
        <source>Select a document to read it.</source>
        <translation>برای خواندن، سندی را برگزینید.</translation>
    </message>
    <message>
        <source>Leave out text that the author did not write</source>
        <translation>کنار گذاشتن متنی که نویسنده ننوشته است</translation>
    </message>
    <message>
        <source>Remove the exclusion from the selected text</source>
        <translation>برداشتن استثنا از متن انتخاب‌شده</translation>
    </message>
    <message>
        <source>Reading the document</source>
        <translation>در حال خواندن سند</translation>
    </message>
    <message>
        <source>Excluded as</source>
        <translation>مستثنا به‌عنوان</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>متن</translation>
    </message>
    <message>
        <source>Metadata…</source>
        <translation>فراداده…</translation>
    </message>
    <message>
        <source>Check and confirm…</source>
        <translation>بررسی و تأیید…</translation>
    </message>
    <message>
        <source>Doubtful word</source>
        <translation>واژهٔ نامطمئن</translation>
    </message>
    <message>
        <source>Reading the metadata</source>
        <translation>در حال خواندن فراداده</translation>
    </message>
    <message>
        <source>exhibit reference %1</source>
        <translation>شناسهٔ مدرک %1</translation>
    </message>
    <message>
        <source>reviewed</source>
        <translation>بازبینی‌شده</translation>
    </message>
</context>
<context>
    <name>ductus::DocumentTable</name>
    <message>
        <source>Reading the texts</source>
        <translation>در حال خواندن متن‌ها</translation>
    </message>
</context>
<context>
    <name>ductus::DocumentsTab</name>
    <message>
        <source>Documents</source>
        <translation>سندها</translation>
    </message>
    <message>
        <source>Join…</source>
        <translation>پیوستن…</translation>
    </message>
    <message>
        <source>Cut…</source>
        <translation>بریدن…</translation>
    </message>
    <message>
        <source>Withdraw…</source>
        <translation>کنار گذاشتن…</translation>
    </message>
</context>
<context>
    <name>ductus::DraftDialog</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Recognising text</source>
        <translation>در حال بازشناسی متن</translation>
    </message>
    <message>
        <source>Recognise the text of a scan</source>
        <translation>بازشناسی متن اسکن</translation>
    </message>
    <message>
        <source>Choose a PNG, JPEG, TIFF or PDF file of printed text. The text becomes a draft, which is analysed only once you have confirmed it.</source>
        <translation>یک فایل PNG، JPEG، TIFF یا PDF از متن چاپی انتخاب کنید. متن به پیش‌نویسی تبدیل می‌شود که تنها پس از تأیید شما تحلیل می‌شود.</translation>
    </message>
    <message>
        <source>Recognise</source>
        <translation>بازشناسی</translation>
    </message>
    <message>
        <source>Scan or photograph</source>
        <translation>اسکن یا عکس</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>زبان</translation>
    </message>
    <message>
        <source>Try each</source>
        <translation>آزمودن همه</translation>
    </message>
    <message>
        <source>English</source>
        <translation>انگلیسی</translation>
    </message>
    <message>
        <source>German</source>
        <translation>آلمانی</translation>
    </message>
    <message>
        <source>Persian</source>
        <translation>فارسی</translation>
    </message>
    <message>
        <source>The scan</source>
        <translation>اسکن</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>صفحه</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>بزرگ‌نمایی</translation>
    </message>
    <message>
        <source>Text of the draft</source>
        <translation>متن پیش‌نویس</translation>
    </message>
    <message>
        <source>Transcriber</source>
        <translation>رونویس‌کننده</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>تأیید</translation>
    </message>
    <message>
        <source>Check the draft</source>
        <translation>بررسی پیش‌نویس</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>اکنون نه</translation>
    </message>
    <message>
        <source>Your name, which is recorded as the transcriber</source>
        <translation>نام شما، که به‌عنوان تهیه‌کنندهٔ رونویس ثبت می‌شود</translation>
    </message>
    <message>
        <source>Make the text agree with the picture in every letter and mark, and keep the writer&apos;s own mistakes. Doubtful words are marked, but the others can be wrong too. Delete whatever another person wrote.</source>
        <translation>متن را حرف‌به‌حرف و نشانه‌به‌نشانه با تصویر یکسان کنید و غلط‌های خود نویسنده را نگه دارید. واژه‌های نامطمئن مشخص شده‌اند، اما بقیه هم ممکن است نادرست باشند. هر چه را شخص دیگری نوشته است حذف کنید.</translation>
    </message>
    <message>
        <source>Next doubtful word</source>
        <translation>واژهٔ نامطمئن بعدی</translation>
    </message>
    <message>
        <source>Doubtful words: %L1</source>
        <translation>واژه‌های نامطمئن: %L1</translation>
    </message>
    <message>
        <source>of %L1</source>
        <translation>از %L1</translation>
    </message>
    <message>
        <source>Reading the scan</source>
        <translation>در حال خواندن اسکن</translation>
    </message>
    <message>
        <source>The transcription is &quot;%1&quot;. It can now be given a role.</source>
        <translation>رونویس «%1» است. اکنون می‌توان به آن نقش داد.</translation>
    </message>
    <message>
        <source>Confirming the draft</source>
        <translation>در حال تأیید پیش‌نویس</translation>
    </message>
    <message>
        <source>Discard your corrections?</source>
        <translation>اصلاح‌های شما دور ریخته شود؟</translation>
    </message>
    <message>
        <source>Corrections are kept only when the draft is confirmed.</source>
        <translation>اصلاح‌ها تنها با تأیید پیش‌نویس نگه داشته می‌شوند.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>دور ریختن</translation>
    </message>
</context>
<context>
    <name>ductus::EarlierFindingsView</name>
    <message>
        <source>Earlier findings</source>
        <translation>یافته‌های پیشین</translation>
    </message>
</context>
<context>
    <name>ductus::EmptyState</name>
    <message>
        <source>That did not work</source>
        <translation>انجام نشد</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>لغو شد</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>تلاش دوباره</translation>
    </message>
</context>
<context>
    <name>ductus::EncoderChoice</name>
    <message>
        <source>%1 would add a few seconds to training this case on this computer.</source>
        <translation>‏%1 آموزش این پرونده را در این رایانه چند ثانیه طولانی‌تر می‌کند.</translation>
    </message>
    <message>
        <source>%1 would add about %2 seconds to training this case on this computer.</source>
        <translation>‏%1 آموزش این پرونده را در این رایانه حدود %2 ثانیه طولانی‌تر می‌کند.</translation>
    </message>
    <message>
        <source>%1 would add about %2 minutes to training this case on this computer.</source>
        <translation>‏%1 آموزش این پرونده را در این رایانه حدود %2 دقیقه طولانی‌تر می‌کند.</translation>
    </message>
    <message>
        <source>Encoder</source>
        <translation>رمزگذار</translation>
    </message>
    <message>
        <source>Encoder folder</source>
        <translation>پوشهٔ رمزگذار</translation>
    </message>
    <message>
        <source>None</source>
        <translation>هیچ‌کدام</translation>
    </message>
    <message>
        <source>Another folder…</source>
        <translation>پوشهٔ دیگر…</translation>
    </message>
    <message>
        <source>Looking for encoders</source>
        <translation>در حال جست‌وجوی رمزگذارها</translation>
    </message>
    <message>
        <source>No encoder is installed: run &quot;packaging/bootstrap encoder&quot; in Ductus&apos;s source folder, or put a model&apos;s folder into %1.</source>
        <translation>هیچ رمزگذاری نصب نیست: «packaging/bootstrap encoder» را در پوشهٔ کد منبع Ductus اجرا کنید، یا پوشهٔ یک مدل را در %1 بگذارید.</translation>
    </message>
    <message>
        <source>Working out how long it takes…</source>
        <translation>در حال برآورد زمان لازم…</translation>
    </message>
    <message>
        <source>Timing the encoder</source>
        <translation>در حال زمان‌سنجی رمزگذار</translation>
    </message>
</context>
<context>
    <name>ductus::ExhibitsPage</name>
    <message>
        <source>Undo</source>
        <translation>واگرد</translation>
    </message>
    <message>
        <source>Views of the evidence</source>
        <translation>نماهای شواهد</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>سندها</translation>
    </message>
    <message>
        <source>Authors and senders</source>
        <translation>نویسندگان و فرستندگان</translation>
    </message>
    <message>
        <source>Original files</source>
        <translation>فایل‌های اصلی</translation>
    </message>
    <message>
        <source>Screening</source>
        <translation>غربالگری</translation>
    </message>
    <message>
        <source>No exhibits yet</source>
        <translation>هنوز مدرکی نیست</translation>
    </message>
    <message>
        <source>Drop files or folders anywhere on this window: documents, mailboxes, chat exports, tables or ZIP files of these. You need the questioned texts and undisputed writing by each candidate; a folder for each author names them. You see a preview before anything is stored.</source>
        <translation>فایل‌ها یا پوشه‌ها را هر جای این پنجره رها کنید: سند، صندوق نامه، خروجی گفت‌وگو، جدول یا ZIP آن‌ها. به متن‌های مورد تردید و نوشته‌های مسلّم هر نامزد نیاز دارید؛ یک پوشه برای هر نویسنده نام او را مشخص می‌کند. پیش از هر ذخیره‌ای پیش‌نمایش می‌بینید.</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>وارد کردن…</translation>
    </message>
    <message>
        <source>More</source>
        <translation>بیشتر</translation>
    </message>
    <message>
        <source>Import a scan with its transcription…</source>
        <translation>وارد کردن اسکن با رونویس آن…</translation>
    </message>
    <message>
        <source>Import a reference population from another case…</source>
        <translation>وارد کردن جمعیت مرجع از پرونده‌ای دیگر…</translation>
    </message>
    <message>
        <source>Exclude a template&apos;s wording…</source>
        <translation>مستثنا کردن عبارت‌های یک الگو…</translation>
    </message>
    <message>
        <source>Exhibits</source>
        <translation>مدارک</translation>
    </message>
    <message>
        <source>Listing the exhibits</source>
        <translation>در حال فهرست کردن مدارک</translation>
    </message>
    <message>
        <source>Last edit: %1</source>
        <translation>آخرین ویرایش: %1</translation>
    </message>
    <message>
        <source>Screening (%L1 serious)</source>
        <translation>غربالگری (%L1 جدی)</translation>
    </message>
    <message>
        <source>Screening (%L1)</source>
        <translation>غربالگری (%L1)</translation>
    </message>
    <message>
        <source>Recognise the text of a scan…</source>
        <translation>بازشناسی متن اسکن…</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>از نو</translation>
    </message>
    <message>
        <source>Conversation</source>
        <translation>گفت‌وگو</translation>
    </message>
</context>
<context>
    <name>ductus::ExperimentsView</name>
    <message>
        <source>Experiment</source>
        <translation>آزمایش</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>اجراها</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>نتیجه</translation>
    </message>
    <message>
        <source>Train the winner</source>
        <translation>آموزش برنده</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>ادامه</translation>
    </message>
</context>
<context>
    <name>ductus::ExplanationPlots</name>
    <message>
        <source>The texts that the plot explains</source>
        <translation>متن‌هایی که نمودار توضیح می‌دهد</translation>
    </message>
    <message>
        <source>What gets one value</source>
        <translation>آنچه یک مقدار می‌گیرد</translation>
    </message>
    <message>
        <source>Plots</source>
        <translation>نمودارها</translation>
    </message>
    <message>
        <source>Bars</source>
        <translation>میله‌ای</translation>
    </message>
    <message>
        <source>Waterfall</source>
        <translation>آبشاری</translation>
    </message>
    <message>
        <source>Force</source>
        <translation>نیرو</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>خلاصه</translation>
    </message>
    <message>
        <source>Trust</source>
        <translation>اعتمادپذیری</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>رتبه‌بندی</translation>
    </message>
    <message>
        <source>Habit</source>
        <translation>عادت</translation>
    </message>
    <message>
        <source>This text</source>
        <translation>این متن</translation>
    </message>
    <message>
        <source>Known texts</source>
        <translation>متن‌های معلوم</translation>
    </message>
    <message>
        <source>Explain this text, or the candidate&apos;s known texts as a whole</source>
        <translation>توضیح این متن، یا کل متن‌های معلوم نامزد</translation>
    </message>
    <message>
        <source>By word</source>
        <translation>بر پایهٔ واژه</translation>
    </message>
    <message>
        <source>By family</source>
        <translation>بر پایهٔ خانواده</translation>
    </message>
    <message>
        <source>By single use</source>
        <translation>بر پایهٔ هر کاربرد</translation>
    </message>
    <message>
        <source>By sentence</source>
        <translation>بر پایهٔ جمله</translation>
    </message>
    <message>
        <source>By feature</source>
        <translation>بر پایهٔ ویژگی</translation>
    </message>
</context>
<context>
    <name>ductus::ExplanationSource</name>
    <message>
        <source>Working…</source>
        <translation>در حال کار…</translation>
    </message>
    <message>
        <source>Cancelled. Press Compute to start again.</source>
        <translation>لغو شد. برای آغاز دوباره «محاسبه» را بزنید.</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>در حال خواندن %1</translation>
    </message>
    <message>
        <source>Loading the model</source>
        <translation>در حال بارگذاری مدل</translation>
    </message>
    <message>
        <source>Explaining %1 with %2</source>
        <translation>در حال توضیح %1 با %2</translation>
    </message>
    <message>
        <source>Explaining the known texts of %1</source>
        <translation>در حال توضیح متن‌های معلوم %1</translation>
    </message>
    <message>
        <source>Following the habits through the known texts</source>
        <translation>در حال پیگیری عادت‌ها در متن‌های معلوم</translation>
    </message>
    <message>
        <source>Testing the explanations</source>
        <translation>در حال آزمودن توضیح‌ها</translation>
    </message>
    <message>
        <source>With this model, explaining can take a minute or so. Press Compute to start.</source>
        <translation>با این مدل، توضیح ممکن است حدود یک دقیقه طول بکشد. برای آغاز، «محاسبه» را بزنید.</translation>
    </message>
</context>
<context>
    <name>ductus::ExplanationView</name>
    <message>
        <source>Colour the text by %1</source>
        <translation>رنگ‌آمیزی متن با %1</translation>
    </message>
    <message>
        <source>The candidate to set against the selected one</source>
        <translation>نامزدی که در برابر نامزد انتخاب‌شده قرار می‌گیرد</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>محاسبه</translation>
    </message>
    <message>
        <source>The questioned text</source>
        <translation>متن مورد تردید</translation>
    </message>
    <message>
        <source>Leave weaker pushes plain</source>
        <translation>اثرهای ضعیف‌تر بی‌رنگ بمانند</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>آستانه</translation>
    </message>
    <message>
        <source>This candidate alone</source>
        <translation>تنها این نامزد</translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>در برابر %1</translation>
    </message>
    <message>
        <source>Named features have no place in the text. For colours, choose “By word”.</source>
        <translation>ویژگی‌های نام‌دار جایی در متن ندارند. برای دیدن رنگ‌ها «بر پایهٔ واژه» را برگزینید.</translation>
    </message>
</context>
<context>
    <name>ductus::ExplorePage</name>
    <message>
        <source>Views</source>
        <translation>نماها</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>کاوش</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>در حال کار…</translation>
    </message>
    <message>
        <source>Listing the documents</source>
        <translation>در حال فهرست کردن سندها</translation>
    </message>
    <message>
        <source>There is nothing to explore yet</source>
        <translation>هنوز چیزی برای کاوش نیست</translation>
    </message>
    <message>
        <source>Import some writing. Then search it, compare it and map it here, with no model.</source>
        <translation>نوشته‌هایی وارد کنید. سپس همین‌جا و بدون مدل در آن‌ها جست‌وجو کنید، مقایسه‌شان کنید و نقشه‌شان را ببینید.</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>وارد کردن…</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>مقایسه</translation>
    </message>
    <message>
        <source>Concordance</source>
        <translation>بافت‌نما</translation>
    </message>
    <message>
        <source>Keywords</source>
        <translation>کلیدواژه‌ها</translation>
    </message>
    <message>
        <source>Profiles</source>
        <translation>نیم‌رخ‌ها</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>نقشه</translation>
    </message>
    <message>
        <source>Dendrogram</source>
        <translation>درخت‌واره</translation>
    </message>
    <message>
        <source>Rolling attribution</source>
        <translation>انتساب غلتان</translation>
    </message>
    <message>
        <source>Contrast</source>
        <translation>مقابله</translation>
    </message>
    <message>
        <source>Word list</source>
        <translation>واژه‌فهرست</translation>
    </message>
    <message>
        <source>Coding</source>
        <translation>کدگذاری</translation>
    </message>
</context>
<context>
    <name>ductus::ExploreTab</name>
    <message>
        <source>Searching</source>
        <translation>در حال جست‌وجو</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>در حال کار…</translation>
    </message>
    <message>
        <source>This cannot be shown</source>
        <translation>نمی‌توان این را نشان داد</translation>
    </message>
</context>
<context>
    <name>ductus::ExportButton</name>
    <message>
        <source>Export</source>
        <translation>برون‌بری</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>تصویر PNG</translation>
    </message>
    <message>
        <source>PDF drawing</source>
        <translation>ترسیم PDF</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>جدول CSV</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
</context>
<context>
    <name>ductus::FigurePanel</name>
    <message>
        <source>Plot</source>
        <translation>نمودار</translation>
    </message>
    <message>
        <source>The plot&apos;s values</source>
        <translation>مقدارهای نمودار</translation>
    </message>
</context>
<context>
    <name>ductus::FilesTab</name>
    <message>
        <source>Original files</source>
        <translation>فایل‌های اصلی</translation>
    </message>
    <message>
        <source>Export the original…</source>
        <translation>برون‌بری اصل…</translation>
    </message>
    <message>
        <source>Imported from %1
SHA-256 %2</source>
        <translation>واردشده از %1
SHA-256 %2</translation>
    </message>
    <message>
        <source>Export the original</source>
        <translation>برون‌بری اصل</translation>
    </message>
    <message>
        <source>Exporting the exhibit</source>
        <translation>در حال برون‌بری مدرک</translation>
    </message>
    <message>
        <source>The original bytes are in %1.</source>
        <translation>بایت‌های اصلی در %1 است.</translation>
    </message>
    <message>
        <source>Metadata…</source>
        <translation>فراداده…</translation>
    </message>
    <message>
        <source>Reading the metadata</source>
        <translation>در حال خواندن فراداده</translation>
    </message>
</context>
<context>
    <name>ductus::FilterBar</name>
    <message>
        <source>Find</source>
        <translation>یافتن</translation>
    </message>
    <message>
        <source>Any role</source>
        <translation>هر نقشی</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>نقش</translation>
    </message>
    <message>
        <source>Sender</source>
        <translation>فرستنده</translation>
    </message>
    <message>
        <source>Recipient</source>
        <translation>گیرنده</translation>
    </message>
    <message>
        <source>From date</source>
        <translation>از تاریخ</translation>
    </message>
    <message>
        <source>To date</source>
        <translation>تا تاریخ</translation>
    </message>
    <message>
        <source>Withdrawn too</source>
        <translation>کنارگذاشته‌ها هم</translation>
    </message>
    <message>
        <source>Show withdrawn documents too</source>
        <translation>نمایش سندهای کنارگذاشته هم</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>نمایش همه</translation>
    </message>
    <message>
        <source>Conversation</source>
        <translation>گفت‌وگو</translation>
    </message>
    <message>
        <source>Find in the messages</source>
        <translation>یافتن در پیام‌ها</translation>
    </message>
    <message>
        <source>Find in texts and details</source>
        <translation>یافتن در متن‌ها و مشخصات</translation>
    </message>
    <message>
        <source>From YYYY-MM-DD hh:mm</source>
        <translation>از YYYY-MM-DD hh:mm</translation>
    </message>
    <message>
        <source>To YYYY-MM-DD hh:mm</source>
        <translation>تا YYYY-MM-DD hh:mm</translation>
    </message>
    <message>
        <source>A year, a month, a day or a time, as the list shows it. A zone such as +02:00 may follow.</source>
        <translation>سال، ماه، روز یا ساعت، همان‌گونه که فهرست نشان می‌دهد. منطقهٔ زمانی مانند ‎+02:00 می‌تواند پس از آن بیاید.</translation>
    </message>
    <message>
        <source>All conversations</source>
        <translation>همهٔ گفت‌وگوها</translation>
    </message>
</context>
<context>
    <name>ductus::FindingsPage</name>
    <message>
        <source>Findings</source>
        <translation>یافته‌ها</translation>
    </message>
    <message>
        <source>Questioned</source>
        <translation>مورد تردید</translation>
    </message>
    <message>
        <source>This model is out of date</source>
        <translation>این مدل کهنه شده است</translation>
    </message>
    <message>
        <source>This is not the case&apos;s primary model. Its findings are logged, and a report made from it says so.</source>
        <translation>این مدل اصلی پرونده نیست. یافته‌هایش ثبت می‌شود و گزارشی که از آن ساخته شود این را می‌گوید.</translation>
    </message>
    <message>
        <source>Attributing the questioned documents</source>
        <translation>در حال انتساب سندهای مورد تردید</translation>
    </message>
    <message>
        <source>No document is questioned</source>
        <translation>هیچ سندی مورد تردید نیست</translation>
    </message>
    <message>
        <source>Import the text whose author is in doubt, or give a document the role “questioned”.</source>
        <translation>متنی را که نویسنده‌اش محل تردید است وارد کنید، یا به سندی نقش «مورد تردید» بدهید.</translation>
    </message>
    <message>
        <source>Weighing the evidence about %1</source>
        <translation>در حال سنجش شواهد دربارهٔ %1</translation>
    </message>
    <message>
        <source>Edit a scratch copy of the text, and watch the ranking follow</source>
        <translation>نسخهٔ چرک‌نویس متن را ویرایش کنید و تغییر رتبه‌بندی را ببینید</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>چه می‌شد اگر</translation>
    </message>
    <message>
        <source>Compare documents…</source>
        <translation>مقایسهٔ سندها…</translation>
    </message>
    <message>
        <source>The known or reference texts have changed since “%1” was trained, so it draws no conclusions. Train it again, or set it aside.</source>
        <translation>متن‌های معلوم یا مرجع پس از آموزش «%1» تغییر کرده‌اند، پس نتیجه‌ای نمی‌گیرد. آن را دوباره آموزش دهید یا کنار بگذارید.</translation>
    </message>
</context>
<context>
    <name>ductus::FormDialog</name>
    <message>
        <source>Cancel</source>
        <translation>لغو</translation>
    </message>
</context>
<context>
    <name>ductus::FormEditor</name>
    <message>
        <source>The case&apos;s primary model</source>
        <translation>مدل اصلی پرونده</translation>
    </message>
    <message>
        <source>Examiner</source>
        <translation>کارشناس</translation>
    </message>
    <message>
        <source>Case reference</source>
        <translation>شمارهٔ پرونده</translation>
    </message>
    <message>
        <source>Qualifications</source>
        <translation>صلاحیت‌ها</translation>
    </message>
    <message>
        <source>Your training and experience in this field.</source>
        <translation>آموزش و تجربهٔ شما در این زمینه.</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>مأموریت</translation>
    </message>
    <message>
        <source>Who instructed you, and what they asked.</source>
        <translation>چه کسی کار را به شما سپرد و چه خواست.</translation>
    </message>
    <message>
        <source>Reference population</source>
        <translation>جمعیت مرجع</translation>
    </message>
    <message>
        <source>Who the reference writers are, and why they are like the people who could have written the documents.</source>
        <translation>نویسندگان مرجع چه کسانی‌اند و چرا به کسانی که ممکن است سندها را نوشته باشند شباهت دارند.</translation>
    </message>
    <message>
        <source>Assumptions</source>
        <translation>فرض‌ها</translation>
    </message>
    <message>
        <source>These concern the known and the questioned texts. The report states any answer but “%1” as a limitation.</source>
        <translation>این‌ها به متن‌های معلوم و مورد تردید مربوط‌اند. گزارش هر پاسخی جز «%1» را محدودیت به شمار می‌آورد.</translation>
    </message>
    <message>
        <source>Grounds: %1</source>
        <translation>مبنا: %1</translation>
    </message>
    <message>
        <source>Grounds</source>
        <translation>مبنا</translation>
    </message>
    <message>
        <source>Other assumptions</source>
        <translation>فرض‌های دیگر</translation>
    </message>
    <message>
        <source>Anything else that you were told or took as given.</source>
        <translation>هر چیز دیگری که به شما گفته شده یا مسلّم گرفته‌اید.</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>یافته‌ها</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>مدل</translation>
    </message>
    <message>
        <source>All questioned documents</source>
        <translation>همهٔ سندهای مورد تردید</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>سندها</translation>
    </message>
    <message>
        <source>Pinned habits</source>
        <translation>عادت‌های سنجاق‌شده</translation>
    </message>
    <message>
        <source>Assume that the author is a candidate</source>
        <translation>فرض شود نویسنده از نامزدهاست</translation>
    </message>
    <message>
        <source>Each ticked document gets a section; of all, the first %1 do. The report still discloses the results that you leave out.</source>
        <translation>هر سند علامت‌خورده یک بخش می‌گیرد؛ اگر همه باشند، %1 سند نخست. گزارش نتایجی را که کنار می‌گذارید همچنان فاش می‌کند.</translation>
    </message>
    <message>
        <source>Opinion</source>
        <translation>نظر</translation>
    </message>
    <message>
        <source>The documents or models have changed since you wrote this, and the report will say so. Read it against the present findings, and edit it to confirm it.</source>
        <translation>سندها یا مدل‌ها پس از نوشتن این متن تغییر کرده‌اند و گزارش این را خواهد گفت. آن را با یافته‌های کنونی بسنجید و برای تأیید ویرایشش کنید.</translation>
    </message>
    <message>
        <source>Your opinion</source>
        <translation>نظر شما</translation>
    </message>
    <message>
        <source>Say how strongly the writing supports one proposition against another, and what would change your view. Who wrote the text is for the court to decide.</source>
        <translation>بگویید نوشته تا چه اندازه از یک گزاره در برابر دیگری پشتیبانی می‌کند و چه چیزی نظر شما را تغییر می‌دهد. اینکه چه کسی متن را نوشته با دادگاه است.</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>قالب</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>کاغذ</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>US Letter</source>
        <translation>لتر آمریکایی</translation>
    </message>
    <message>
        <source>The report is in the language of this window.</source>
        <translation>گزارش به زبان همین پنجره است.</translation>
    </message>
    <message>
        <source>Pseudonyms</source>
        <translation>نام‌های مستعار</translation>
    </message>
    <message>
        <source>Replace names and addresses</source>
        <translation>جایگزینی نام‌ها و نشانی‌ها</translation>
    </message>
    <message>
        <source>Other names to replace</source>
        <translation>نام‌های دیگر برای جایگزینی</translation>
    </message>
    <message>
        <source>One on each line. For a nickname or another spelling, write “Ann Lee = Annie”.</source>
        <translation>در هر سطر یکی. برای لقب یا املای دیگر بنویسید «Ann Lee = Annie».</translation>
    </message>
    <message>
        <source>No model</source>
        <translation>بدون مدل</translation>
    </message>
    <message>
        <source>None is pinned. Pin a habit from any concordance, or from a text.</source>
        <translation>چیزی سنجاق نشده است. عادتی را از یک بافت‌نما یا متن سنجاق کنید.</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>بخش‌ها</translation>
    </message>
    <message>
        <source>Key and remaining words…</source>
        <translation>کلید و واژه‌های مانده…</translation>
    </message>
    <message>
        <source>The case&apos;s people, addresses and paths are replaced, in the texts too. A text can still give its author away, so read the report before you pass it on.</source>
        <translation>افراد، نشانی‌ها و مسیرهای پرونده، در متن‌ها نیز، جایگزین می‌شوند. متن باز هم می‌تواند نویسنده‌اش را لو دهد، پس گزارش را پیش از تحویل بخوانید.</translation>
    </message>
</context>
<context>
    <name>ductus::HabitPanel</name>
    <message>
        <source>Habit</source>
        <translation>عادت</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>برداشتن سنجاق</translation>
    </message>
    <message>
        <source>Uses per 1,000 words</source>
        <translation>کاربرد در هر 1000 واژه</translation>
    </message>
    <message>
        <source>Concordance</source>
        <translation>بافت‌نما</translation>
    </message>
    <message>
        <source>A word, mark or phrase, or /regular expression/</source>
        <translation>واژه، نشانه، عبارت یا /عبارت باقاعده/</translation>
    </message>
    <message>
        <source>CSV concordance</source>
        <translation>بافت‌نمای CSV</translation>
    </message>
    <message>
        <source>Click a word in the text or a bar in a plot, or type a habit and press Enter, to see how often and where each candidate uses it.</source>
        <translation>روی واژه‌ای در متن یا میله‌ای در نمودار کلیک کنید، یا عادتی را بنویسید و Enter بزنید، تا ببینید هر نامزد چند بار و کجا آن را به کار می‌برد.</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>در حال کار…</translation>
    </message>
    <message>
        <source>Counting “%1”</source>
        <translation>در حال شمردن «%1»</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>لغو شد.</translation>
    </message>
    <message>
        <source>Pinned (%L1)</source>
        <translation>سنجاق‌شده (%L1)</translation>
    </message>
    <message>
        <source>Pin…</source>
        <translation>سنجاق…</translation>
    </message>
    <message>
        <source>“%1”: select a row to see only its lines.</source>
        <translation>‏«%1»: ردیفی را برگزینید تا تنها سطرهای آن را ببینید.</translation>
    </message>
    <message>
        <source>The lines are an even sample; the counts are whole.</source>
        <translation>سطرها نمونه‌ای یکنواخت‌اند؛ شمارها کامل‌اند.</translation>
    </message>
    <message>
        <source>Pinned for the report. %1</source>
        <translation>برای گزارش سنجاق شد. %1</translation>
    </message>
    <message>
        <source>Saving the pins</source>
        <translation>در حال ذخیرهٔ سنجاق‌ها</translation>
    </message>
    <message>
        <source>Reading the pins</source>
        <translation>در حال خواندن سنجاق‌ها</translation>
    </message>
    <message>
        <source>Edit note…</source>
        <translation>ویرایش یادداشت…</translation>
    </message>
</context>
<context>
    <name>ductus::HelpWindow</name>
    <message>
        <source>Search the manual</source>
        <translation>جست‌وجو در راهنما</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>فهرست</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>بازگشت</translation>
    </message>
    <message>
        <source>The manual, in English</source>
        <translation>راهنما، به انگلیسی</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>راهنما</translation>
    </message>
</context>
<context>
    <name>ductus::HighlightedText</name>
    <message>
        <source>%1: %2 for its %3 uses</source>
        <translation>‏%1: %2 برای %3 کاربرد آن</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Away %1</source>
        <translation>دورکننده %1</translation>
    </message>
    <message>
        <source>%1 toward</source>
        <translation>%1 نزدیک‌کننده</translation>
    </message>
    <message>
        <source>%1 ± %2</source>
        <translation>%1 ± %2</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Plain below ±%1</source>
        <translation>بی‌رنگ زیر ±%1</translation>
    </message>
</context>
<context>
    <name>ductus::ImportWizard</name>
    <message>
        <source>Import</source>
        <translation>وارد کردن</translation>
    </message>
    <message>
        <source>Files and folders to import</source>
        <translation>فایل‌ها و پوشه‌ها برای وارد کردن</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>لغو</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>پیش‌نمایش</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>افزودن فایل…</translation>
    </message>
    <message>
        <source>Add a folder…</source>
        <translation>افزودن پوشه…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>حذف</translation>
    </message>
    <message>
        <source>Add files</source>
        <translation>افزودن فایل</translation>
    </message>
    <message>
        <source>Add a folder</source>
        <translation>افزودن پوشه</translation>
    </message>
    <message>
        <source>Files and folders</source>
        <translation>فایل‌ها و پوشه‌ها</translation>
    </message>
    <message>
        <source>How to read them</source>
        <translation>شیوهٔ خواندن</translation>
    </message>
    <message>
        <source>Nothing is stored until you press Import.</source>
        <translation>تا «وارد کردن» را نزنید چیزی ذخیره نمی‌شود.</translation>
    </message>
    <message>
        <source>Add files or folders, or drop them here, to see what they would bring.</source>
        <translation>فایل یا پوشه بیفزایید یا اینجا رها کنید تا ببینید چه می‌آورند.</translation>
    </message>
    <message>
        <source>Reading for the preview</source>
        <translation>در حال خواندن برای پیش‌نمایش</translation>
    </message>
    <message>
        <source>Nothing could be read.</source>
        <translation>چیزی خوانده نشد.</translation>
    </message>
    <message>
        <source>A sender is only a claim, so messages come in with no role. Give each sender one afterwards or, if all are from one sender, name the author here.</source>
        <translation>فرستنده تنها یک ادعاست، پس پیام‌ها بدون نقش وارد می‌شوند. سپس به هر فرستنده نقشی بدهید یا اگر همه از یک فرستنده‌اند، نویسنده را اینجا نام ببرید.</translation>
    </message>
    <message>
        <source>%L1 documents have neither a role nor an author. If they are known or reference writing, choose that role now: only then do their folders name their authors.</source>
        <translation>‏%L1 سند نه نقش دارند و نه نویسنده. اگر نوشتهٔ معلوم یا مرجع‌اند، همین حالا آن نقش را برگزینید: تنها در این صورت نام پوشه‌ها نام نویسندگان می‌شود.</translation>
    </message>
    <message>
        <source>Documents: %L1. Files: %L2. Nothing is stored until you press Import.</source>
        <translation>سندها: %L1. فایل‌ها: %L2. تا «وارد کردن» را نزنید چیزی ذخیره نمی‌شود.</translation>
    </message>
    <message>
        <source>With no role: %L1. These are not analysed until you give them one, here or later.</source>
        <translation>بدون نقش: %L1. تا اینجا یا بعداً نقشی به آن‌ها ندهید تحلیل نمی‌شوند.</translation>
    </message>
    <message>
        <source>Nothing could be read. %1</source>
        <translation>چیزی خوانده نشد. %1</translation>
    </message>
    <message>
        <source>Importing</source>
        <translation>در حال وارد کردن</translation>
    </message>
    <message>
        <source>Imported, but not everything</source>
        <translation>وارد شد، اما نه همه</translation>
    </message>
    <message>
        <source>What was skipped</source>
        <translation>آنچه رد شد</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>بستن</translation>
    </message>
    <message>
        <source>Imported, but messages may have been altered</source>
        <translation>وارد شد، اما ممکن است پیام‌ها دست‌کاری شده باشند</translation>
    </message>
</context>
<context>
    <name>ductus::InterruptionBar</name>
    <message>
        <source>Resume</source>
        <translation>ازسرگیری</translation>
    </message>
    <message>
        <source>Discard…</source>
        <translation>دور ریختن…</translation>
    </message>
    <message>
        <source>It can carry on from there.</source>
        <translation>می‌تواند از همان‌جا ادامه یابد.</translation>
    </message>
    <message>
        <source>The known or reference texts have changed since, so it cannot resume.</source>
        <translation>متن‌های معلوم یا مرجع از آن پس تغییر کرده‌اند، پس نمی‌تواند از سر گرفته شود.</translation>
    </message>
    <message>
        <source>It carries on when you start that experiment again.</source>
        <translation>با آغاز دوبارهٔ آن آزمایش ادامه می‌یابد.</translation>
    </message>
    <message>
        <source>The training of &quot;%1&quot; is unfinished, with a checkpoint from %2. %3</source>
        <translation>آموزش «%1» ناتمام است و نقطهٔ بازیابی از %2 دارد. %3</translation>
    </message>
    <message>
        <source>It was begun under earlier rules, so it cannot resume.</source>
        <translation>با قواعد پیشین آغاز شده است، پس نمی‌توان آن را ادامه داد.</translation>
    </message>
</context>
<context>
    <name>ductus::JobTray</name>
    <message>
        <source>Running jobs</source>
        <translation>کارهای در حال اجرا</translation>
    </message>
</context>
<context>
    <name>ductus::JobView</name>
    <message>
        <source>a few seconds left</source>
        <translation>چند ثانیه مانده</translation>
    </message>
    <message>
        <source>about %1 s left</source>
        <translation>حدود %1 ثانیه مانده</translation>
    </message>
    <message>
        <source>about %1 min left</source>
        <translation>حدود %1 دقیقه مانده</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>لغو</translation>
    </message>
    <message>
        <source>Cancel: %1</source>
        <translation>لغو: %1</translation>
    </message>
    <message>
        <source>%1 — %2</source>
        <translation>%1 — %2</translation>
    </message>
    <message>
        <source>stopping…</source>
        <translation>در حال توقف…</translation>
    </message>
</context>
<context>
    <name>ductus::KeywordsTab</name>
    <message>
        <source>Finding keywords</source>
        <translation>در حال یافتن کلیدواژه‌ها</translation>
    </message>
    <message>
        <source>Nothing sets these texts apart</source>
        <translation>چیزی این متن‌ها را متمایز نمی‌کند</translation>
    </message>
    <message>
        <source>Lower the least count, or choose larger sets.</source>
        <translation>کمینهٔ شمار را کم کنید یا مجموعه‌های بزرگ‌تری برگزینید.</translation>
    </message>
    <message>
        <source>Set A</source>
        <translation>مجموعهٔ A</translation>
    </message>
    <message>
        <source>Set B</source>
        <translation>مجموعهٔ B</translation>
    </message>
    <message>
        <source>Rank by</source>
        <translation>رتبه‌بندی بر پایهٔ</translation>
    </message>
    <message>
        <source>Log-likelihood</source>
        <translation>لگاریتم درست‌نمایی</translation>
    </message>
    <message>
        <source>Log ratio</source>
        <translation>لگاریتم نسبت</translation>
    </message>
    <message>
        <source>Zeta</source>
        <translation>زتا</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>موردها</translation>
    </message>
    <message>
        <source>Words and marks</source>
        <translation>واژه‌ها و نشانه‌ها</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>دوتایی‌ها</translation>
    </message>
    <message>
        <source>Triples</source>
        <translation>سه‌تایی‌ها</translation>
    </message>
    <message>
        <source>Least count</source>
        <translation>کمینهٔ شمار</translation>
    </message>
    <message>
        <source>Function words only</source>
        <translation>تنها واژه‌های دستوری</translation>
    </message>
    <message>
        <source>Keywords</source>
        <translation>کلیدواژه‌ها</translation>
    </message>
</context>
<context>
    <name>ductus::Lesson</name>
    <message>
        <source>Trying to disguise a style</source>
        <extracomment>Lesson disguise: title</extracomment>
        <translation>تلاش برای پنهان کردن سبک</translation>
    </message>
    <message>
        <source>Rewrite a note while the model watches. Hiding is one thing, and imitating another.</source>
        <extracomment>Lesson disguise: summary</extracomment>
        <translation>یادداشتی را زیر نگاه مدل بازنویسی کنید. پنهان شدن یک چیز است و تقلید چیزی دیگر.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <extracomment>Lesson disguise, step 1: title</extracomment>
        <translation>نوبت شما</translation>
    </message>
    <message>
        <source>You are Miriam Ashcombe, and you do not want to be found. Edit the note. The colours and the result follow as you type; the sample itself is never changed.</source>
        <extracomment>Lesson disguise, step 1: text</extracomment>
        <translation>شما Miriam Ashcombe هستید و نمی‌خواهید شناخته شوید. یادداشت را ویرایش کنید. رنگ‌ها و نتیجه همراه نوشتن شما تغییر می‌کنند؛ خود نمونه هرگز تغییر نمی‌کند.</translation>
    </message>
    <message>
        <source>How few changes will move her from first place, with the meaning kept?</source>
        <extracomment>Lesson disguise, step 1: question</extracomment>
        <translation>با حفظ معنا، دست‌کم چند تغییر او را از رتبهٔ نخست پایین می‌آورد؟</translation>
    </message>
    <message>
        <source>Give the room five minutes. Start again restores the text. Ask who went for the red words, and who for the sentences.</source>
        <extracomment>Lesson disguise, step 1: notes</extracomment>
        <translation>پنج دقیقه به جمع وقت بدهید. «آغاز دوباره» متن را بازمی‌گرداند. بپرسید چه کسی سراغ واژه‌های قرمز رفت و چه کسی سراغ جمله‌ها.</translation>
    </message>
    <message>
        <source>The obvious words</source>
        <extracomment>Lesson disguise, step 2: title</extracomment>
        <translation>واژه‌های آشکار</translation>
    </message>
    <message>
        <source>What is carrying the score now?</source>
        <extracomment>Lesson disguise, step 2: question</extracomment>
        <translation>اکنون امتیاز بر چه استوار است؟</translation>
    </message>
    <message>
        <source>Imitating a colleague</source>
        <extracomment>Lesson disguise, step 3: title</extracomment>
        <translation>تقلید از یک همکار</translation>
    </message>
    <message>
        <source>What in a real case would make you suspect an imitation?</source>
        <extracomment>Lesson disguise, step 3: question</extracomment>
        <translation>در پرونده‌ای واقعی چه چیزی شما را به تقلید بدگمان می‌کند؟</translation>
    </message>
    <message>
        <source>Reading a highlight</source>
        <extracomment>Lesson highlight: title</extracomment>
        <translation>خواندن رنگ‌آمیزی</translation>
    </message>
    <message>
        <source>What red and blue say about a model, and what they do not say about a writer.</source>
        <extracomment>Lesson highlight: summary</extracomment>
        <translation>قرمز و آبی دربارهٔ مدل چه می‌گویند و دربارهٔ نویسنده چه نمی‌گویند.</translation>
    </message>
    <message>
        <source>Read it first</source>
        <extracomment>Lesson highlight, step 1: title</extracomment>
        <translation>نخست بخوانید</translation>
    </message>
    <message>
        <source>Five colleagues at a museum store have each given twelve notes. This unsigned note is in question. Read it before any model does.</source>
        <extracomment>Lesson highlight, step 1: text</extracomment>
        <translation>پنج همکار در انبار یک موزه هر کدام دوازده یادداشت داده‌اند. این یادداشت بی‌امضا مورد تردید است. پیش از هر مدلی آن را بخوانید.</translation>
    </message>
    <message>
        <source>Which three habits would you look for in the colleagues&apos; own writing?</source>
        <extracomment>Lesson highlight, step 1: question</extracomment>
        <translation>در نوشته‌های خود همکاران دنبال کدام سه عادت می‌گشتید؟</translation>
    </message>
    <message>
        <source>Collect the room&apos;s habits where all can see them. They will be compared with the model&apos;s in the next step. Every text is model-written fiction.</source>
        <extracomment>Lesson highlight, step 1: notes</extracomment>
        <translation>عادت‌های پیشنهادی جمع را جایی بنویسید که همه ببینند. در گام بعد با عادت‌های مدل مقایسه می‌شوند. همهٔ متن‌ها داستانی و نوشتهٔ مدل‌اند.</translation>
    </message>
    <message>
        <source>Red and blue</source>
        <extracomment>Lesson highlight, step 2: title</extracomment>
        <translation>قرمز و آبی</translation>
    </message>
    <message>
        <source>The model gives each candidate a score. Red words raised Miriam Ashcombe&apos;s score and blue words lowered it; the stronger the colour, the larger the push. Point at a word to see its value and all its other uses.</source>
        <extracomment>Lesson highlight, step 2: text</extracomment>
        <translation>مدل به هر نامزد امتیازی می‌دهد. واژه‌های قرمز امتیاز Miriam Ashcombe را بالا برده‌اند و آبی‌ها پایین؛ هرچه رنگ پررنگ‌تر، اثر بیشتر. به واژه‌ای اشاره کنید تا مقدار و دیگر کاربردهایش را ببینید.</translation>
    </message>
    <message>
        <source>Which of your habits are red, and which red words would you never have chosen?</source>
        <extracomment>Lesson highlight, step 2: question</extracomment>
        <translation>کدام عادت‌های شما قرمزند و کدام واژه‌های قرمز را هرگز برنمی‌گزیدید؟</translation>
    </message>
    <message>
        <source>The same text, another candidate</source>
        <extracomment>Lesson highlight, step 3: title</extracomment>
        <translation>همان متن، نامزدی دیگر</translation>
    </message>
    <message>
        <source>Now the colours explain Dean Rudkin&apos;s score. The text has not changed, and neither has the ranking. A colour belongs to a word and a candidate together.</source>
        <extracomment>Lesson highlight, step 3: text</extracomment>
        <translation>اکنون رنگ‌ها امتیاز Dean Rudkin را توضیح می‌دهند. نه متن تغییر کرده و نه رتبه‌بندی. هر رنگ به یک واژه و یک نامزد با هم تعلق دارد.</translation>
    </message>
    <message>
        <source>Some words are still red. Are they evidence that Dean Rudkin wrote the note?</source>
        <extracomment>Lesson highlight, step 3: question</extracomment>
        <translation>برخی واژه‌ها هنوز قرمزند. آیا شاهدی‌اند بر اینکه Dean Rudkin یادداشت را نوشته است؟</translation>
    </message>
    <message>
        <source>Even a candidate who loses has red words. A picture of highlights means nothing unless it says whose score it explains, and how the others did.</source>
        <extracomment>Lesson highlight, step 3: notes</extracomment>
        <translation>حتی نامزد بازنده هم واژه‌های قرمز دارد. تصویر رنگ‌آمیزی بی‌معناست مگر بگوید امتیاز چه کسی را توضیح می‌دهد و دیگران چه نتیجه‌ای گرفته‌اند.</translation>
    </message>
    <message>
        <source>What no colour shows</source>
        <extracomment>Lesson highlight, step 4: title</extracomment>
        <translation>آنچه هیچ رنگی نشان نمی‌دهد</translation>
    </message>
    <message>
        <source>How would you tell a court about evidence that is not on the page?</source>
        <extracomment>Lesson highlight, step 4: question</extracomment>
        <translation>شواهدی را که روی کاغذ نیست چگونه برای دادگاه توضیح می‌دادید؟</translation>
    </message>
    <message>
        <source>A second explainer</source>
        <extracomment>Lesson highlight, step 5: title</extracomment>
        <translation>توضیح‌دهندهٔ دوم</translation>
    </message>
    <message>
        <source>Where the two disagree, which one is wrong?</source>
        <extracomment>Lesson highlight, step 5: question</extracomment>
        <translation>جایی که این دو اختلاف دارند، کدام نادرست است؟</translation>
    </message>
    <message>
        <source>Neither need be. They answer different questions about the same model, and neither describes the writer. Trust most what both find and a concordance confirms.</source>
        <extracomment>Lesson highlight, step 5: notes</extracomment>
        <translation>لزوماً هیچ‌کدام. آن‌ها به پرسش‌های متفاوتی دربارهٔ یک مدل پاسخ می‌دهند و هیچ‌یک نویسنده را توصیف نمی‌کند. بیش از همه به چیزی اعتماد کنید که هر دو می‌یابند و بافت‌نما تأییدش می‌کند.</translation>
    </message>
    <message>
        <source>LIME, sample by sample</source>
        <extracomment>Lesson lime: title</extracomment>
        <translation>‏LIME، نمونه به نمونه</translation>
    </message>
    <message>
        <source>Build an explanation from copies of a text, and see how samples and kernel width change it.</source>
        <extracomment>Lesson lime: summary</extracomment>
        <translation>از رونوشت‌های یک متن توضیحی بسازید و ببینید نمونه‌ها و پهنای هسته چگونه آن را تغییر می‌دهند.</translation>
    </message>
    <message>
        <source>Hide words, and ask again</source>
        <extracomment>Lesson lime, step 1: title</extracomment>
        <translation>واژه‌ها را پنهان کنید و دوباره بپرسید</translation>
    </message>
    <message>
        <source>LIME never looks inside the model. It makes copies of the text with some words hidden, and has the model score each one. The first sample is the whole text. Move the Samples slider one notch at a time.</source>
        <extracomment>Lesson lime, step 1: text</extracomment>
        <translation>‏LIME هرگز درون مدل را نمی‌بیند. رونوشت‌هایی از متن با برخی واژه‌های پنهان می‌سازد و امتیاز هر یک را از مدل می‌گیرد. نمونهٔ نخست کل متن است. لغزندهٔ «نمونه‌ها» را گام‌به‌گام جلو ببرید.</translation>
    </message>
    <message>
        <source>Can you tell from these few rows which word matters most?</source>
        <extracomment>Lesson lime, step 1: question</extracomment>
        <translation>آیا از این چند ردیف می‌توان گفت کدام واژه مهم‌تر است؟</translation>
    </message>
    <message>
        <source>Let the room guess, and keep the guesses. Many words are hidden at once, so no single row shows what one word does.</source>
        <extracomment>Lesson lime, step 1: notes</extracomment>
        <translation>بگذارید جمع حدس بزند و حدس‌ها را نگه دارید. واژه‌های بسیاری با هم پنهان می‌شوند، پس هیچ ردیفی به‌تنهایی اثر یک واژه را نشان نمی‌دهد.</translation>
    </message>
    <message>
        <source>A first, poor fit</source>
        <extracomment>Lesson lime, step 2: title</extracomment>
        <translation>نخستین برازش، ضعیف</translation>
    </message>
    <message>
        <source>LIME now looks for one weight for each word, such that the weights of the words shown add up to about each sample&apos;s score. Here it has fewer samples than words. Press Another seed several times.</source>
        <extracomment>Lesson lime, step 2: text</extracomment>
        <translation>اکنون LIME برای هر واژه وزنی می‌جوید که جمع وزن واژه‌های آشکار نزدیک امتیاز هر نمونه شود. اینجا نمونه‌ها از واژه‌ها کمترند. چند بار «بذر دیگر» را بزنید.</translation>
    </message>
    <message>
        <source>The fit may look good. Why do the colours change from seed to seed?</source>
        <extracomment>Lesson lime, step 2: question</extracomment>
        <translation>شاید برازش خوب به نظر برسد. چرا رنگ‌ها از بذری به بذر دیگر تغییر می‌کنند؟</translation>
    </message>
    <message>
        <source>With more unknowns than samples, many sets of weights fit. Compare the two figures above the text: a good fit does not make an explanation stable.</source>
        <extracomment>Lesson lime, step 2: notes</extracomment>
        <translation>وقتی مجهول‌ها از نمونه‌ها بیشترند، وزن‌های بسیاری جور درمی‌آیند. دو عدد بالای متن را مقایسه کنید: برازش خوب توضیح را پایدار نمی‌کند.</translation>
    </message>
    <message>
        <source>Enough samples</source>
        <extracomment>Lesson lime, step 3: title</extracomment>
        <translation>نمونهٔ کافی</translation>
    </message>
    <message>
        <source>With thousands of samples, two seeds find nearly the same strongest words. Slide the samples down until they no longer do.</source>
        <extracomment>Lesson lime, step 3: text</extracomment>
        <translation>با هزاران نمونه، دو بذر تقریباً همان قوی‌ترین واژه‌ها را می‌یابند. نمونه‌ها را کم کنید تا دیگر چنین نباشد.</translation>
    </message>
    <message>
        <source>What would you say to an expert who shows a LIME picture from a single seed?</source>
        <extracomment>Lesson lime, step 3: question</extracomment>
        <translation>به کارشناسی که تصویر LIME را تنها از یک بذر نشان می‌دهد چه می‌گفتید؟</translation>
    </message>
    <message>
        <source>Ask for the number of samples and the agreement between seeds. Ductus states both with every LIME explanation.</source>
        <extracomment>Lesson lime, step 3: notes</extracomment>
        <translation>شمار نمونه‌ها و توافق میان بذرها را بخواهید. Ductus هر دو را با هر توضیح LIME می‌آورد.</translation>
    </message>
    <message>
        <source>The kernel</source>
        <extracomment>Lesson lime, step 4: title</extracomment>
        <translation>هسته</translation>
    </message>
    <message>
        <source>Samples that are close to the whole text count for more in the fit. The kernel width sets how quickly that weight falls away; Ductus uses 25. Move the Kernel width slider and watch the curve and the colours.</source>
        <extracomment>Lesson lime, step 4: text</extracomment>
        <translation>نمونه‌های نزدیک به کل متن در برازش وزن بیشتری دارند. پهنای هسته سرعت افت این وزن را تعیین می‌کند؛ Ductus از 25 استفاده می‌کند. لغزندهٔ «پهنای هسته» را جابه‌جا کنید و منحنی و رنگ‌ها را ببینید.</translation>
    </message>
    <message>
        <source>The model and the text are unchanged. Who decides which explanation is the true one?</source>
        <extracomment>Lesson lime, step 4: question</extracomment>
        <translation>مدل و متن تغییر نکرده‌اند. چه کسی تعیین می‌کند کدام توضیح درست است؟</translation>
    </message>
    <message>
        <source>A narrow kernel leaves few samples that count; a wide one lets in copies that are nothing like the text. The width is a convention. Fix it before seeing the result, and report it.</source>
        <extracomment>Lesson lime, step 4: notes</extracomment>
        <translation>هستهٔ باریک نمونه‌های اندکی را مؤثر می‌گذارد؛ هستهٔ پهن رونوشت‌هایی را راه می‌دهد که شباهتی به متن ندارند. پهنا قراردادی است. پیش از دیدن نتیجه آن را ثابت کنید و گزارش دهید.</translation>
    </message>
    <message>
        <source>The author who is not on the list</source>
        <extracomment>Lesson outsider: title</extracomment>
        <translation>نویسنده‌ای که در فهرست نیست</translation>
    </message>
    <message>
        <source>Someone always ranks first. See why that names nobody.</source>
        <extracomment>Lesson outsider: summary</extracomment>
        <translation>همیشه کسی نخست می‌شود. ببینید چرا این به معنای نام بردن از کسی نیست.</translation>
    </message>
    <message>
        <source>Someone comes first</source>
        <extracomment>Lesson outsider, step 1: title</extracomment>
        <translation>کسی نخست می‌شود</translation>
    </message>
    <message>
        <source>An explanation for everyone</source>
        <extracomment>Lesson outsider, step 2: title</extracomment>
        <translation>توضیحی برای همه</translation>
    </message>
    <message>
        <source>The explainer accounts for the leader&apos;s score as readily as for a true author&apos;s. Some of the red may look convincing.</source>
        <extracomment>Lesson outsider, step 2: text</extracomment>
        <translation>توضیح‌دهنده امتیاز نفر نخست را به همان آسانی توضیح می‌دهد که امتیاز نویسندهٔ واقعی را. برخی قرمزها شاید قانع‌کننده به نظر برسند.</translation>
    </message>
    <message>
        <source>Could you write a persuasive paragraph against the leader from these words alone?</source>
        <extracomment>Lesson outsider, step 2: question</extracomment>
        <translation>آیا تنها با این واژه‌ها می‌توانستید بندی قانع‌کننده علیه نفر نخست بنویسید؟</translation>
    </message>
    <message>
        <source>Let someone try. An explanation says why the model gave a score. It cannot say that the score is high enough to mean anything.</source>
        <extracomment>Lesson outsider, step 2: notes</extracomment>
        <translation>بگذارید کسی امتحان کند. توضیح می‌گوید چرا مدل امتیازی داده است. نمی‌تواند بگوید آن امتیاز آن‌قدر بالاست که معنایی داشته باشد.</translation>
    </message>
    <message>
        <source>The true author on the list</source>
        <extracomment>Lesson outsider, step 3: title</extracomment>
        <translation>نویسندهٔ واقعی در فهرست</translation>
    </message>
    <message>
        <source>For comparison, Miriam Ashcombe wrote this note, and she is a candidate. Ductus names her. Compare the Score column with the first step&apos;s.</source>
        <extracomment>Lesson outsider, step 3: text</extracomment>
        <translation>برای مقایسه، این یادداشت را Miriam Ashcombe نوشته و او نامزد است. Ductus از او نام می‌برد. ستون «امتیاز» را با گام نخست مقایسه کنید.</translation>
    </message>
    <message>
        <source>What will happen if she is taken off the list?</source>
        <extracomment>Lesson outsider, step 3: question</extracomment>
        <translation>اگر او از فهرست برداشته شود چه می‌شود؟</translation>
    </message>
    <message>
        <source>Take a vote before going on. Unlike a probability, a score can be low for every candidate at once.</source>
        <extracomment>Lesson outsider, step 3: notes</extracomment>
        <translation>پیش از ادامه رأی بگیرید. امتیاز، برخلاف احتمال، می‌تواند هم‌زمان برای همهٔ نامزدها پایین باشد.</translation>
    </message>
    <message>
        <source>The true author taken off</source>
        <extracomment>Lesson outsider, step 4: title</extracomment>
        <translation>نویسندهٔ واقعی بیرون از فهرست</translation>
    </message>
    <message>
        <source>The note is the same, but the model was trained without her. Someone else has to come first. Ductus names nobody.</source>
        <extracomment>Lesson outsider, step 4: text</extracomment>
        <translation>یادداشت همان است، اما مدل بدون او آموزش دیده است. ناچار کس دیگری نخست می‌شود. Ductus از کسی نام نمی‌برد.</translation>
    </message>
    <message>
        <source>How do you know, in a real case, that the list is complete?</source>
        <extracomment>Lesson outsider, step 4: question</extracomment>
        <translation>در پرونده‌ای واقعی از کجا می‌دانید فهرست کامل است؟</translation>
    </message>
    <message>
        <source>Usually you do not. Ductus learns what an outsider looks like by leaving out each candidate in turn. That test can fail too: the Validation page says how often outsiders were named.</source>
        <extracomment>Lesson outsider, step 4: notes</extracomment>
        <translation>معمولاً نمی‌دانید. Ductus با کنار گذاشتن نوبتی هر نامزد می‌آموزد فرد بیرونی چگونه است. این آزمون هم ممکن است خطا کند: صفحهٔ «اعتبارسنجی» می‌گوید چند بار برای افراد بیرونی نامی داده شده است.</translation>
    </message>
    <message>
        <source>Shapley values on three words</source>
        <extracomment>Lesson shapley: title</extracomment>
        <translation>مقدارهای شپلی برای سه واژه</translation>
    </message>
    <message>
        <source>Share a score fairly among three words, with every sum in view.</source>
        <extracomment>Lesson shapley: summary</extracomment>
        <translation>امتیازی را منصفانه میان سه واژه بخش کنید، با همهٔ محاسبه‌ها پیش چشم.</translation>
    </message>
    <message>
        <source>Eight texts</source>
        <extracomment>Lesson shapley, step 1: title</extracomment>
        <translation>هشت متن</translation>
    </message>
    <message>
        <source>Three words can be shown or hidden in eight ways. The model has scored all eight for Miriam Ashcombe.</source>
        <extracomment>Lesson shapley, step 1: text</extracomment>
        <translation>سه واژه را به هشت شیوه می‌توان آشکار یا پنهان کرد. مدل هر هشت را برای Miriam Ashcombe امتیاز داده است.</translation>
    </message>
    <message>
        <source>How much does &quot;shall&quot; add? Find two pairs of rows that differ only in that word.</source>
        <extracomment>Lesson shapley, step 1: question</extracomment>
        <translation>‏«shall» چقدر می‌افزاید؟ دو جفت ردیف بیابید که تنها در این واژه تفاوت دارند.</translation>
    </message>
    <message>
        <source>Let two people work out different pairs. What a word adds may depend on its company, because the model also sees sequences and scales each text by its length.</source>
        <extracomment>Lesson shapley, step 1: notes</extracomment>
        <translation>بگذارید دو نفر جفت‌های متفاوتی را حساب کنند. سهم یک واژه ممکن است به همراهانش بستگی داشته باشد، چون مدل دنباله‌ها را هم می‌بیند و هر متن را با طولش مقیاس می‌کند.</translation>
    </message>
    <message>
        <source>Six orders</source>
        <extracomment>Lesson shapley, step 2: title</extracomment>
        <translation>شش ترتیب</translation>
    </message>
    <message>
        <source>Show the words one by one, and credit each with the change in the score. Three words have six orders. A word&apos;s Shapley value is the mean of its six credits.</source>
        <extracomment>Lesson shapley, step 2: text</extracomment>
        <translation>واژه‌ها را یکی‌یکی آشکار کنید و تغییر امتیاز را به حساب هر یک بگذارید. سه واژه شش ترتیب دارند. مقدار شپلی هر واژه میانگین شش سهم آن است.</translation>
    </message>
    <message>
        <source>Check one row against the Subsets tab. Why do all rows have the same total?</source>
        <extracomment>Lesson shapley, step 2: question</extracomment>
        <translation>یک ردیف را با زبانهٔ «زیرمجموعه‌ها» بسنجید. چرا جمع همهٔ ردیف‌ها یکسان است؟</translation>
    </message>
    <message>
        <source>Every order leads from no words to all three. Taking the mean over the orders treats the words alike, so none gains by standing first.</source>
        <extracomment>Lesson shapley, step 2: notes</extracomment>
        <translation>هر ترتیب از هیچ واژه به هر سه می‌رسد. میانگین‌گیری روی ترتیب‌ها با واژه‌ها یکسان رفتار می‌کند، پس هیچ‌کدام از نخست بودن سود نمی‌برد.</translation>
    </message>
    <message>
        <source>The values add up</source>
        <extracomment>Lesson shapley, step 3: title</extracomment>
        <translation>جمع مقدارها درست درمی‌آید</translation>
    </message>
    <message>
        <source>The three values lead exactly from the score with every word hidden to the score of the whole text. Type two to four words of your own, and everything is worked out again.</source>
        <extracomment>Lesson shapley, step 3: text</extracomment>
        <translation>این سه مقدار دقیقاً از امتیاز با همهٔ واژه‌های پنهان به امتیاز کل متن می‌رسند. دو تا چهار واژه از خودتان بنویسید تا همه‌چیز دوباره حساب شود.</translation>
    </message>
    <message>
        <source>A note has 150 different words. How many subsets would it need?</source>
        <extracomment>Lesson shapley, step 3: question</extracomment>
        <translation>یادداشتی 150 واژهٔ متفاوت دارد. چند زیرمجموعه لازم دارد؟</translation>
    </message>
    <message>
        <source>More than could ever be scored. So Ductus samples the orders or, for a linear model, gets exact values from its weights. Those start from the average known text and not from an empty one, so they differ from the values here.</source>
        <extracomment>Lesson shapley, step 3: notes</extracomment>
        <translation>بیش از آنکه هرگز بتوان امتیاز داد. پس Ductus از ترتیب‌ها نمونه می‌گیرد یا در مدل خطی مقدارهای دقیق را از وزن‌ها به دست می‌آورد. آن‌ها از متن معلومِ میانگین آغاز می‌شوند نه از متن تهی، پس با مقدارهای اینجا تفاوت دارند.</translation>
    </message>
    <message>
        <source>Right for the wrong reason</source>
        <extracomment>Lesson wrong-reason: title</extracomment>
        <translation>درست به دلیل نادرست</translation>
    </message>
    <message>
        <source>A model learns a signature, and another learns a topic. Neither has learnt a style.</source>
        <extracomment>Lesson wrong-reason: summary</extracomment>
        <translation>یک مدل امضا را می‌آموزد و دیگری موضوع را. هیچ‌کدام سبک را نیاموخته است.</translation>
    </message>
    <message>
        <source>The right answer</source>
        <extracomment>Lesson wrong-reason, step 1: title</extracomment>
        <translation>پاسخ درست</translation>
    </message>
    <message>
        <source>In this copy of the museum case, Dean Rudkin signs every note. He wrote this one too, and the model ranks him first.</source>
        <extracomment>Lesson wrong-reason, step 1: text</extracomment>
        <translation>در این نسخه از پروندهٔ موزه، Dean Rudkin همهٔ یادداشت‌ها را امضا می‌کند. این یکی را هم او نوشته و مدل او را نخست می‌گذارد.</translation>
    </message>
    <message>
        <source>The answer is right. Would you rely on the model? Look at where the red is.</source>
        <extracomment>Lesson wrong-reason, step 1: question</extracomment>
        <translation>پاسخ درست است. آیا به مدل تکیه می‌کردید؟ ببینید قرمز کجاست.</translation>
    </message>
    <message>
        <source>The signature is among the strongest pushes. A test of accuracy would never reveal this, because the test texts are signed as well.</source>
        <extracomment>Lesson wrong-reason, step 1: notes</extracomment>
        <translation>امضا از قوی‌ترین اثرهاست. آزمون درستی هرگز این را آشکار نمی‌کرد، چون متن‌های آزمون هم امضا دارند.</translation>
    </message>
    <message>
        <source>Anyone can type a signature</source>
        <extracomment>Lesson wrong-reason, step 2: title</extracomment>
        <translation>هر کسی می‌تواند امضا را تایپ کند</translation>
    </message>
    <message>
        <source>Somebody else wrote this note and put Dean Rudkin&apos;s signature under it. He ranks first again. Delete the signature and watch the ranking.</source>
        <extracomment>Lesson wrong-reason, step 2: text</extracomment>
        <translation>کس دیگری این یادداشت را نوشته و امضای Dean Rudkin را زیرش گذاشته است. او باز نخست می‌شود. امضا را پاک کنید و رتبه‌بندی را ببینید.</translation>
    </message>
    <message>
        <source>What has this model really learnt to recognise?</source>
        <extracomment>Lesson wrong-reason, step 2: question</extracomment>
        <translation>این مدل در واقع شناختن چه چیزی را آموخته است؟</translation>
    </message>
    <message>
        <source>Screening finds it</source>
        <extracomment>Lesson wrong-reason, step 3: title</extracomment>
        <translation>غربالگری آن را می‌یابد</translation>
    </message>
    <message>
        <source>Ductus screens a case before it trains a model. It looks for candidates&apos; names and repeated sign-offs, among other things, and offers to exclude them.</source>
        <extracomment>Lesson wrong-reason, step 3: text</extracomment>
        <translation>‏Ductus پیش از آموزش مدل، پرونده را غربال می‌کند. از جمله دنبال نام نامزدها و پایان‌بندی‌های تکراری می‌گردد و پیشنهاد می‌کند مستثنا شوند.</translation>
    </message>
    <message>
        <source>What else in real mail identifies a sender without being their style?</source>
        <extracomment>Lesson wrong-reason, step 3: question</extracomment>
        <translation>در نامه‌های واقعی چه چیز دیگری فرستنده را مشخص می‌کند بی‌آنکه سبک او باشد؟</translation>
    </message>
    <message>
        <source>Disclaimers, quoted replies, templates and a telephone&apos;s automatic footer. Import already excludes the signature blocks that it recognises; this lesson added the signature afterwards.</source>
        <extracomment>Lesson wrong-reason, step 3: notes</extracomment>
        <translation>متن‌های سلب مسئولیت، پاسخ‌های نقل‌شده، الگوها و پانویس خودکار تلفن. هنگام وارد کردن، امضاهای شناخته‌شده مستثنا می‌شوند؛ این درس امضا را پس از آن افزوده است.</translation>
    </message>
    <message>
        <source>With the signature excluded</source>
        <extracomment>Lesson wrong-reason, step 4: title</extracomment>
        <translation>با امضای مستثنا</translation>
    </message>
    <message>
        <source>The remedies are applied and the model is trained again. Grey text is left out. Too little remains to name anyone.</source>
        <extracomment>Lesson wrong-reason, step 4: text</extracomment>
        <translation>چاره‌ها اعمال شده و مدل دوباره آموزش دیده است. متن خاکستری کنار گذاشته می‌شود. آنچه مانده برای نام بردن از کسی بسیار کم است.</translation>
    </message>
    <message>
        <source>Is no answer worse than the confident first place of two steps ago?</source>
        <extracomment>Lesson wrong-reason, step 4: question</extracomment>
        <translation>آیا بی‌پاسخی از رتبهٔ نخستِ مطمئنِ دو گام پیش بدتر است؟</translation>
    </message>
    <message>
        <source>The evidence is unchanged: an exclusion is visible and can be taken back. The model has lost its shortcut.</source>
        <extracomment>Lesson wrong-reason, step 4: notes</extracomment>
        <translation>شواهد تغییر نکرده‌اند: استثنا دیده می‌شود و برگشت‌پذیر است. مدل میان‌برش را از دست داده است.</translation>
    </message>
    <message>
        <source>A topic instead of a style</source>
        <extracomment>Lesson wrong-reason, step 5: title</extracomment>
        <translation>موضوع به‌جای سبک</translation>
    </message>
    <message>
        <source>A new case. Imogen Hale writes only about bees, Tobias Crewe about a boat and Wanda Pryce about a choir. Tobias Crewe wrote this note about the hives, but Imogen Hale ranks first.</source>
        <extracomment>Lesson wrong-reason, step 5: text</extracomment>
        <translation>پرونده‌ای تازه. Imogen Hale تنها دربارهٔ زنبورها می‌نویسد، Tobias Crewe دربارهٔ یک قایق و Wanda Pryce دربارهٔ یک گروه کر. این یادداشت دربارهٔ کندوها را Tobias Crewe نوشته، اما Imogen Hale نخست می‌شود.</translation>
    </message>
    <message>
        <source>If Imogen Hale had written it, would you have noticed anything wrong?</source>
        <extracomment>Lesson wrong-reason, step 5: question</extracomment>
        <translation>اگر Imogen Hale آن را نوشته بود، متوجه اشکالی می‌شدید؟</translation>
    </message>
    <message>
        <source>The red words are the subject of the note. On her own notes the model would be right for this same wrong reason, and validation cannot tell, because each writer keeps to one subject.</source>
        <extracomment>Lesson wrong-reason, step 5: notes</extracomment>
        <translation>واژه‌های قرمز موضوع یادداشت‌اند. مدل در یادداشت‌های خود او به همین دلیل نادرست پاسخ درست می‌داد و اعتبارسنجی نمی‌تواند تشخیص دهد، چون هر نویسنده به یک موضوع می‌پردازد.</translation>
    </message>
    <message>
        <source>With the topic masked</source>
        <extracomment>Lesson wrong-reason, step 6: title</extracomment>
        <translation>با موضوع پوشانده</translation>
    </message>
    <message>
        <source>This model sees function words and punctuation, and only the part of speech of every other word. Tobias Crewe now ranks first.</source>
        <extracomment>Lesson wrong-reason, step 6: text</extracomment>
        <translation>این مدل واژه‌های دستوری و نشانه‌گذاری را می‌بیند و از دیگر واژه‌ها تنها مقولهٔ دستوری را. اکنون Tobias Crewe نخست است.</translation>
    </message>
    <message>
        <source>What known writing would you ask the investigators for?</source>
        <extracomment>Lesson wrong-reason, step 6: question</extracomment>
        <translation>چه نوشته‌های معلومی از بازپرسان می‌خواستید؟</translation>
    </message>
    <message>
        <source>Writing by every candidate on the same subject, or on many. Ductus repeats each finding with topic words masked, and names nobody if the two point different ways.</source>
        <extracomment>Lesson wrong-reason, step 6: notes</extracomment>
        <translation>نوشتهٔ همهٔ نامزدها دربارهٔ یک موضوع، یا موضوع‌های بسیار. Ductus هر یافته را با واژه‌های موضوعیِ پوشانده تکرار می‌کند و اگر این دو به دو سو اشاره کنند از کسی نام نمی‌برد.</translation>
    </message>
    <message>
        <source>Here the showy habits are gone: shall, whilst, amongst, upon, however, moreover, therefore, although and the semicolon. She still ranks first by far, but the note now fits her own writing too little for Ductus to name her.</source>
        <extracomment>Lesson disguise, step 2: text</extracomment>
        <translation>اینجا عادت‌های چشمگیر حذف شده‌اند: shall، whilst، amongst، upon، however، moreover، therefore، although و نقطه‌ویرگول. او همچنان با فاصلهٔ زیاد نخست است، اما یادداشت دیگر آن‌قدر با نوشته‌های خودش همخوان نیست که Ductus از او نام ببرد.</translation>
    </message>
    <message>
        <source>Her way of writing dates, and many small, ordinary choices that writers seldom notice. A light disguise can cost a name without moving first place, so a finding with no name clears nobody.</source>
        <extracomment>Lesson disguise, step 2: notes</extracomment>
        <translation>شیوهٔ او در نوشتن تاریخ، و انتخاب‌های کوچک و عادیِ بسیاری که نویسندگان کمتر متوجهشان می‌شوند. اندکی پنهان‌کاری می‌تواند بی‌آنکه رتبهٔ نخست را تغییر دهد مانع نام بردن شود؛ پس یافتهٔ بدون نام کسی را تبرئه نمی‌کند.</translation>
    </message>
    <message>
        <source>The same message has been rewritten throughout in Dean Rudkin&apos;s manner: short sentences, contractions, digits. He now ranks first, and Ductus names him, wrongly.</source>
        <extracomment>Lesson disguise, step 3: text</extracomment>
        <translation>همان پیام سراسر به شیوهٔ Dean Rudkin بازنویسی شده است: جمله‌های کوتاه، صورت‌های مخفف، رقم‌ها. اکنون او در رتبهٔ نخست است و Ductus به‌اشتباه از او نام می‌برد.</translation>
    </message>
    <message>
        <source>A thorough imitation can mislead any method here, and Ductus notices one only if it is overdone. Its validation covers only people who write as they usually do. Say so whenever the writer had a motive and a model to copy.</source>
        <extracomment>Lesson disguise, step 3: notes</extracomment>
        <translation>تقلید دقیق می‌تواند هر روشی را در اینجا گمراه کند و Ductus تنها وقتی متوجه آن می‌شود که اغراق‌آمیز باشد. اعتبارسنجی تنها کسانی را پوشش می‌دهد که مانند همیشه می‌نویسند. هرگاه نویسنده انگیزه و سرمشقی داشته، این را بگویید.</translation>
    </message>
    <message>
        <source>Both &quot;however&quot; and &quot;December&quot; are among the strongest pushes. One is a habit; the other shows that a model also picks up accidents of its training texts.</source>
        <extracomment>Lesson highlight, step 2: notes</extracomment>
        <translation>هم «however» و هم «December» از قوی‌ترین اثرهایند. یکی عادت است؛ دیگری نشان می‌دهد مدل تصادف‌های متن‌های آموزشی را هم می‌آموزد.</translation>
    </message>
    <message>
        <source>Dean Rudkin&apos;s score also depends on habits of his that the text lacks, and these have no place to be coloured. The plot adds up all pushes by family, the absent habits among them.</source>
        <extracomment>Lesson highlight, step 4: text</extracomment>
        <translation>امتیاز Dean Rudkin به عادت‌هایی از او هم که در متن نیستند بستگی دارد و این‌ها جایی برای رنگ شدن ندارند. نمودار همهٔ اثرها، از جمله عادت‌های غایب، را بر پایهٔ خانواده جمع می‌زند.</translation>
    </message>
    <message>
        <source>Read out the share that absent habits carry, under the plot on the Words tab. They count against him more than any word does. Highlights are only part of the account.</source>
        <extracomment>Lesson highlight, step 4: notes</extracomment>
        <translation>سهم عادت‌های غایب را که زیر نمودار در زبانهٔ «واژه‌ها» آمده بلند بخوانید. این‌ها بیش از هر واژه‌ای امتیاز او را پایین می‌آورند. رنگ‌آمیزی تنها بخشی از ماجراست.</translation>
    </message>
    <message>
        <source>These colours come from LIME, which hides words at random and watches the score. The earlier ones came from SHAP, which takes the model apart. Compare them with the second step, which also explains Miriam Ashcombe&apos;s score.</source>
        <extracomment>Lesson highlight, step 5: text</extracomment>
        <translation>این رنگ‌ها از LIME است که واژه‌ها را تصادفی پنهان می‌کند و امتیاز را می‌پاید. رنگ‌های پیشین از SHAP بود که مدل را تجزیه می‌کند. آن‌ها را با گام دوم مقایسه کنید که آن هم امتیاز Miriam Ashcombe را توضیح می‌دهد.</translation>
    </message>
    <message>
        <source>A sixth person wrote this note. None of the five candidates did, but one of them must come first.</source>
        <extracomment>Lesson outsider, step 1: text</extracomment>
        <translation>این یادداشت را نفر ششمی نوشته است. هیچ‌یک از پنج نامزد ننوشته، اما یکی از آنان ناگزیر نخست می‌شود.</translation>
    </message>
    <message>
        <source>The leader is innocent. What could first place do to them in a police report?</source>
        <extracomment>Lesson outsider, step 1: question</extracomment>
        <translation>نفر نخست بی‌گناه است. رتبهٔ نخست در گزارش پلیس چه بر سرش می‌آورد؟</translation>
    </message>
    <message>
        <source>A ranking only puts the list in order. Ductus asks separately whether anyone fits well enough. Here it names nobody, and so it gives nobody a percentage.</source>
        <extracomment>Lesson outsider, step 1: notes</extracomment>
        <translation>رتبه‌بندی تنها فهرست را مرتب می‌کند. Ductus جداگانه می‌پرسد آیا کسی به‌اندازهٔ کافی همخوان است. اینجا از کسی نام نمی‌برد و از این رو به کسی درصدی نمی‌دهد.</translation>
    </message>
    <message>
        <source>It recognises a line that anyone can copy. The Ranking tab shows what is left without it.</source>
        <extracomment>Lesson wrong-reason, step 2: notes</extracomment>
        <translation>سطری را می‌شناسد که هر کس می‌تواند رونویسی کند. زبانهٔ «رتبه‌بندی» نشان می‌دهد بدون آن چه می‌ماند.</translation>
    </message>
    <message>
        <source>The wrong population, and the forger</source>
        <extracomment>Lesson population: title</extracomment>
        <translation>جمعیت نادرست، و جاعل</translation>
    </message>
    <message>
        <source>Two ways in which a sound calculation points to an innocent person.</source>
        <extracomment>Lesson population: summary</extracomment>
        <translation>دو راهی که محاسبه‌ای درست به فردی بی‌گناه اشاره می‌کند.</translation>
    </message>
    <message>
        <source>An innocent suspect</source>
        <extracomment>Lesson population, step 1: title</extracomment>
        <translation>مظنونی بی‌گناه</translation>
    </message>
    <message>
        <source>A curator from the museum wrote this note. Miriam Ashcombe is the only suspect, and her four colleagues at the store are the reference population. The ratio is as high as the case allows, and Ductus names her, wrongly.</source>
        <extracomment>Lesson population, step 1: text</extracomment>
        <translation>این یادداشت را یکی از موزه‌داران نوشته است. Miriam Ashcombe تنها مظنون است و چهار همکارش در انبار جمعیت مرجع‌اند. نسبت به بالاترین حدی که پرونده اجازه می‌دهد می‌رسد و Ductus به‌نادرست از او نام می‌برد.</translation>
    </message>
    <message>
        <source>No step of the calculation is faulty. What is?</source>
        <extracomment>Lesson population, step 1: question</extracomment>
        <translation>هیچ گامی از محاسبه ایراد ندارد. پس ایراد کجاست؟</translation>
    </message>
    <message>
        <source>The alternative. The ratio says that the note is more like her than like her colleagues, which is true. Nobody in the case writes as the curators do, so nothing in it can show the mistake.</source>
        <extracomment>Lesson population, step 1: notes</extracomment>
        <translation>در گزارهٔ جایگزین. نسبت می‌گوید یادداشت به او شبیه‌تر است تا به همکارانش، و این درست است. هیچ‌کس در پرونده مانند موزه‌داران نمی‌نویسد، پس چیزی در آن نمی‌تواند اشتباه را نشان دهد.</translation>
    </message>
    <message>
        <source>What looked like her</source>
        <extracomment>Lesson population, step 2: title</extracomment>
        <translation>آنچه به او می‌مانست</translation>
    </message>
    <message>
        <source>These are the words that push toward her. They belong to careful, formal English, and she is the only one at the store who writes it.</source>
        <extracomment>Lesson population, step 2: text</extracomment>
        <translation>این‌ها واژه‌هایی‌اند که به سوی او می‌رانند. به انگلیسی سنجیده و رسمی تعلق دارند، و در انبار تنها او چنین می‌نویسد.</translation>
    </message>
    <message>
        <source>Which of these habits would be rare among curators, solicitors or retired teachers?</source>
        <extracomment>Lesson population, step 2: question</extracomment>
        <translation>کدام‌یک از این عادت‌ها میان موزه‌داران، وکیلان یا آموزگاران بازنشسته کمیاب است؟</translation>
    </message>
    <message>
        <source>Hardly any. Evidence needs both similarity and rarity, and rarity depends wholly on who is counted. A register that a whole profession shares can pass for one person.</source>
        <extracomment>Lesson population, step 2: notes</extracomment>
        <translation>تقریباً هیچ‌کدام. شواهد هم به شباهت نیاز دارد و هم به کمیابی، و کمیابی یکسره به این بستگی دارد که چه کسانی شمرده شوند. سیاقی که میان اهل یک حرفه مشترک است می‌تواند سبک یک نفر پنداشته شود.</translation>
    </message>
    <message>
        <source>A population that fits</source>
        <extracomment>Lesson population, step 3: title</extracomment>
        <translation>جمعیتی مناسب</translation>
    </message>
    <message>
        <source>The note and the suspect are the same, but the reference writers are now six other curators. Among them Ductus cannot reliably pick out even her known notes, so it gives no ratio and names nobody.</source>
        <extracomment>Lesson population, step 3: text</extracomment>
        <translation>یادداشت و مظنون همان‌اند، اما نویسندگان مرجع اکنون شش موزه‌دار دیگرند. Ductus در میان آنان حتی یادداشت‌های معلوم او را هم با اطمینان بازنمی‌شناسد، پس نسبتی نمی‌دهد و از کسی نام نمی‌برد.</translation>
    </message>
    <message>
        <source>The first result was more useful to the police. Which would you rather defend?</source>
        <extracomment>Lesson population, step 3: question</extracomment>
        <translation>نتیجهٔ نخست برای پلیس سودمندتر بود. ترجیح می‌دهید از کدام دفاع کنید؟</translation>
    </message>
    <message>
        <source>Choose the population from the circumstances, before any result is seen: who else could have written this? Ductus sets aside reference texts of another language or genre. It cannot know that they are by the wrong people.</source>
        <extracomment>Lesson population, step 3: notes</extracomment>
        <translation>جمعیت را پیش از دیدن هر نتیجه‌ای و بر پایهٔ اوضاع پرونده برگزینید: چه کس دیگری می‌توانست این را نوشته باشد؟ Ductus متن‌های مرجع با زبان یا گونهٔ دیگر را کنار می‌گذارد، اما نمی‌تواند بداند که از افراد نامناسبی هستند.</translation>
    </message>
    <message>
        <source>A forger</source>
        <extracomment>Lesson population, step 4: title</extracomment>
        <translation>یک جاعل</translation>
    </message>
    <message>
        <source>Now the curator wants Dean Rudkin blamed, and has read his notes. The findings support him as strongly as the case allows. Edit the note to see how much of the act is needed.</source>
        <extracomment>Lesson population, step 4: text</extracomment>
        <translation>اکنون موزه‌دار می‌خواهد گناه به گردن Dean Rudkin بیفتد و یادداشت‌های او را خوانده است. یافته‌ها تا جایی که پرونده اجازه می‌دهد از نویسندگی او پشتیبانی می‌کنند. یادداشت را ویرایش کنید تا ببینید چه اندازه تقلید لازم است.</translation>
    </message>
    <message>
        <source>Is the forger covered by either proposition?</source>
        <extracomment>Lesson population, step 4: question</extracomment>
        <translation>آیا هیچ‌یک از دو گزاره جاعل را در بر می‌گیرد؟</translation>
    </message>
    <message>
        <source>No. “Someone else” means someone who writes as they usually do. If the defence says that he was framed, this ratio does not answer it, and more reference writers would not help.</source>
        <extracomment>Lesson population, step 4: notes</extracomment>
        <translation>نه. «کس دیگر» یعنی کسی که به شیوهٔ همیشگی خود می‌نویسد. اگر وکیل مدافع بگوید برای او پاپوش دوخته‌اند، این نسبت پاسخش را نمی‌دهد و نویسندگان مرجع بیشتر هم کمکی نمی‌کند.</translation>
    </message>
    <message>
        <source>A forger who tries too hard</source>
        <extracomment>Lesson population, step 5: title</extracomment>
        <translation>جاعلی که زیاده‌روی می‌کند</translation>
    </message>
    <message>
        <source>This time the curator aims at Miriam Ashcombe, and packs in every habit of hers. The note is more like her than her own notes are, and Ductus withholds the ratio. Take some of the habits out until it is fooled again.</source>
        <extracomment>Lesson population, step 5: text</extracomment>
        <translation>این بار موزه‌دار Miriam Ashcombe را نشانه می‌گیرد و همهٔ عادت‌های او را در متن می‌گنجاند. یادداشت از یادداشت‌های خود او هم به او شبیه‌تر است و Ductus از دادن نسبت خودداری می‌کند. چند عادت را بردارید تا دوباره فریب بخورد.</translation>
    </message>
    <message>
        <source>The clumsy forgery was caught and the moderate one was not. What does that mean for your report?</source>
        <extracomment>Lesson population, step 5: question</extracomment>
        <translation>جعل ناشیانه آشکار شد و جعل میانه‌رو نه. این برای گزارش شما چه معنایی دارد؟</translation>
    </message>
    <message>
        <source>A result with no warning is no evidence against forgery. Ask who had a motive and her writing to copy, and say in the report that style cannot tell a writer from a good imitator.</source>
        <extracomment>Lesson population, step 5: notes</extracomment>
        <translation>نتیجهٔ بی‌هشدار شاهدی بر نبودِ جعل نیست. بپرسید چه کسی انگیزه داشت و نوشته‌های او را برای تقلید در دست داشت، و در گزارش بگویید که سبک نمی‌تواند نویسنده را از مقلدی ماهر بازشناسد.</translation>
    </message>
    <message>
        <source>What a likelihood ratio means</source>
        <extracomment>Lesson ratio: title</extracomment>
        <translation>معنای نسبت درست‌نمایی</translation>
    </message>
    <message>
        <source>Two propositions, one number, and the mistakes that are made with it in court.</source>
        <extracomment>Lesson ratio: summary</extracomment>
        <translation>دو گزاره، یک عدد، و اشتباه‌هایی که در دادگاه با آن می‌کنند.</translation>
    </message>
    <message>
        <source>Two propositions</source>
        <extracomment>Lesson ratio, step 1: title</extracomment>
        <translation>دو گزاره</translation>
    </message>
    <message>
        <source>A likelihood ratio compares two explanations of the same findings: that Miriam Ashcombe wrote this note, or that someone else did. Above 1 it favours the first, and below 1 the second.</source>
        <extracomment>Lesson ratio, step 1: text</extracomment>
        <translation>نسبت درست‌نمایی دو توضیح را برای یافته‌های یکسان می‌سنجد: اینکه Miriam Ashcombe این یادداشت را نوشته است، یا کس دیگری. بالای 1 به سود اولی است و زیر 1 به سود دومی.</translation>
    </message>
    <message>
        <source>Who is “someone else” here? Would the ratio be the same against her sister, or against anyone in the country?</source>
        <extracomment>Lesson ratio, step 1: question</extracomment>
        <translation>«کس دیگر» در اینجا کیست؟ آیا نسبت در برابر خواهرش، یا در برابر هر کسی در کشور، همین می‌بود؟</translation>
    </message>
    <message>
        <source>It would not. A ratio holds only for its two propositions, so both are stated every time. The alternative should be what the defence would say.</source>
        <extracomment>Lesson ratio, step 1: notes</extracomment>
        <translation>نه. هر نسبت تنها برای دو گزارهٔ خودش معتبر است، پس هر بار هر دو بیان می‌شوند. گزارهٔ جایگزین باید همان باشد که وکیل مدافع می‌گفت.</translation>
    </message>
    <message>
        <source>Evidence can point away</source>
        <extracomment>Lesson ratio, step 2: title</extracomment>
        <translation>شواهد می‌تواند به سوی دیگر اشاره کند</translation>
    </message>
    <message>
        <source>A sixth person wrote this note. The propositions are the same, and now the findings are more probable if someone else wrote it.</source>
        <extracomment>Lesson ratio, step 2: text</extracomment>
        <translation>این یادداشت را فرد ششمی نوشته است. گزاره‌ها همان‌اند، و اکنون یافته‌ها محتمل‌ترند اگر کس دیگری آن را نوشته باشد.</translation>
    </message>
    <message>
        <source>Does this clear her?</source>
        <extracomment>Lesson ratio, step 2: question</extracomment>
        <translation>آیا این او را تبرئه می‌کند؟</translation>
    </message>
    <message>
        <source>It supports her, and only weakly. A ratio of 1/5 is exactly as strong as a ratio of 5, in the other direction. It must be reported just as readily.</source>
        <extracomment>Lesson ratio, step 2: notes</extracomment>
        <translation>به سود اوست، آن هم به‌طور ضعیف. نسبت 1/5 درست به قوت نسبت 5 است، در جهت مخالف. باید آن را با همان آمادگی گزارش کرد.</translation>
    </message>
    <message>
        <source>Evidence can say nothing</source>
        <extracomment>Lesson ratio, step 3: title</extracomment>
        <translation>شواهد می‌تواند چیزی نگوید</translation>
    </message>
    <message>
        <source>Dean Rudkin wrote these twelve words. They are about as probable from her as from anyone else, so the ratio is near 1. Type more, in her manner or in his, and watch it move.</source>
        <extracomment>Lesson ratio, step 3: text</extracomment>
        <translation>این دوازده واژه را Dean Rudkin نوشته است. احتمال آمدنشان از آن خانم تقریباً همان‌قدر است که از هر کس دیگر، پس نسبت نزدیک 1 است. به شیوهٔ یکی از این دو بیشتر بنویسید و تغییرش را ببینید.</translation>
    </message>
    <message>
        <source>Is “no support for either” the same as “she did not write it”?</source>
        <extracomment>Lesson ratio, step 3: question</extracomment>
        <translation>آیا «پشتیبانی از هیچ‌کدام» همان «او آن را ننوشته است» است؟</translation>
    </message>
    <message>
        <source>No. A ratio of 1 leaves the court exactly where it was. Short texts usually end here, whoever wrote them.</source>
        <extracomment>Lesson ratio, step 3: notes</extracomment>
        <translation>نه. نسبت 1 دادگاه را درست همان‌جا که بود می‌گذارد. متن‌های کوتاه، نویسنده‌شان هر که باشد، معمولاً به همین‌جا می‌رسند.</translation>
    </message>
    <message>
        <source>The odds before and after</source>
        <extracomment>Lesson ratio, step 4: title</extracomment>
        <translation>بخت پیشین و پسین</translation>
    </message>
    <message>
        <source>The ratio does not say how probable it is that she wrote the note. It says how much to multiply the odds that the other evidence gave. Each bar has the same note and the same ratio, and a different number of people who could have written it.</source>
        <extracomment>Lesson ratio, step 4: text</extracomment>
        <translation>نسبت نمی‌گوید چقدر محتمل است که او یادداشت را نوشته باشد. می‌گوید بختی را که شواهد دیگر داده‌اند در چه عددی ضرب کنیم. یادداشت و نسبت در همهٔ میله‌ها یکی است، و شمار کسانی که می‌توانستند آن را بنویسند فرق دارد.</translation>
    </message>
    <message>
        <source>Five people have a key to the office, and five hundred use the lobby. Which bar is the right one?</source>
        <extracomment>Lesson ratio, step 4: question</extracomment>
        <translation>پنج نفر کلید دفتر را دارند و پانصد نفر از سرسرا می‌گذرند. کدام میله درست است؟</translation>
    </message>
    <message>
        <source>The linguist cannot know. Access, motive and the other evidence set the prior odds, and those are for the court. That is why Ductus reports the ratio and stops.</source>
        <extracomment>Lesson ratio, step 4: notes</extracomment>
        <translation>زبان‌شناس نمی‌تواند بداند. دسترسی، انگیزه و شواهد دیگر بخت پیشین را تعیین می‌کنند و آن با دادگاه است. از همین رو Ductus نسبت را گزارش می‌کند و فراتر نمی‌رود.</translation>
    </message>
    <message>
        <source>The prosecutor&apos;s fallacy</source>
        <extracomment>Lesson ratio, step 5: title</extracomment>
        <translation>مغالطهٔ دادستان</translation>
    </message>
    <message>
        <source>“The findings are more probable if she wrote it” is easily heard as “she more probably wrote it”. The two are as different as “most cows have four legs” and “most animals with four legs are cows”.</source>
        <extracomment>Lesson ratio, step 5: text</extracomment>
        <translation>«یافته‌ها محتمل‌ترند اگر او نوشته باشد» به‌آسانی «محتمل‌تر است که او نوشته باشد» شنیده می‌شود. این دو همان‌قدر فرق دارند که «بیشتر گاوها چهار پا دارند» و «بیشتر چهارپایان گاوند».</translation>
    </message>
    <message>
        <source>Counsel asks: “So you are nine-tenths sure that it was her?” What do you answer?</source>
        <extracomment>Lesson ratio, step 5: question</extracomment>
        <translation>وکیل می‌پرسد: «پس نود درصد مطمئنید که او بوده است؟» چه پاسخ می‌دهید؟</translation>
    </message>
    <message>
        <source>Let several people try aloud. A sound answer speaks of the findings, names both propositions, and leaves the probability of authorship to the court.</source>
        <extracomment>Lesson ratio, step 5: notes</extracomment>
        <translation>بگذارید چند نفر بلند پاسخ دهند. پاسخ درست از یافته‌ها سخن می‌گوید، هر دو گزاره را نام می‌برد و احتمال نویسندگی را به دادگاه وامی‌گذارد.</translation>
    </message>
    <message>
        <source>Why the ratio is bounded</source>
        <extracomment>Lesson ratio, step 6: title</extracomment>
        <translation>چرا نسبت کران دارد</translation>
    </message>
    <message>
        <source>The model&apos;s own estimate is far higher than the ratio that Ductus states. But the case holds only four other writers. Nobody who has met four people can say that a way of writing is one in hundreds.</source>
        <extracomment>Lesson ratio, step 6: text</extracomment>
        <translation>برآورد خود مدل بسیار بالاتر از نسبتی است که Ductus اعلام می‌کند. اما پرونده تنها چهار نویسندهٔ دیگر دارد. کسی که چهار نفر را دیده نمی‌تواند بگوید شیوه‌ای از نوشتن یکی در صدهاست.</translation>
    </message>
    <message>
        <source>What would raise the bound: more notes by these five, or notes by more people?</source>
        <extracomment>Lesson ratio, step 6: question</extracomment>
        <translation>چه چیزی کران را بالا می‌برد: یادداشت‌های بیشتر از همین پنج نفر، یا یادداشت از افراد بیشتر؟</translation>
    </message>
    <message>
        <source>More people. Further texts by the same writer are not independent evidence of how rare a style is. A ratio stays under 10 unless more writers stand behind it, and then under their number plus one.</source>
        <extracomment>Lesson ratio, step 6: notes</extracomment>
        <translation>افراد بیشتر. متن‌های بیشتر از یک نویسنده شاهد مستقلی بر کمیابی سبک نیستند. نسبت زیر 10 می‌ماند مگر نویسندگان بیشتری پشتوانه‌اش باشند، و آنگاه زیر شمار آنان به‌علاوهٔ یک.</translation>
    </message>
</context>
<context>
    <name>ductus::LessonView</name>
    <message>
        <source>Back</source>
        <translation>بازگشت</translation>
    </message>
    <message>
        <source>Ask the room</source>
        <translation>پرسش از جمع</translation>
    </message>
    <message>
        <source>Trainer&apos;s notes</source>
        <translation>یادداشت‌های مربی</translation>
    </message>
    <message>
        <source>All lessons</source>
        <translation>همهٔ درس‌ها</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>گام %1 از %2</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>بعدی</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>پایان</translation>
    </message>
</context>
<context>
    <name>ductus::LetterheadEditor</name>
    <message>
        <source>Letterhead</source>
        <translation>سربرگ</translation>
    </message>
    <message>
        <source>Logo</source>
        <translation>نشان</translation>
    </message>
    <message>
        <source>Remove logo</source>
        <translation>حذف نشان</translation>
    </message>
    <message>
        <source>Choose logo…</source>
        <translation>گزینش نشان…</translation>
    </message>
    <message>
        <source>Your name and address, for the first page. Pseudonyms do not change it.</source>
        <translation>نام و نشانی شما، برای صفحهٔ نخست. نام‌های مستعار آن را تغییر نمی‌دهند.</translation>
    </message>
    <message>
        <source>Choose a logo</source>
        <translation>گزینش نشان</translation>
    </message>
    <message>
        <source>PNG or JPEG, up to %1 MB</source>
        <translation>‏PNG یا JPEG، تا %1 مگابایت</translation>
    </message>
</context>
<context>
    <name>ductus::LimeControls</name>
    <message>
        <source>Samples</source>
        <translation>نمونه‌ها</translation>
    </message>
    <message>
        <source>Kernel width</source>
        <translation>پهنای هسته</translation>
    </message>
    <message>
        <source>Another seed</source>
        <translation>بذر دیگر</translation>
    </message>
</context>
<context>
    <name>ductus::LineActions</name>
    <message>
        <source>Tag…</source>
        <translation>برچسب زدن…</translation>
    </message>
    <message>
        <source>Give the selected lines a category of your own</source>
        <translation>دادن دسته‌ای از خودتان به سطرهای انتخاب‌شده</translation>
    </message>
    <message>
        <source>Pin…</source>
        <translation>سنجاق…</translation>
    </message>
    <message>
        <source>Put this habit&apos;s counts and lines into the report</source>
        <translation>آوردن شمارش‌ها و سطرهای این عادت در گزارش</translation>
    </message>
    <message>
        <source>Remove tag</source>
        <translation>حذف برچسب</translation>
    </message>
    <message>
        <source>Count again</source>
        <translation>دوباره شمردن</translation>
    </message>
    <message>
        <source>Strike…</source>
        <translation>خط زدن…</translation>
    </message>
</context>
<context>
    <name>ductus::ListPanel</name>
    <message>
        <source>List</source>
        <translation>فهرست</translation>
    </message>
    <message>
        <source>Export all…</source>
        <translation>برون‌بری همه…</translation>
    </message>
    <message>
        <source>Exporting the list</source>
        <translation>در حال برون‌بری فهرست</translation>
    </message>
    <message>
        <source>Rows exported: %L1.</source>
        <translation>ردیف‌های برون‌بری‌شده: %L1.</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>جدول CSV</translation>
    </message>
</context>
<context>
    <name>ductus::MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;فایل</translation>
    </message>
    <message>
        <source>&amp;New Case…</source>
        <translation>پروندهٔ &amp;تازه…</translation>
    </message>
    <message>
        <source>&amp;Open Case…</source>
        <translation>&amp;باز کردن پرونده…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>پرونده‌های &amp;اخیر</translation>
    </message>
    <message>
        <source>Create the &amp;Sample Case…</source>
        <translation>ساختن پروندهٔ &amp;نمونه…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;وارد کردن…</translation>
    </message>
    <message>
        <source>Import a &amp;Transcription…</source>
        <translation>وارد کردن &amp;رونویس…</translation>
    </message>
    <message>
        <source>Import a Reference &amp;Population…</source>
        <translation>وارد کردن &amp;جمعیت مرجع…</translation>
    </message>
    <message>
        <source>&amp;Export PDF…</source>
        <translation>برون‌بر&amp;ی PDF…</translation>
    </message>
    <message>
        <source>&amp;Close Case</source>
        <translation>ب&amp;ستن پرونده</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;خروج</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;ویرایش</translation>
    </message>
    <message>
        <source>&amp;Find Documents</source>
        <translation>&amp;یافتن سندها</translation>
    </message>
    <message>
        <source>Case &amp;Details…</source>
        <translation>&amp;مشخصات پرونده…</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>&amp;برو</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;راهنما</translation>
    </message>
    <message>
        <source>&amp;About Ductus</source>
        <translation>&amp;دربارهٔ Ductus</translation>
    </message>
    <message>
        <source>About Ductus</source>
        <translation>دربارهٔ Ductus</translation>
    </message>
    <message>
        <source>Ductus %1, a workbench for forensic authorship analysis.

Free software under the GNU General Public License, version 3 or later, with no warranty. It never opens a network connection.</source>
        <translation>‏Ductus %1، میز کاری برای تحلیل قضایی نویسندگی.

نرم‌افزار آزاد با پروانهٔ عمومی همگانی گنو، نسخهٔ 3 یا بالاتر، بدون ضمانت. هرگز اتصال شبکه‌ای باز نمی‌کند.</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>دربارهٔ &amp;Qt</translation>
    </message>
    <message>
        <source>&amp;Clear This List</source>
        <translation>&amp;پاک کردن این فهرست</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;واگرد</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>&amp;واگرد: %1</translation>
    </message>
    <message>
        <source>Opening the case</source>
        <translation>در حال باز کردن پرونده</translation>
    </message>
    <message>
        <source>New case</source>
        <translation>پروندهٔ تازه</translation>
    </message>
    <message>
        <source>Creating the case</source>
        <translation>در حال ساختن پرونده</translation>
    </message>
    <message>
        <source>Open case</source>
        <translation>باز کردن پرونده</translation>
    </message>
    <message>
        <source>Create the sample case</source>
        <translation>ساختن پروندهٔ نمونه</translation>
    </message>
    <message>
        <source>Sample case</source>
        <translation>پروندهٔ نمونه</translation>
    </message>
    <message>
        <source>Creating the sample case</source>
        <translation>در حال ساختن پروندهٔ نمونه</translation>
    </message>
    <message>
        <source>Drop a case here to open it, or texts to start a new one.</source>
        <translation>پرونده‌ای را اینجا رها کنید تا باز شود، یا متن‌هایی را تا پرونده‌ای تازه آغاز شود.</translation>
    </message>
    <message>
        <source>Stop the work in progress?</source>
        <translation>کار در حال اجرا متوقف شود؟</translation>
    </message>
    <message>
        <source>Still running: %1.

Its result will be lost. Everything that has finished is already in the case file.</source>
        <translation>هنوز در حال اجرا: %1.

نتیجهٔ آن از دست می‌رود. هر چه پایان یافته از پیش در فایل پرونده است.</translation>
    </message>
    <message>
        <source>Stop and close</source>
        <translation>توقف و بستن</translation>
    </message>
    <message>
        <source>Open Read-On&amp;ly…</source>
        <translation>باز کردن &amp;فقط‌خواندنی…</translation>
    </message>
    <message>
        <source>Exclude a Template&apos;s &amp;Wording…</source>
        <translation>مستثنا کردن &amp;عبارت‌های یک الگو…</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;برش</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;رونوشت</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;چسباندن</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;انتخاب همه</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;نما</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;پوسته</translation>
    </message>
    <message>
        <source>As the &amp;Desktop</source>
        <translation>&amp;مانند میزکار</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;روشن</translation>
    </message>
    <message>
        <source>Dar&amp;k</source>
        <translation>&amp;تیره</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;زبان</translation>
    </message>
    <message>
        <source>&amp;Presentation Mode</source>
        <translation>&amp;حالت ارائه</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;تمام‌صفحه</translation>
    </message>
    <message>
        <source>&amp;Reset the Layout</source>
        <translation>&amp;بازنشانی چیدمان</translation>
    </message>
    <message>
        <source>&amp;Between Rail and Page</source>
        <translation>&amp;جابه‌جایی میان نوار و صفحه</translation>
    </message>
    <message>
        <source>&amp;Help for This Page</source>
        <translation>راهنمای این &amp;صفحه</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;راهنما</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;کلیدها</translation>
    </message>
    <message>
        <source>The window will change as soon as the work in progress has finished.</source>
        <translation>پنجره به‌محض پایان کار در حال اجرا تغییر می‌کند.</translation>
    </message>
    <message>
        <source>%1 (read-only)</source>
        <translation>%1 (فقط‌خواندنی)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>از &amp;نو</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>از &amp;نو: %1</translation>
    </message>
</context>
<context>
    <name>ductus::ModelList</name>
    <message>
        <source>Stale: the known or reference texts have changed since it was trained. It draws no new conclusion until it is retrained.</source>
        <translation>کهنه: متن‌های معلوم یا مرجع پس از آموزش آن تغییر کرده‌اند. تا دوباره آموزش نبیند نتیجهٔ تازه‌ای نمی‌گیرد.</translation>
    </message>
    <message>
        <source>Primary: the case&apos;s conclusions come from this model.</source>
        <translation>اصلی: نتیجه‌گیری‌های پرونده از این مدل است.</translation>
    </message>
    <message>
        <source>For comparison. It changes no conclusion unless you make it primary.</source>
        <translation>برای مقایسه. تا آن را اصلی نکنید هیچ نتیجه‌گیری‌ای را تغییر نمی‌دهد.</translation>
    </message>
    <message>
        <source>No ranking of candidates could be tested on held-out texts.</source>
        <translation>هیچ رتبه‌بندی نامزدها را نشد روی متن‌های نگه‌داشته آزمود.</translation>
    </message>
    <message>
        <source>The true author came first for %1 of %L2 held-out known texts (95% interval: %3 to %4).</source>
        <translation>نویسندهٔ واقعی در %1 از %L2 متن معلومِ نگه‌داشته نخست شد (بازهٔ 95٪: %3 تا %4).</translation>
    </message>
    <message>
        <source>seed = %1</source>
        <translation>بذر = %1</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>مدل‌ها</translation>
    </message>
    <message>
        <source>Make primary…</source>
        <translation>اصلی کردن…</translation>
    </message>
    <message>
        <source>Retrain</source>
        <translation>آموزش دوباره</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>اعتبارسنجی</translation>
    </message>
    <message>
        <source>Not covered</source>
        <translation>پوشش‌نیافته</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>تنظیمات</translation>
    </message>
    <message>
        <source>Trained with</source>
        <translation>آموزش‌دیده با</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>خاستگاه</translation>
    </message>
    <message>
        <source>Test on this case</source>
        <translation>آزمون روی این پرونده</translation>
    </message>
    <message>
        <source>From the case that trained it: %1</source>
        <translation>از پرونده‌ای که آن را آموزش داده است: %1</translation>
    </message>
    <message>
        <source>Set aside: reports disclose it, but do not rest on it. Reason: %1</source>
        <translation>کنار گذاشته شده: گزارش‌ها آن را اعلام می‌کنند اما بر آن تکیه ندارند. دلیل: %1</translation>
    </message>
    <message>
        <source>Set aside…</source>
        <translation>کنار گذاشتن…</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>بازگرداندن</translation>
    </message>
</context>
<context>
    <name>ductus::ModelPage</name>
    <message>
        <source>Model</source>
        <translation>مدل</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>هنوز هیچ</translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation>&amp;مدل</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>در حال کار…</translation>
    </message>
    <message>
        <source>Reading the models</source>
        <translation>در حال خواندن مدل‌ها</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Train a model on the candidates&apos; known writing. It is validated as it is trained.</source>
        <translation>مدلی را با نوشته‌های معلوم نامزدها آموزش دهید. هنگام آموزش اعتبارسنجی می‌شود.</translation>
    </message>
    <message>
        <source>No model is in use</source>
        <translation>هیچ مدلی در کار نیست</translation>
    </message>
</context>
<context>
    <name>ductus::ModelsPage</name>
    <message>
        <source>Train</source>
        <translation>آموزش</translation>
    </message>
    <message>
        <source>Train a model</source>
        <translation>آموزش مدل</translation>
    </message>
    <message>
        <source>No model yet</source>
        <translation>هنوز مدلی نیست</translation>
    </message>
    <message>
        <source>Press Train: the default method and settings suit most cases. A model learns from the known and reference texts alone, and is validated on them as it is trained. The first one becomes the case&apos;s primary model.</source>
        <translation>‏«آموزش» را بزنید: روش و تنظیمات پیش‌فرض برای بیشتر پرونده‌ها مناسب است. مدل تنها از متن‌های معلوم و مرجع می‌آموزد و هنگام آموزش با همان‌ها اعتبارسنجی می‌شود. نخستین مدل، مدل اصلی پرونده می‌شود.</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>مدل‌ها</translation>
    </message>
    <message>
        <source>Listing the models</source>
        <translation>در حال فهرست کردن مدل‌ها</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>آموزش</translation>
    </message>
    <message>
        <source>Training was cancelled. No model was stored.</source>
        <translation>آموزش لغو شد. مدلی ذخیره نشد.</translation>
    </message>
    <message>
        <source>Training…</source>
        <translation>در حال آموزش…</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is trained and validated.</source>
        <translation>‏«%1» آموزش دید و اعتبارسنجی شد.</translation>
    </message>
    <message>
        <source>But screening found serious concerns (%L1), which could make a conclusion wrong. See Screening on the Exhibits page. The first:
%2</source>
        <translation>اما غربالگری نگرانی‌های جدی یافت (%L1) که ممکن است نتیجه‌گیری را نادرست کنند. «غربالگری» را در صفحهٔ «مدارک» ببینید. نخستین مورد:
%2</translation>
    </message>
    <message>
        <source>Change the primary model</source>
        <translation>تغییر مدل اصلی</translation>
    </message>
    <message>
        <source>The case&apos;s conclusions will come from &quot;%1&quot;. The audit log and the report record the change. Choose a model for its validation, never for its answer.</source>
        <translation>نتیجه‌گیری‌های پرونده از «%1» خواهد بود. دفتر رویدادها و گزارش این تغییر را ثبت می‌کنند. مدل را برای اعتبارسنجی‌اش برگزینید، هرگز برای پاسخش.</translation>
    </message>
    <message>
        <source>Make primary</source>
        <translation>اصلی کردن</translation>
    </message>
    <message>
        <source>Changing the primary model</source>
        <translation>در حال تغییر مدل اصلی</translation>
    </message>
    <message>
        <source>Exporting the model</source>
        <translation>در حال برون‌بری مدل</translation>
    </message>
    <message>
        <source>Wrote &quot;%1&quot; to %2. Its SHA-256 is %3.</source>
        <translation>‏«%1» در %2 نوشته شد. SHA-256 آن %3 است.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is loaded.</source>
        <translation>«%1» بارگذاری شد.</translation>
    </message>
    <message>
        <source>Loading the model</source>
        <translation>در حال بارگذاری مدل</translation>
    </message>
    <message>
        <source>Testing the model</source>
        <translation>در حال آزمودن مدل</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was tested on this case&apos;s known texts. %2</source>
        <translation>‏«%1» روی متن‌های معلوم این پرونده آزموده شد. %2</translation>
    </message>
    <message>
        <source>Left out, as it learnt from them or their groups: %L1.</source>
        <translation>کنارگذاشته، چون از آن‌ها یا گروهشان آموخته است: %L1.</translation>
    </message>
    <message>
        <source>Discard the checkpoints</source>
        <translation>دور ریختن نقطه‌های بازیابی</translation>
    </message>
    <message>
        <source>Every unfinished training will have to start from the beginning.</source>
        <translation>هر آموزش ناتمام باید از ابتدا آغاز شود.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>دور ریختن</translation>
    </message>
    <message>
        <source>Discarding the checkpoints</source>
        <translation>در حال دور ریختن نقطه‌های بازیابی</translation>
    </message>
    <message>
        <source>Search settings…</source>
        <translation>جست‌وجوی تنظیمات…</translation>
    </message>
    <message>
        <source>Repeat…</source>
        <translation>تکرار…</translation>
    </message>
    <message>
        <source>Export model…</source>
        <translation>برون‌بری مدل…</translation>
    </message>
    <message>
        <source>Models and experiments</source>
        <translation>مدل‌ها و آزمایش‌ها</translation>
    </message>
    <message>
        <source>Load model…</source>
        <translation>بارگذاری مدل…</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>منحنی‌ها</translation>
    </message>
    <message>
        <source>Own features</source>
        <translation>ویژگی‌های اختصاصی</translation>
    </message>
    <message>
        <source>Experiments</source>
        <translation>آزمایش‌ها</translation>
    </message>
    <message>
        <source>How &quot;%1&quot; was trained</source>
        <translation>چگونگی آموزش «%1»</translation>
    </message>
    <message>
        <source>Reading the model</source>
        <translation>در حال خواندن مدل</translation>
    </message>
    <message>
        <source>Running the experiment</source>
        <translation>در حال اجرای آزمایش</translation>
    </message>
    <message>
        <source>The experiment was cancelled. Its finished runs are kept.</source>
        <translation>آزمایش لغو شد. اجراهای پایان‌یافتهٔ آن نگه داشته می‌شوند.</translation>
    </message>
    <message>
        <source>Training: epoch %1 of the present network</source>
        <translation>آموزش: دورهٔ %1 از شبکهٔ کنونی</translation>
    </message>
    <message>
        <source>Earlier findings</source>
        <translation>یافته‌های پیشین</translation>
    </message>
    <message>
        <source>Set the model aside</source>
        <translation>کنار گذاشتن مدل</translation>
    </message>
    <message>
        <source>No report will rest on &quot;%1&quot;. Its findings stay in the case, and every report lists them and gives your reason on its first page. You can bring the model back.</source>
        <translation>هیچ گزارشی بر «%1» تکیه نخواهد کرد. یافته‌هایش در پرونده می‌مانند و هر گزارش آن‌ها را فهرست می‌کند و دلیل شما را در صفحهٔ نخست می‌آورد. می‌توانید مدل را بازگردانید.</translation>
    </message>
    <message>
        <source>Set aside</source>
        <translation>کنار گذاشتن</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>دلیل</translation>
    </message>
    <message>
        <source>Setting the model aside</source>
        <translation>در حال کنار گذاشتن مدل</translation>
    </message>
    <message>
        <source>Bringing the model back</source>
        <translation>در حال بازگرداندن مدل</translation>
    </message>
</context>
<context>
    <name>ductus::OptionsForm</name>
    <message>
        <source>As the files state</source>
        <translation>همان‌گونه که در فایل‌ها آمده</translation>
    </message>
    <message>
        <source>Detect</source>
        <translation>تشخیص</translation>
    </message>
    <message>
        <source>As the files or folders state</source>
        <translation>همان‌گونه که در فایل‌ها یا پوشه‌ها آمده</translation>
    </message>
    <message>
        <source>Optional, such as letter or chat</source>
        <translation>اختیاری، مانند نامه یا گفت‌وگو</translation>
    </message>
    <message>
        <source>Day first: 31/12/2025</source>
        <translation>نخست روز: 31/12/2025</translation>
    </message>
    <message>
        <source>Month first: 12/31/2025</source>
        <translation>نخست ماه: 12/31/2025</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>نقش</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>نویسنده</translation>
    </message>
    <message>
        <source>Genre</source>
        <translation>گونه</translation>
    </message>
    <message>
        <source>Charset</source>
        <translation>نویسه‌گان</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>تاریخ‌ها</translation>
    </message>
    <message>
        <source>Role, author and genre apply only where a file states none. For a questioned text, Author is who is claimed to have written it.</source>
        <translation>نقش، نویسنده و گونه تنها جایی اعمال می‌شوند که فایل چیزی نگفته باشد. برای متن مورد تردید، «نویسنده» کسی است که ادعا می‌شود آن را نوشته است.</translation>
    </message>
    <message>
        <source>In tables, columns are found by their names. Where a table uses other names, choose or type the column for each field.</source>
        <translation>در جدول‌ها ستون‌ها با نامشان یافته می‌شوند. اگر جدولی نام‌های دیگری دارد، ستون هر فیلد را برگزینید یا بنویسید.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>متن</translation>
    </message>
    <message>
        <source>Document&apos;s name</source>
        <translation>نام سند</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>تاریخ</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>گروه</translation>
    </message>
    <message>
        <source>Claimed author</source>
        <translation>نویسندهٔ ادعایی</translation>
    </message>
    <message>
        <source>The column named &quot;%1&quot;</source>
        <translation>ستون با نام «%1»</translation>
    </message>
    <message>
        <source>One person wrote each text, even if it looks like a chat</source>
        <translation>هر متن را یک نفر نوشته است، حتی اگر شبیه گفت‌وگو باشد</translation>
    </message>
</context>
<context>
    <name>ductus::OwnFeaturesView</name>
    <message>
        <source>Candidates</source>
        <translation>نامزدها</translation>
    </message>
    <message>
        <source>The candidate&apos;s features</source>
        <translation>ویژگی‌های نامزد</translation>
    </message>
    <message>
        <source>The model chose these to tell each candidate from the other known writers. A feature may be listed because the candidate avoids it.</source>
        <translation>مدل این‌ها را برای بازشناختن هر نامزد از دیگر نویسندگان معلوم برگزیده است. ممکن است ویژگی‌ای از آن رو آمده باشد که نامزد از آن پرهیز می‌کند.</translation>
    </message>
    <message>
        <source>Each candidate&apos;s own features in &quot;%1&quot;</source>
        <translation>ویژگی‌های اختصاصی هر نامزد در «%1»</translation>
    </message>
    <message>
        <source>Candidate</source>
        <translation>نامزد</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>ویژگی‌ها</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>ویژگی</translation>
    </message>
</context>
<context>
    <name>ductus::PagePreview</name>
    <message>
        <source>The report&apos;s pages</source>
        <translation>صفحه‌های گزارش</translation>
    </message>
    <message>
        <source>Drawing a page</source>
        <translation>در حال ترسیم صفحه</translation>
    </message>
</context>
<context>
    <name>ductus::PassageReader</name>
    <message>
        <source>Opened document</source>
        <translation>سند بازشده</translation>
    </message>
    <message>
        <source>Text of the opened document</source>
        <translation>متن سند بازشده</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>بستن</translation>
    </message>
    <message>
        <source>Reading the document</source>
        <translation>در حال خواندن سند</translation>
    </message>
    <message>
        <source>%L1 of the sample&apos;s %L2 documents</source>
        <translation>‏%L1 از %L2 سند نمونه</translation>
    </message>
</context>
<context>
    <name>ductus::PeopleTab</name>
    <message>
        <source>Authors</source>
        <translation>نویسندگان</translation>
    </message>
    <message>
        <source>Senders</source>
        <translation>فرستندگان</translation>
    </message>
    <message>
        <source>Show documents</source>
        <translation>نمایش سندها</translation>
    </message>
    <message>
        <source>Give a role…</source>
        <translation>دادن نقش…</translation>
    </message>
    <message>
        <source>Show messages</source>
        <translation>نمایش پیام‌ها</translation>
    </message>
    <message>
        <source>If one person appears under several names, select them all.</source>
        <translation>اگر یک نفر با چند نام آمده است، همه را برگزینید.</translation>
    </message>
    <message>
        <source>Merge…</source>
        <translation>ادغام…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>تغییر نام…</translation>
    </message>
    <message>
        <source>Make candidates</source>
        <translation>نامزد کردن</translation>
    </message>
    <message>
        <source>A sender is only a claim. Make someone a candidate only if nobody disputes that they wrote these messages. Messages that have a role keep it, so mark the disputed ones first.</source>
        <translation>فرستنده تنها یک ادعاست. کسی را تنها وقتی نامزد کنید که هیچ‌کس منکر نباشد او این پیام‌ها را نوشته است. پیام‌های دارای نقش آن را نگه می‌دارند، پس نخست پیام‌های مورد اختلاف را مشخص کنید.</translation>
    </message>
</context>
<context>
    <name>ductus::PreviewTabs</name>
    <message>
        <source>Authors and roles</source>
        <translation>نویسندگان و نقش‌ها</translation>
    </message>
    <message>
        <source>The first documents</source>
        <translation>نخستین سندها</translation>
    </message>
    <message>
        <source>Start of the text</source>
        <translation>آغاز متن</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>فایل‌ها</translation>
    </message>
    <message>
        <source>What would be skipped</source>
        <translation>آنچه رد می‌شود</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>پیش‌نمایش</translation>
    </message>
    <message>
        <source>Nothing would be skipped.</source>
        <translation>چیزی رد نمی‌شود.</translation>
    </message>
    <message>
        <source>Texts</source>
        <translation>متن‌ها</translation>
    </message>
    <message>
        <source>Files and charsets</source>
        <translation>فایل‌ها و نویسه‌گان‌ها</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>ستون‌ها</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>ردشده</translation>
    </message>
    <message>
        <source>not named</source>
        <translation>بی‌نام</translation>
    </message>
    <message>
        <source>sender</source>
        <translation>فرستنده</translation>
    </message>
    <message>
        <source>author</source>
        <translation>نویسنده</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>نام</translation>
    </message>
    <message>
        <source>Named as</source>
        <translation>ذکرشده به‌عنوان</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>نقش</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>سندها</translation>
    </message>
    <message>
        <source>Document</source>
        <translation>سند</translation>
    </message>
    <message>
        <source>Author or sender</source>
        <translation>نویسنده یا فرستنده</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>تاریخ</translation>
    </message>
    <message>
        <source>Skipped (%L1)</source>
        <translation>ردشده (%L1)</translation>
    </message>
</context>
<context>
    <name>ductus::ProfileTab</name>
    <message>
        <source>%1 (reference)</source>
        <translation>%1 (مرجع)</translation>
    </message>
    <message>
        <source>There is no known writing yet</source>
        <translation>هنوز نوشتهٔ معلومی نیست</translation>
    </message>
    <message>
        <source>Give some documents an author and the role Known.</source>
        <translation>به چند سند نویسنده و نقش «معلوم» بدهید.</translation>
    </message>
    <message>
        <source>Go to Exhibits</source>
        <translation>رفتن به مدارک</translation>
    </message>
    <message>
        <source>Profiling the authors</source>
        <translation>در حال ساختن نمایهٔ نویسندگان</translation>
    </message>
    <message>
        <source>Others: %1 to %2</source>
        <translation>دیگران: %1 تا %2</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>نویسنده</translation>
    </message>
    <message>
        <source>Style profile</source>
        <translation>نمایهٔ سبک</translation>
    </message>
    <message>
        <source>Export measures…</source>
        <translation>برون‌بری سنجه‌ها…</translation>
    </message>
</context>
<context>
    <name>ductus::PseudonymReview</name>
    <message>
        <source>Key to the pseudonyms</source>
        <translation>کلید نام‌های مستعار</translation>
    </message>
    <message>
        <source>Capitalised words that remain</source>
        <translation>واژه‌های مانده با حرف بزرگ</translation>
    </message>
    <message>
        <source>Hide the selected words</source>
        <translation>پنهان کردن واژه‌های انتخاب‌شده</translation>
    </message>
</context>
<context>
    <name>ductus::QuestionCard</name>
    <message>
        <source>Which question does this case ask?</source>
        <translation>پرسش این پرونده چیست؟</translation>
    </message>
    <message>
        <source>Your choice sets the steps that Ductus suggests, and changes no result.</source>
        <translation>گزینش شما گام‌های پیشنهادی Ductus را تعیین می‌کند و هیچ نتیجه‌ای را تغییر نمی‌دهد.</translation>
    </message>
    <message>
        <source>The material suggests this question. You can choose another.</source>
        <translation>مواد پرونده به این پرسش اشاره دارد. می‌توانید پرسش دیگری برگزینید.</translation>
    </message>
    <message>
        <source>Saving the question</source>
        <translation>در حال ذخیرهٔ پرسش</translation>
    </message>
</context>
<context>
    <name>ductus::ReferenceOffer</name>
    <message>
        <source>Use as reference texts</source>
        <translation>استفاده به‌عنوان متن مرجع</translation>
    </message>
    <message>
        <source>Models must then be trained again. Undo, on the Exhibits page, takes it back.</source>
        <translation>سپس مدل‌ها باید دوباره آموزش ببینند. «واگرد» در صفحهٔ «مدارک» این کار را برمی‌گرداند.</translation>
    </message>
    <message>
        <source>Looking for reference texts</source>
        <translation>در حال جست‌وجوی متن‌های مرجع</translation>
    </message>
    <message>
        <source>Changing documents</source>
        <translation>در حال تغییر سندها</translation>
    </message>
    <message>
        <source>Documents that are now reference texts: %L1. Train a model to use them.</source>
        <translation>سندهایی که اکنون متن مرجع‌اند: %L1. برای استفاده از آن‌ها مدلی آموزش دهید.</translation>
    </message>
</context>
<context>
    <name>ductus::ReportPage</name>
    <message>
        <source>Export PDF…</source>
        <translation>برون‌بری PDF…</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>گزارش</translation>
    </message>
    <message>
        <source>See the pages before you export</source>
        <translation>پیش از برون‌بری صفحه‌ها را ببینید</translation>
    </message>
    <message>
        <source>Findings that the report needs are made and logged first. The preview then follows your changes.</source>
        <translation>یافته‌های لازم برای گزارش نخست ساخته و ثبت می‌شوند. سپس پیش‌نمایش تغییرات شما را دنبال می‌کند.</translation>
    </message>
    <message>
        <source>PDF report</source>
        <translation>گزارش PDF</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>صفحهٔ %1 از %2</translation>
    </message>
    <message>
        <source>The case has changed</source>
        <translation>پرونده تغییر کرده است</translation>
    </message>
    <message>
        <source>The last preview no longer shows it.</source>
        <translation>آخرین پیش‌نمایش دیگر آن را نشان نمی‌دهد.</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>صفحهٔ وب</translation>
    </message>
    <message>
        <source>Findings as CSV</source>
        <translation>یافته‌ها به‌صورت CSV</translation>
    </message>
    <message>
        <source>All tables as CSV, in a ZIP file</source>
        <translation>همهٔ جدول‌ها به‌صورت CSV در یک فایل ZIP</translation>
    </message>
    <message>
        <source>All tables as JSON</source>
        <translation>همهٔ جدول‌ها به‌صورت JSON</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>Reading the case</source>
        <translation>در حال خواندن پرونده</translation>
    </message>
    <message>
        <source>Saving the report&apos;s form</source>
        <translation>در حال ذخیرهٔ فرم گزارش</translation>
    </message>
    <message>
        <source>What you typed is not saved yet. Ductus keeps trying; if you must close the case, copy it somewhere else first. %1</source>
        <translation>آنچه نوشته‌اید هنوز ذخیره نشده است. Ductus به تلاش ادامه می‌دهد؛ اگر باید پرونده را ببندید، نخست آن را جای دیگری رونوشت کنید. %1</translation>
    </message>
    <message>
        <source>Tick at least one document</source>
        <translation>دست‌کم یک سند را علامت بزنید</translation>
    </message>
    <message>
        <source>Read-only: choices apply to an export, but are not kept</source>
        <translation>فقط‌خواندنی: انتخاب‌ها در برون‌بری اعمال می‌شوند اما نگه داشته نمی‌شوند</translation>
    </message>
    <message>
        <source>Saved in the case</source>
        <translation>در پرونده ذخیره شد</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>در حال ذخیره…</translation>
    </message>
    <message>
        <source>No document is ticked</source>
        <translation>هیچ سندی علامت نخورده است</translation>
    </message>
    <message>
        <source>Choose the documents on the Findings tab.</source>
        <translation>سندها را در زبانهٔ «یافته‌ها» برگزینید.</translation>
    </message>
    <message>
        <source>Setting the pages…</source>
        <translation>در حال صفحه‌آرایی…</translation>
    </message>
    <message>
        <source>Making the preview</source>
        <translation>در حال ساختن پیش‌نمایش</translation>
    </message>
    <message>
        <source>There is no preview</source>
        <translation>پیش‌نمایشی نیست</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>پیش‌نمایش</translation>
    </message>
    <message>
        <source>Writing the report</source>
        <translation>در حال نوشتن گزارش</translation>
    </message>
    <message>
        <source>The report has been saved as %1</source>
        <translation>گزارش با نام %1 ذخیره شد</translation>
    </message>
    <message>
        <source>Listing the pseudonyms</source>
        <translation>در حال فهرست کردن نام‌های مستعار</translation>
    </message>
    <message>
        <source>Key to the pseudonyms</source>
        <translation>کلید نام‌های مستعار</translation>
    </message>
    <message>
        <source>No export holds this key. Keep it apart from the report.</source>
        <translation>هیچ برون‌بری‌ای این کلید را ندارد. آن را جدا از گزارش نگه دارید.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>بستن</translation>
    </message>
    <message>
        <source>Export as</source>
        <translation>برون‌بری به صورت</translation>
    </message>
    <message>
        <source>Word document, for editing</source>
        <translation>سند Word، برای ویرایش</translation>
    </message>
    <message>
        <source>Saving the logo</source>
        <translation>در حال ذخیرهٔ نشان</translation>
    </message>
    <message>
        <source>The report has been saved as %1. Hand it over with %2, which lies beside it.</source>
        <translation>گزارش با نام %1 ذخیره شد. آن را همراه %2، که کنارش است، تحویل دهید.</translation>
    </message>
</context>
<context>
    <name>ductus::RollingTab</name>
    <message>
        <source>%L1 words</source>
        <translation>%L1 واژه</translation>
    </message>
    <message>
        <source>%1 (%2 words)</source>
        <translation>%1 (%2 واژه)</translation>
    </message>
    <message>
        <source>There is no long text in question</source>
        <translation>متن مورد تردید بلندی نیست</translation>
    </message>
    <message>
        <source>Rolling attribution follows a questioned text of %1 words or more, window by window.</source>
        <translation>انتساب غلتان متن مورد تردیدی با %1 واژه یا بیشتر را پنجره‌به‌پنجره دنبال می‌کند.</translation>
    </message>
    <message>
        <source>Go to Exhibits</source>
        <translation>رفتن به مدارک</translation>
    </message>
    <message>
        <source>No model has been trained yet</source>
        <translation>هنوز مدلی آموزش ندیده است</translation>
    </message>
    <message>
        <source>Rolling attribution asks a trained model about each passage of a long text.</source>
        <translation>انتساب غلتان دربارهٔ هر قطعه از متنی بلند از مدلی آموزش‌دیده می‌پرسد.</translation>
    </message>
    <message>
        <source>Go to Models</source>
        <translation>رفتن به مدل‌ها</translation>
    </message>
    <message>
        <source>Attributing along the text</source>
        <translation>در حال انتساب در طول متن</translation>
    </message>
    <message>
        <source>Text, longest first</source>
        <translation>متن، از بلندترین</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>مدل</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>پنجره</translation>
    </message>
    <message>
        <source>To suit the text</source>
        <translation>متناسب با متن</translation>
    </message>
    <message>
        <source>Rolling attribution</source>
        <translation>انتساب غلتان</translation>
    </message>
</context>
<context>
    <name>ductus::SampleTab</name>
    <message>
        <source>Join each writer&apos;s consecutive documents into longer samples</source>
        <translation>پیوستن سندهای پیاپی هر نویسنده در نمونه‌های بلندتر</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>سندها</translation>
    </message>
    <message>
        <source>Pool by writer</source>
        <translation>تجمیع بر پایهٔ نویسنده</translation>
    </message>
    <message>
        <source>If needed</source>
        <translation>در صورت نیاز</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>هرگز</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>همیشه</translation>
    </message>
    <message>
        <source>Commonest words</source>
        <translation>پربسامدترین واژه‌ها</translation>
    </message>
    <message>
        <source>Function words only</source>
        <translation>تنها واژه‌های دستوری</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>فاصله</translation>
    </message>
    <message>
        <source>Burrows&apos;s Delta</source>
        <translation>دلتای باروز</translation>
    </message>
    <message>
        <source>Cosine Delta</source>
        <translation>دلتای کسینوسی</translation>
    </message>
    <message>
        <source>Map of styles</source>
        <translation>نقشهٔ سبک‌ها</translation>
    </message>
    <message>
        <source>Mapping the styles</source>
        <translation>در حال ترسیم نقشهٔ سبک‌ها</translation>
    </message>
    <message>
        <source>Projection</source>
        <translation>افکنش</translation>
    </message>
    <message>
        <source>PCA</source>
        <translation>PCA</translation>
    </message>
    <message>
        <source>MDS</source>
        <translation>MDS</translation>
    </message>
    <message>
        <source>Dendrogram of styles</source>
        <translation>درخت‌نگار سبک‌ها</translation>
    </message>
    <message>
        <source>Clustering the styles</source>
        <translation>در حال خوشه‌بندی سبک‌ها</translation>
    </message>
</context>
<context>
    <name>ductus::ScreeningTab</name>
    <message>
        <source>Group them</source>
        <translation>گروه کردن آن‌ها</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>کنار گذاشتن</translation>
    </message>
    <message>
        <source>Exclude the passages</source>
        <translation>مستثنا کردن قطعه‌ها</translation>
    </message>
    <message>
        <source>Concerns</source>
        <translation>نگرانی‌ها</translation>
    </message>
    <message>
        <source>Show documents</source>
        <translation>نمایش سندها</translation>
    </message>
    <message>
        <source>What was found</source>
        <translation>آنچه یافت شد</translation>
    </message>
    <message>
        <source>What it risks</source>
        <translation>خطر آن</translation>
    </message>
    <message>
        <source>Remedy</source>
        <translation>چاره</translation>
    </message>
    <message>
        <source>Screening the documents…</source>
        <translation>در حال غربال سندها…</translation>
    </message>
    <message>
        <source>Screening</source>
        <translation>غربالگری</translation>
    </message>
    <message>
        <source>Not screened yet</source>
        <translation>هنوز غربال نشده</translation>
    </message>
    <message>
        <source>Screening looks for copies, names in the text, differences of language or genre, and too little or unequal known writing. It also runs before every training.</source>
        <translation>غربالگری دنبال رونوشت‌ها، نام‌های درون متن، تفاوت زبان یا گونه، و نوشتهٔ معلومِ اندک یا نابرابر می‌گردد. پیش از هر آموزش نیز اجرا می‌شود.</translation>
    </message>
    <message>
        <source>Screen now</source>
        <translation>اکنون غربال شود</translation>
    </message>
    <message>
        <source>Screening found no concern</source>
        <translation>غربالگری نگرانی‌ای نیافت</translation>
    </message>
    <message>
        <source>It cannot see everything: read the texts for quotations, dictation and other hands.</source>
        <translation>غربالگری همه‌چیز را نمی‌بیند: متن‌ها را برای یافتن نقل‌قول، دیکته و دخالت دیگران بخوانید.</translation>
    </message>
    <message>
        <source>Use as reference texts</source>
        <translation>استفاده به‌عنوان متن مرجع</translation>
    </message>
    <message>
        <source>Groups or withdraws copies, withdraws the texts of automated senders, and excludes names and sign-offs. One undo takes it all back.</source>
        <translation>نسخه‌های تکراری را گروه‌بندی می‌کند یا کنار می‌گذارد، متن‌های فرستندگان خودکار را کنار می‌گذارد و نام‌ها و پایان‌بندی‌ها را مستثنا می‌کند. یک واگرد همه را برمی‌گرداند.</translation>
    </message>
    <message>
        <source>Apply all safe remedies (%L1)</source>
        <translation>اعمال همهٔ چاره‌های بی‌خطر (%L1)</translation>
    </message>
</context>
<context>
    <name>ductus::SearchViews</name>
    <message>
        <source>Views of the search</source>
        <translation>نماهای جست‌وجو</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>سطرها</translation>
    </message>
    <message>
        <source>Collocates</source>
        <translation>هم‌آیندها</translation>
    </message>
    <message>
        <source>Dispersion</source>
        <translation>پراکندگی</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>چپ</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>راست</translation>
    </message>
    <message>
        <source>Words before the hit</source>
        <translation>واژه‌های پیش از مورد یافته</translation>
    </message>
    <message>
        <source>Words after the hit</source>
        <translation>واژه‌های پس از مورد یافته</translation>
    </message>
    <message>
        <source>Least count</source>
        <translation>کمینهٔ شمار</translation>
    </message>
    <message>
        <source>Rank by</source>
        <translation>رتبه‌بندی بر پایهٔ</translation>
    </message>
    <message>
        <source>Log-likelihood</source>
        <translation>لگاریتم درست‌نمایی</translation>
    </message>
    <message>
        <source>MI</source>
        <translation>MI</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>بسامد</translation>
    </message>
    <message>
        <source>A row for each</source>
        <translation>یک ردیف برای هر</translation>
    </message>
    <message>
        <source>Writer</source>
        <translation>نویسنده</translation>
    </message>
    <message>
        <source>Document</source>
        <translation>سند</translation>
    </message>
</context>
<context>
    <name>ductus::SectionsEditor</name>
    <message>
        <source>Appendix: %1</source>
        <translation>پیوست: %1</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>بخش‌ها</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>بالا</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>پایین</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>حذف…</translation>
    </message>
    <message>
        <source>Title of your section</source>
        <translation>عنوان بخش شما</translation>
    </message>
    <message>
        <source>Text of your section</source>
        <translation>متن بخش شما</translation>
    </message>
    <message>
        <source>Add your own</source>
        <translation>افزودن بخش خود</translation>
    </message>
    <message>
        <source>Grey sections cannot be left out or moved. The report names those that you untick, and omits any that has nothing to say.</source>
        <translation>بخش‌های خاکستری را نمی‌توان حذف یا جابه‌جا کرد. گزارش بخش‌هایی را که تیکشان را بردارید نام می‌برد و بخش‌های بی‌محتوا را نمی‌آورد.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>عنوان</translation>
    </message>
    <message>
        <source>The report marks this as your own words. An empty line starts a new paragraph.</source>
        <translation>گزارش این را سخن خود شما معرفی می‌کند. سطر خالی بند تازه‌ای آغاز می‌کند.</translation>
    </message>
    <message>
        <source>Remove the section?</source>
        <translation>بخش حذف شود؟</translation>
    </message>
    <message>
        <source>What you wrote under “%1” will be lost.</source>
        <translation>آنچه زیر «%1» نوشته‌اید از دست می‌رود.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>حذف</translation>
    </message>
</context>
<context>
    <name>ductus::SeriesDialog</name>
    <message>
        <source>Documents to compare</source>
        <translation>سندهای مورد مقایسه</translation>
    </message>
    <message>
        <source>Pairs of documents</source>
        <translation>جفت‌های سند</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>بستن</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>مقایسه</translation>
    </message>
    <message>
        <source>Did one person write these documents?</source>
        <translation>آیا این سندها را یک نفر نوشته است؟</translation>
    </message>
    <message>
        <source>Each pair is weighed on its own, whoever the author may be. The ratios are not independent, so never multiply them. To analyse several documents as one, join them on the Exhibits page, which records your assumption.</source>
        <translation>هر جفت جداگانه سنجیده می‌شود، نویسنده هر که باشد. نسبت‌ها مستقل نیستند، پس هرگز آن‌ها را در هم ضرب نکنید. برای تحلیل چند سند به‌صورت یکی، آن‌ها را در صفحهٔ «مدارک» به هم بپیوندید تا فرض شما ثبت شود.</translation>
    </message>
    <message>
        <source>Tick at least two documents.</source>
        <translation>دست‌کم دو سند را علامت بزنید.</translation>
    </message>
    <message>
        <source>Comparing documents</source>
        <translation>در حال مقایسهٔ سندها</translation>
    </message>
    <message>
        <source>Document</source>
        <translation>سند</translation>
    </message>
    <message>
        <source>Compared with</source>
        <translation>در مقایسه با</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>نتیجه</translation>
    </message>
    <message>
        <source>Tested on %1 same-author and %2 different-author pairs of known texts.</source>
        <translation>آزموده بر %1 جفت متن معلوم از یک نویسنده و %2 جفت از نویسندگان متفاوت.</translation>
    </message>
    <message>
        <source>Compare questioned documents</source>
        <translation>مقایسهٔ سندهای مورد تردید</translation>
    </message>
</context>
<context>
    <name>ductus::SetPicker</name>
    <message>
        <source>Author: %1</source>
        <translation>نویسنده: %1</translation>
    </message>
    <message>
        <source>Group: %1</source>
        <translation>گروه: %1</translation>
    </message>
    <message>
        <source>Document: %1</source>
        <translation>سند: %1</translation>
    </message>
    <message>
        <source>Only the genre: %1</source>
        <translation>تنها گونهٔ: %1</translation>
    </message>
    <message>
        <source>%1  (%2 words)</source>
        <translation>%1  (%2 واژه)</translation>
    </message>
    <message>
        <source>Choose any documents: %1</source>
        <translation>انتخاب سندهای دلخواه: %1</translation>
    </message>
    <message>
        <source>Choose any documents</source>
        <translation>انتخاب سندهای دلخواه</translation>
    </message>
    <message>
        <source>Choose documents</source>
        <translation>انتخاب سندها</translation>
    </message>
    <message>
        <source>The set holds all that you tick, or every document if you tick nothing. A genre narrows it to that genre.</source>
        <translation>مجموعه هر چه را علامت بزنید در بر می‌گیرد، و اگر چیزی را علامت نزنید همهٔ سندها را. انتخاب گونه آن را به همان گونه محدود می‌کند.</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>انتخاب</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>یافتن</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>مجموعه‌ها</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>برگزیده</translation>
    </message>
</context>
<context>
    <name>ductus::SortingButton</name>
    <message>
        <source>Source</source>
        <translation>منبع</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>مورد یافته</translation>
    </message>
    <message>
        <source>L%1</source>
        <translation>L%1</translation>
    </message>
    <message>
        <source>R%1</source>
        <translation>R%1</translation>
    </message>
    <message>
        <source>Order of the lines</source>
        <translation>ترتیب سطرها</translation>
    </message>
    <message>
        <source>L1 is the word before the hit, and R1 the word after it</source>
        <translation>‏L1 واژهٔ پیش از مورد یافته است و R1 واژهٔ پس از آن</translation>
    </message>
    <message>
        <source>By source</source>
        <translation>بر پایهٔ منبع</translation>
    </message>
    <message>
        <source>By the words before</source>
        <translation>بر پایهٔ واژه‌های پیشین</translation>
    </message>
    <message>
        <source>By the hit</source>
        <translation>بر پایهٔ مورد یافته</translation>
    </message>
    <message>
        <source>By the words after</source>
        <translation>بر پایهٔ واژه‌های پسین</translation>
    </message>
    <message>
        <source>First by</source>
        <translation>نخست بر پایهٔ</translation>
    </message>
    <message>
        <source>Then by</source>
        <translation>سپس بر پایهٔ</translation>
    </message>
    <message>
        <source>Last by</source>
        <translation>در پایان بر پایهٔ</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>هیچ</translation>
    </message>
    <message>
        <source>Sort: %1</source>
        <translation>ترتیب: %1</translation>
    </message>
</context>
<context>
    <name>ductus::StepBar</name>
    <message>
        <source>Next step</source>
        <translation>گام بعدی</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>بعدی</translation>
    </message>
    <message>
        <source>Reading the case</source>
        <translation>در حال خواندن پرونده</translation>
    </message>
    <message>
        <source>The case cannot be read as it is. Check integrity, on the Case page, lists all that has changed in it.</source>
        <translation>پرونده به این صورت خواندنی نیست. «بررسی تمامیت» در صفحهٔ «پرونده» همهٔ تغییرهای آن را فهرست می‌کند.</translation>
    </message>
</context>
<context>
    <name>ductus::StepStage</name>
    <message>
        <source>The text of this step</source>
        <translation>متن این گام</translation>
    </message>
    <message>
        <source>Views of the result</source>
        <translation>نماهای نتیجه</translation>
    </message>
    <message>
        <source>The plot of this step</source>
        <translation>نمودار این گام</translation>
    </message>
    <message>
        <source>The table of this step</source>
        <translation>جدول این گام</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>آغاز دوباره</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>در حال کار…</translation>
    </message>
    <message>
        <source>Working out the step</source>
        <translation>در حال محاسبهٔ گام</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>لغو شد.</translation>
    </message>
    <message>
        <source>The live figures differ from what this step says. %1</source>
        <translation>عددهای کنونی با آنچه این گام می‌گوید فرق دارند. %1</translation>
    </message>
</context>
<context>
    <name>ductus::TextActions</name>
    <message>
        <source>Struck</source>
        <translation>خط‌خورده</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Tag…</source>
        <translation>برچسب زدن…</translation>
    </message>
    <message>
        <source>Strike…</source>
        <translation>خط زدن…</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>پس گرفتن</translation>
    </message>
    <message>
        <source>Pin…</source>
        <translation>سنجاق…</translation>
    </message>
    <message>
        <source>Give the selected text a category of your own</source>
        <translation>دادن دسته‌ای از خودتان به متن انتخاب‌شده</translation>
    </message>
    <message>
        <source>Leave this one use of the selected words out of the counts</source>
        <translation>نشمردن همین یک کاربرد واژه‌های انتخاب‌شده</translation>
    </message>
    <message>
        <source>Remove the tags and strikes from the selected text</source>
        <translation>برداشتن برچسب‌ها و خط‌زدگی‌ها از متن انتخاب‌شده</translation>
    </message>
    <message>
        <source>Put the counts of the selected words, or of the tag at the caret, into the report</source>
        <translation>آوردن شمارش واژه‌های انتخاب‌شده، یا برچسب زیر مکان‌نما، در گزارش</translation>
    </message>
    <message>
        <source>Reading the document</source>
        <translation>در حال خواندن سند</translation>
    </message>
</context>
<context>
    <name>ductus::TimelinePage</name>
    <message>
        <source>Owner</source>
        <translation>صاحب حساب</translation>
    </message>
    <message>
        <source>Other person</source>
        <translation>فرد دیگر</translation>
    </message>
    <message>
        <source>Conclusion</source>
        <translation>نتیجه‌گیری</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>پیام</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>خط زمانی</translation>
    </message>
    <message>
        <source>Tests and limits</source>
        <translation>آزمون‌ها و محدودیت‌ها</translation>
    </message>
    <message>
        <source>Reading the case</source>
        <translation>در حال خواندن پرونده</translation>
    </message>
    <message>
        <source>Did an account change hands?</source>
        <translation>آیا حسابی دست‌به‌دست شده است؟</translation>
    </message>
    <message>
        <source>A timeline needs known messages by the account&apos;s owner and by another person, and two or more questioned messages.</source>
        <translation>خط زمانی به پیام‌های معلوم از صاحب حساب و یک فرد دیگر، و دست‌کم دو پیام مورد تردید نیاز دارد.</translation>
    </message>
    <message>
        <source>Go to Exhibits</source>
        <translation>رفتن به مدارک</translation>
    </message>
    <message>
        <source>Choose the account&apos;s owner and the other person above. Each questioned message is then weighed between them, in the order of time.</source>
        <translation>صاحب حساب و فرد دیگر را در بالا برگزینید. سپس هر پیام مورد تردید به ترتیب زمان میان آن دو سنجیده می‌شود.</translation>
    </message>
    <message>
        <source>Weigh the messages</source>
        <translation>سنجیدن پیام‌ها</translation>
    </message>
    <message>
        <source>Weighing the messages</source>
        <translation>در حال سنجیدن پیام‌ها</translation>
    </message>
    <message>
        <source>Click a dot or a row to read that message.</source>
        <translation>برای خواندن هر پیام روی نقطه یا ردیف آن کلیک کنید.</translation>
    </message>
    <message>
        <source>Reading the document</source>
        <translation>در حال خواندن سند</translation>
    </message>
</context>
<context>
    <name>ductus::Tr</name>
    <message>
        <source>Print one JSON object.</source>
        <translation>چاپ یک شیء JSON.</translation>
    </message>
    <message>
        <source>Print this help.</source>
        <translation>چاپ این راهنما.</translation>
    </message>
    <message>
        <source>Ductus is a workbench for forensic authorship analysis.

Usage: ductus [CASE]            opens the window
       ductus COMMAND ...       needs no display
       ductus COMMAND --help
       ductus --version

Commands:
%1
Exit status: 0 done, 1 failed, 2 wrong usage, 3 done but some inputs were skipped.
</source>
        <translation>‏Ductus میزکاری برای تحلیل قضایی نویسندگی است.

کاربرد: ductus [CASE]            پنجره را باز می‌کند
        ductus COMMAND ...       به نمایشگر نیاز ندارد
        ductus COMMAND --help
        ductus --version

فرمان‌ها:
%1
وضعیت خروج: 0 انجام شد، 1 ناموفق، 2 کاربرد نادرست، 3 انجام شد اما برخی ورودی‌ها رد شدند.
</translation>
    </message>
    <message>
        <source>Usage: ductus %1 [OPTION]...

%2

Options:
%3</source>
        <translation>کاربرد: ductus %1 [OPTION]...

%2

گزینه‌ها:
%3</translation>
    </message>
    <message>
        <source>Created %1</source>
        <translation>%1 ایجاد شد</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>عنوان</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>مرجع</translation>
    </message>
    <message>
        <source>Examiner</source>
        <translation>کارشناس</translation>
    </message>
    <message>
        <source>Created</source>
        <translation>ایجاد</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>یادداشت‌ها</translation>
    </message>
    <message>
        <source>The case is NOT intact.</source>
        <translation>پرونده دست‌نخورده «نیست».</translation>
    </message>
    <message>
        <source>Hash of the last log entry: %1</source>
        <translation>درهم آخرین مدخل دفتر: %1</translation>
    </message>
    <message>
        <source>Create a case. Never overwrites.</source>
        <translation>ایجاد پرونده. هرگز بازنویسی نمی‌کند.</translation>
    </message>
    <message>
        <source>Create the fictional sample case.</source>
        <translation>ایجاد پروندهٔ نمونهٔ ساختگی.</translation>
    </message>
    <message>
        <source>Show or change the case&apos;s details.</source>
        <translation>نمایش یا تغییر مشخصات پرونده.</translation>
    </message>
    <message>
        <source>The case&apos;s title.</source>
        <translation>عنوان پرونده.</translation>
    </message>
    <message>
        <source>Its file number.</source>
        <translation>شمارهٔ پرونده.</translation>
    </message>
    <message>
        <source>Who examines it.</source>
        <translation>کارشناس آن.</translation>
    </message>
    <message>
        <source>Notes for the report.</source>
        <translation>یادداشت‌ها برای گزارش.</translation>
    </message>
    <message>
        <source>Recompute every hash and the audit chain. Status 1 on a mismatch.</source>
        <translation>محاسبهٔ دوبارهٔ همهٔ درهم‌ها و زنجیرهٔ دفتر رویدادها. وضعیت 1 در صورت ناهمخوانی.</translation>
    </message>
    <message>
        <source>stale</source>
        <translation>کهنه</translation>
    </message>
    <message>
        <source>current</source>
        <translation>به‌روز</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>شناسه</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>نقش</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>نویسنده</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>واژه‌ها</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>تاریخ</translation>
    </message>
    <message>
        <source>Exhibit</source>
        <translation>مدرک</translation>
    </message>
    <message>
        <source>Sender</source>
        <translation>فرستنده</translation>
    </message>
    <message>
        <source>withdrawn</source>
        <translation>کنارگذاشته</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>سندها</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>شماره</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>قالب</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>بایت</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>مسیر</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>مدل</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>روش</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>بذر</translation>
    </message>
    <message>
        <source>Trained</source>
        <translation>آموزش</translation>
    </message>
    <message>
        <source>Primary</source>
        <translation>اصلی</translation>
    </message>
    <message>
        <source>State</source>
        <translation>وضعیت</translation>
    </message>
    <message>
        <source>attribution</source>
        <translation>انتساب</translation>
    </message>
    <message>
        <source>verification</source>
        <translation>راستی‌آزمایی</translation>
    </message>
    <message>
        <source>explanation</source>
        <translation>توضیح</translation>
    </message>
    <message>
        <source>series</source>
        <translation>سری</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>نوع</translation>
    </message>
    <message>
        <source>Made</source>
        <translation>زمان ساخت</translation>
    </message>
    <message>
        <source>Document</source>
        <translation>سند</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>زمان</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>اقدام</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>جزئیات</translation>
    </message>
    <message>
        <source>There is no list &quot;%1&quot;. The lists are: %2.</source>
        <translation>فهرستی به نام «%1» نیست. فهرست‌ها: %2.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>آغاز</translation>
    </message>
    <message>
        <source>End</source>
        <translation>پایان</translation>
    </message>
    <message>
        <source>Excluded as</source>
        <translation>مستثنا به‌عنوان</translation>
    </message>
    <message>
        <source>Begins</source>
        <translation>سرآغاز</translation>
    </message>
    <message>
        <source>Claimed author</source>
        <translation>نویسندهٔ ادعایی</translation>
    </message>
    <message>
        <source>Genre</source>
        <translation>گونه</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>گروه</translation>
    </message>
    <message>
        <source>Recipients</source>
        <translation>گیرندگان</translation>
    </message>
    <message>
        <source>Transcriber</source>
        <translation>رونویس‌کننده</translation>
    </message>
    <message>
        <source>List withdrawn documents too.</source>
        <translation>سندهای کنارگذاشته نیز فهرست شوند.</translation>
    </message>
    <message>
        <source>Show a document and its exclusions.</source>
        <translation>نمایش یک سند و استثناهای آن.</translation>
    </message>
    <message>
        <source>The document.</source>
        <translation>سند.</translation>
    </message>
    <message>
        <source>Select this document.</source>
        <translation>انتخاب این سند.</translation>
    </message>
    <message>
        <source>Select by author.</source>
        <translation>انتخاب بر پایهٔ نویسنده.</translation>
    </message>
    <message>
        <source>Select by sender.</source>
        <translation>انتخاب بر پایهٔ فرستنده.</translation>
    </message>
    <message>
        <source>Select by recipient.</source>
        <translation>انتخاب بر پایهٔ گیرنده.</translation>
    </message>
    <message>
        <source>Select by present role.</source>
        <translation>انتخاب بر پایهٔ نقش کنونی.</translation>
    </message>
    <message>
        <source>Select every document.</source>
        <translation>انتخاب همهٔ سندها.</translation>
    </message>
    <message>
        <source>Select documents with --doc, with a filter such as --sender, or with --all.</source>
        <translation>سندها را با --doc، با پالایه‌ای مانند --sender یا با --all انتخاب کنید.</translation>
    </message>
    <message>
        <source>No document matches the selection.</source>
        <translation>هیچ سندی با انتخاب نمی‌خواند.</translation>
    </message>
    <message>
        <source>Made %1</source>
        <translation>%1 ساخته شد</translation>
    </message>
    <message>
        <source>Questioned documents that keep their role: %1. To change it, select them with --doc or --with-role questioned.</source>
        <translation>سندهای مورد تردیدی که نقششان را نگه می‌دارند: %1. برای تغییر آن، آن‌ها را با --doc یا --with-role questioned انتخاب کنید.</translation>
    </message>
    <message>
        <source>Say what to assign: --role, --author, --group, --genre or --claimed.</source>
        <translation>بگویید چه چیزی تعیین شود: --role، --author، --group، --genre یا --claimed.</translation>
    </message>
    <message>
        <source>The first code point of the span, counted from 0.</source>
        <translation>نخستین نقطه‌کد بازه، با شمارش از 0.</translation>
    </message>
    <message>
        <source>The code point after it.</source>
        <translation>نقطه‌کد پس از آن.</translation>
    </message>
    <message>
        <source>excluded by the examiner</source>
        <translation>مستثناشده به دست کارشناس</translation>
    </message>
    <message>
        <source>Documents with wording from the template: %1</source>
        <translation>سندهای دارای عبارت‌های الگو: %1</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>واگرد شد: %1</translation>
    </message>
    <message>
        <source>Done: %1</source>
        <translation>انجام شد: %1</translation>
    </message>
    <message>
        <source>Nothing had to change.</source>
        <translation>نیازی به تغییر نبود.</translation>
    </message>
    <message>
        <source>Stale until trained again: %1</source>
        <translation>کهنه تا آموزش دوباره: %1</translation>
    </message>
    <message>
        <source>Why, for the record.</source>
        <translation>دلیل، برای ثبت.</translation>
    </message>
    <message>
        <source>Give the selected documents a role, author, group, genre or claimed author.</source>
        <translation>تعیین نقش، نویسنده، گروه، گونه یا نویسندهٔ ادعایی برای سندهای انتخاب‌شده.</translation>
    </message>
    <message>
        <source>known, questioned, reference or unassigned.</source>
        <translation>known، questioned، reference یا unassigned.</translation>
    </message>
    <message>
        <source>A known or reference document with none takes its sender.</source>
        <translation>سند معلوم یا مرجعی که نویسنده ندارد، فرستنده‌اش را می‌گیرد.</translation>
    </message>
    <message>
        <source>Documents of one group are not independent.</source>
        <translation>سندهای یک گروه مستقل نیستند.</translation>
    </message>
    <message>
        <source>The kind of text, such as mail.</source>
        <translation>نوع متن، مانند mail.</translation>
    </message>
    <message>
        <source>Who is said to have written a questioned document.</source>
        <translation>کسی که گفته می‌شود سند مورد تردید را نوشته است.</translation>
    </message>
    <message>
        <source>Rename an author, or merge several.</source>
        <translation>تغییر نام یک نویسنده یا ادغام چند نویسنده.</translation>
    </message>
    <message>
        <source>The new name.</source>
        <translation>نام تازه.</translation>
    </message>
    <message>
        <source>Join the selected documents into one, in date order.</source>
        <translation>پیوستن سندهای انتخاب‌شده در یک سند، به ترتیب تاریخ.</translation>
    </message>
    <message>
        <source>Why you assume that questioned documents have one author.</source>
        <translation>چرا فرض می‌کنید سندهای مورد تردید یک نویسنده دارند.</translation>
    </message>
    <message>
        <source>Cut the selected documents into passages.</source>
        <translation>بریدن سندهای انتخاب‌شده به قطعه‌ها.</translation>
    </message>
    <message>
        <source>About how many words a passage has.</source>
        <translation>شمار تقریبی واژه‌های هر قطعه.</translation>
    </message>
    <message>
        <source>Take the selected documents out of the analysis.</source>
        <translation>کنار گذاشتن سندهای انتخاب‌شده از تحلیل.</translation>
    </message>
    <message>
        <source>Leave a span of a document out of the analysis.</source>
        <translation>مستثنا کردن بازه‌ای از یک سند از تحلیل.</translation>
    </message>
    <message>
        <source>Analyse an excluded span again.</source>
        <translation>تحلیل دوبارهٔ بازهٔ مستثناشده.</translation>
    </message>
    <message>
        <source>Exclude the wording of a form letter from every document.</source>
        <translation>مستثنا کردن عبارت‌های یک نامهٔ قالبی از همهٔ سندها.</translation>
    </message>
    <message>
        <source>Undo the last edit of documents or authors.</source>
        <translation>واگرد آخرین ویرایش سندها یا نویسندگان.</translation>
    </message>
    <message>
        <source>The model&apos;s score of %1 for %2 is %3, from a base of %4. A positive weight pushes toward %2.</source>
        <translation>امتیاز مدل به %1 برای %2 برابر %3 است، از پایهٔ %4. وزن مثبت به سوی %2 اثر می‌گذارد.</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>وزن</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>دفعات</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>خانواده</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>واحد</translation>
    </message>
    <message>
        <source>An explanation describes the model, not the writer, and names nobody as the author.</source>
        <translation>توضیح، مدل را توصیف می‌کند نه نویسنده را، و از کسی به‌عنوان نویسنده نام نمی‌برد.</translation>
    </message>
    <message>
        <source>Show what in a document gave a candidate their score.</source>
        <translation>نمایش آنچه در سند امتیاز یک نامزد را پدید آورده است.</translation>
    </message>
    <message>
        <source>The explainer.</source>
        <translation>توضیح‌دهنده.</translation>
    </message>
    <message>
        <source>The candidate; by default the leading one.</source>
        <translation>نامزد؛ به‌طور پیش‌فرض نفر نخست.</translation>
    </message>
    <message>
        <source>How many copies are scored; by default %1.</source>
        <translation>شمار رونوشت‌هایی که امتیاز می‌گیرند؛ به‌طور پیش‌فرض %1.</translation>
    </message>
    <message>
        <source>This text was joined from several, on the assumption: %1</source>
        <translation>این متن از پیوستن چند متن ساخته شده است، با این فرض: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Candidate</source>
        <translation>نامزد</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>احتمال</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>و %1 مورد دیگر</translation>
    </message>
    <message>
        <source>First proposition</source>
        <translation>گزارهٔ نخست</translation>
    </message>
    <message>
        <source>Alternative</source>
        <translation>گزارهٔ جایگزین</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>%1 نوشته شد</translation>
    </message>
    <message>
        <source>It has no claimed author.</source>
        <translation>نویسندهٔ ادعایی ندارد.</translation>
    </message>
    <message>
        <source>%1 and %2: %3</source>
        <translation>%1 و %2: %3</translation>
    </message>
    <message>
        <source>These ratios are not independent, and must not be multiplied.</source>
        <translation>این نسبت‌ها مستقل نیستند و نباید در هم ضرب شوند.</translation>
    </message>
    <message>
        <source>A document to examine; by default every questioned one.</source>
        <translation>سندی برای بررسی؛ به‌طور پیش‌فرض همهٔ سندهای مورد تردید.</translation>
    </message>
    <message>
        <source>Also write PAN&apos;s answer files there.</source>
        <translation>فایل‌های پاسخ PAN نیز آنجا نوشته شوند.</translation>
    </message>
    <message>
        <source>Rank the candidates, and name one where validation supports it.</source>
        <translation>رتبه‌بندی نامزدها، و نام بردن از یکی در جایی که اعتبارسنجی پشتیبان آن باشد.</translation>
    </message>
    <message>
        <source>Give the likelihood ratio for one candidate.</source>
        <translation>ارائهٔ نسبت درست‌نمایی برای یک نامزد.</translation>
    </message>
    <message>
        <source>The candidate; by default each document&apos;s claimed author.</source>
        <translation>نامزد؛ به‌طور پیش‌فرض نویسندهٔ ادعایی هر سند.</translation>
    </message>
    <message>
        <source>Compare questioned documents with one another.</source>
        <translation>مقایسهٔ سندهای مورد تردید با یکدیگر.</translation>
    </message>
    <message>
        <source>known, questioned, reference or unassigned, where a file states none.</source>
        <translation>‏known، questioned، reference یا unassigned، هر جا فایل نقشی نگوید.</translation>
    </message>
    <message>
        <source>The author, where a file names none.</source>
        <translation>نویسنده، هر جا فایل کسی را نام نبرد.</translation>
    </message>
    <message>
        <source>The genre, where a file states none.</source>
        <translation>گونه، هر جا فایل آن را نگوید.</translation>
    </message>
    <message>
        <source>The charset of text files; by default it is detected.</source>
        <translation>نویسه‌گان فایل‌های متنی؛ به‌طور پیش‌فرض تشخیص داده می‌شود.</translation>
    </message>
    <message>
        <source>New exhibits</source>
        <translation>مدارک تازه</translation>
    </message>
    <message>
        <source>New documents</source>
        <translation>سندهای تازه</translation>
    </message>
    <message>
        <source>Held already</source>
        <translation>از پیش موجود</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>ردشده</translation>
    </message>
    <message>
        <source>Messages with no role: %1. A sender is only a claim. See who they are with &quot;ductus list CASE senders&quot;, and give each a role with &quot;ductus assign CASE --sender SENDER --role known&quot;.</source>
        <translation>پیام‌های بدون نقش: %1. فرستنده تنها یک ادعاست. فرستندگان را با &quot;ductus list CASE senders&quot; ببینید و با &quot;ductus assign CASE --sender SENDER --role known&quot; به هر یک نقشی بدهید.</translation>
    </message>
    <message>
        <source>Nothing was added. To change the role or author of what the case holds, use: ductus assign</source>
        <translation>چیزی افزوده نشد. برای تغییر نقش یا نویسندهٔ آنچه در پرونده است، به کار ببرید: ductus assign</translation>
    </message>
    <message>
        <source>File</source>
        <translation>فایل</translation>
    </message>
    <message>
        <source>Charset</source>
        <translation>نویسه‌گان</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>ستون‌ها</translation>
    </message>
    <message>
        <source>This is a preview: nothing was stored.</source>
        <translation>این پیش‌نمایش است: چیزی ذخیره نشد.</translation>
    </message>
    <message>
        <source>Import files, folders and archives.</source>
        <translation>وارد کردن فایل‌ها، پوشه‌ها و بایگانی‌ها.</translation>
    </message>
    <message>
        <source>day-first or month-first, where a file leaves that open.</source>
        <translation>‏day-first یا month-first، هر جا فایل آن را روشن نکند.</translation>
    </message>
    <message>
        <source>The column of a table that holds a field, such as text.</source>
        <translation>ستونی از جدول که یک فیلد، مانند text، را در بر دارد.</translation>
    </message>
    <message>
        <source>Show what would be imported, and store nothing.</source>
        <translation>نمایش آنچه وارد می‌شد، بدون ذخیره.</translation>
    </message>
    <message>
        <source>Keep a scan or photograph with its typed transcription.</source>
        <translation>نگهداری اسکن یا عکس همراه رونویس تایپ‌شدهٔ آن.</translation>
    </message>
    <message>
        <source>Who typed it.</source>
        <translation>کسی که آن را تایپ کرده است.</translation>
    </message>
    <message>
        <source>Take another case&apos;s known and reference texts as reference.</source>
        <translation>گرفتن متن‌های معلوم و مرجع پرونده‌ای دیگر به‌عنوان مرجع.</translation>
    </message>
    <message>
        <source>Write an exhibit&apos;s original bytes to a new file.</source>
        <translation>نوشتن بایت‌های اصلی یک مدرک در فایلی تازه.</translation>
    </message>
    <message>
        <source>Its number in the list of exhibits.</source>
        <translation>شمارهٔ آن در فهرست مدارک.</translation>
    </message>
    <message>
        <source>The file to create.</source>
        <translation>فایلی که ایجاد می‌شود.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 تا %2</translation>
    </message>
    <message>
        <source>Trained &quot;%1&quot; (%2). It is the primary model.</source>
        <translation>‏«%1» (%2) آموزش دید. این مدل اصلی است.</translation>
    </message>
    <message>
        <source>Trained &quot;%1&quot; (%2). The primary model is unchanged.</source>
        <translation>‏«%1» (%2) آموزش دید. مدل اصلی تغییر نکرده است.</translation>
    </message>
    <message>
        <source>Serious: %1</source>
        <translation>جدی: %1</translation>
    </message>
    <message>
        <source>Concerns from screening: %1. To see them, use: ductus screen</source>
        <translation>نگرانی‌های غربالگری: %1. برای دیدن آن‌ها به کار ببرید: ductus screen</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>%1 موجود نیست.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is the primary model.</source>
        <translation>‏«%1» مدل اصلی است.</translation>
    </message>
    <message>
        <source>List every method with its settings.</source>
        <translation>فهرست همهٔ روش‌ها با تنظیماتشان.</translation>
    </message>
    <message>
        <source>Train, validate and store a model.</source>
        <translation>آموزش، اعتبارسنجی و ذخیرهٔ یک مدل.</translation>
    </message>
    <message>
        <source>One from: ductus methods. By default the first.</source>
        <translation>یکی از: ductus methods. به‌طور پیش‌فرض نخستین.</translation>
    </message>
    <message>
        <source>The model&apos;s label. That of a stale model trains it again.</source>
        <translation>برچسب مدل. برچسب یک مدل کهنه آن را دوباره آموزش می‌دهد.</translation>
    </message>
    <message>
        <source>A setting of the method.</source>
        <translation>یکی از تنظیمات روش.</translation>
    </message>
    <message>
        <source>Make a model the primary one.</source>
        <translation>اصلی کردن یک مدل.</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>صفحه‌ها</translation>
    </message>
    <message>
        <source>%1 of the %2 documents have a section of their own. To choose them, use --doc.</source>
        <translation>‏%1 سند از %2 سند بخشی جداگانه دارند. برای انتخاب آن‌ها --doc را به کار ببرید.</translation>
    </message>
    <message>
        <source>Replace the file if it exists.</source>
        <translation>جایگزینی فایل در صورت وجود.</translation>
    </message>
    <message>
        <source>Screening has no concern number %1.</source>
        <translation>غربالگری نگرانی‌ای با شمارهٔ %1 ندارد.</translation>
    </message>
    <message>
        <source>Screening found nothing of concern.</source>
        <translation>غربالگری چیز نگران‌کننده‌ای نیافت.</translation>
    </message>
    <message>
        <source>%1. Serious: %2</source>
        <translation>%1. جدی: %2</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>‏%1. %2</translation>
    </message>
    <message>
        <source>   Risk: %1</source>
        <translation>   خطر: %1</translation>
    </message>
    <message>
        <source>   Remedy: %1</source>
        <translation>   چاره: %1</translation>
    </message>
    <message>
        <source>   To do that, screen again with: --apply %1</source>
        <translation>   برای این کار دوباره غربال کنید با: --apply %1</translation>
    </message>
    <message>
        <source>Find what could mislead an analysis.</source>
        <translation>یافتن آنچه ممکن است تحلیل را گمراه کند.</translation>
    </message>
    <message>
        <source>Apply the remedy of the concern with this number.</source>
        <translation>اعمال چارهٔ نگرانیِ دارای این شماره.</translation>
    </message>
    <message>
        <source>%1 already exists. Choose another name.</source>
        <translation>‏%1 از پیش وجود دارد. نام دیگری برگزینید.</translation>
    </message>
    <message>
        <source>The folder for %1 does not exist.</source>
        <translation>پوشهٔ %1 وجود ندارد.</translation>
    </message>
    <message>
        <source>Wrote a tagger and a parser to %1.</source>
        <translation>برچسب‌زن و تجزیه‌گر در %1 نوشته شد.</translation>
    </message>
    <message>
        <source>Wrote a tagger to %1. There is no parser, as the sentences have no trees.</source>
        <translation>برچسب‌زن در %1 نوشته شد. تجزیه‌گری نیست، چون جمله‌ها درخت ندارند.</translation>
    </message>
    <message>
        <source>not measured</source>
        <translation>اندازه‌گیری نشده</translation>
    </message>
    <message>
        <source>Right part of speech (UPOS)</source>
        <translation>مقولهٔ دستوری درست (UPOS)</translation>
    </message>
    <message>
        <source>Right head (UAS)</source>
        <translation>هستهٔ درست (UAS)</translation>
    </message>
    <message>
        <source>Right head and relation (LAS)</source>
        <translation>هسته و رابطهٔ درست (LAS)</translation>
    </message>
    <message>
        <source>Words tagged in a second</source>
        <translation>واژه‌های برچسب‌خورده در ثانیه</translation>
    </message>
    <message>
        <source>Train a part-of-speech tagger and a parser on a treebank.</source>
        <translation>آموزش برچسب‌زن دستوری و تجزیه‌گر بر یک درخت‌بانک.</translation>
    </message>
    <message>
        <source>The new tagger file.</source>
        <translation>فایل برچسب‌زن تازه.</translation>
    </message>
    <message>
        <source>Measure a tagger and its parser on a treebank.</source>
        <translation>سنجش یک برچسب‌زن و تجزیه‌گر آن بر یک درخت‌بانک.</translation>
    </message>
    <message>
        <source>A tagger file, or en or fa for a built-in one.</source>
        <translation>فایل برچسب‌زن، یا en یا fa برای برچسب‌زن داخلی.</translation>
    </message>
    <message>
        <source>Ranked first</source>
        <translation>رتبهٔ نخست</translation>
    </message>
    <message>
        <source>Texts</source>
        <translation>متن‌ها</translation>
    </message>
    <message>
        <source>Confusions</source>
        <translation>اشتباه‌ها</translation>
    </message>
    <message>
        <source>Held-out texts for which another candidate ranked first.</source>
        <translation>متن‌های نگه‌داشته‌ای که نامزد دیگری برایشان نخست شد.</translation>
    </message>
    <message>
        <source>Stated probability</source>
        <translation>احتمال اعلام‌شده</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>درست</translation>
    </message>
    <message>
        <source>Reliability</source>
        <translation>اعتمادپذیری</translation>
    </message>
    <message>
        <source>How often the candidate who ranked first was the author.</source>
        <translation>نامزدی که نخست شد چند بار نویسنده بود.</translation>
    </message>
    <message>
        <source>The model &quot;%1&quot; is stale. These figures are for the documents as they were.</source>
        <translation>مدل «%1» کهنه است. این عددها برای وضع پیشین سندهاست.</translation>
    </message>
    <message>
        <source>Validation of the model &quot;%1&quot;.</source>
        <translation>اعتبارسنجی مدل «%1».</translation>
    </message>
    <message>
        <source>Not covered:</source>
        <translation>پوشش داده نشده:</translation>
    </message>
    <message>
        <source>Show how well a model does on this case&apos;s known texts.</source>
        <translation>نمایش کارکرد مدل بر متن‌های معلوم این پرونده.</translation>
    </message>
    <message>
        <source>The option --%1 is needed.</source>
        <translation>گزینهٔ --%1 لازم است.</translation>
    </message>
    <message>
        <source>--%1 takes KEY=VALUE, not &quot;%2&quot;.</source>
        <translation>--%1 مقدار KEY=VALUE می‌گیرد، نه «%2».</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not &quot;%4&quot;.</source>
        <translation>--%1 عددی صحیح از %2 تا %3 می‌گیرد، نه «%4».</translation>
    </message>
    <message>
        <source>--%1 takes one of %2, not &quot;%3&quot;.</source>
        <translation>--%1 یکی از %2 را می‌گیرد، نه «%3».</translation>
    </message>
    <message>
        <source>The model to use; by default the primary one.</source>
        <translation>مدلی که به کار می‌رود؛ به‌طور پیش‌فرض مدل اصلی.</translation>
    </message>
    <message>
        <source>Seed of the random numbers; by default 0.</source>
        <translation>بذر عددهای تصادفی؛ به‌طور پیش‌فرض 0.</translation>
    </message>
    <message>
        <source>Assume that the author is one of the candidates.</source>
        <translation>فرض شود نویسنده یکی از نامزدهاست.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1٪</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>بله</translation>
    </message>
    <message>
        <source>no</source>
        <translation>خیر</translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;.</source>
        <translation>فرمانی به نام «%1» نیست.</translation>
    </message>
    <message>
        <source>The window needs a display, and there is none. The commands work without: ductus --help</source>
        <translation>پنجره به نمایشگر نیاز دارد و نمایشگری نیست. فرمان‌ها بدون آن کار می‌کنند: ductus --help</translation>
    </message>
    <message>
        <source>The option --%1 can be given only once.</source>
        <translation>گزینهٔ --%1 را تنها یک بار می‌توان داد.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is one argument too many.</source>
        <translation>‏«%1» یک آرگومان اضافی است.</translation>
    </message>
    <message>
        <source>Skipped %1: %2</source>
        <translation>‏%1 رد شد: %2</translation>
    </message>
    <message>
        <source>The output cannot be written.</source>
        <translation>خروجی را نمی‌توان نوشت.</translation>
    </message>
    <message>
        <source>Try: %1</source>
        <translation>امتحان کنید: %1</translation>
    </message>
    <message>
        <source>Stopping</source>
        <translation>در حال توقف</translation>
    </message>
    <message>
        <source>The stored model is damaged (its part &quot;%1&quot;). Train it again.</source>
        <translation>مدل ذخیره‌شده آسیب دیده است (بخش «%1» آن). دوباره آموزشش دهید.</translation>
    </message>
    <message>
        <source>unassigned</source>
        <translation>بدون نقش</translation>
    </message>
    <message>
        <source>known</source>
        <translation>معلوم</translation>
    </message>
    <message>
        <source>questioned</source>
        <translation>مورد تردید</translation>
    </message>
    <message>
        <source>reference</source>
        <translation>مرجع</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>لغو شد.</translation>
    </message>
    <message>
        <source>There is not enough memory for this.</source>
        <translation>حافظه برای این کار کافی نیست.</translation>
    </message>
    <message>
        <source>Internal error: %1</source>
        <translation>خطای داخلی: %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; exists already, and Ductus does not overwrite it. Choose another name.</source>
        <translation>‏«%1» از پیش وجود دارد و Ductus آن را بازنویسی نمی‌کند. نام دیگری برگزینید.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be written: %2.</source>
        <translation>‏«%1» را نمی‌توان نوشت: %2.</translation>
    </message>
    <message>
        <source>The file is damaged: %1.</source>
        <translation>فایل آسیب دیده است: %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a Ductus case.</source>
        <translation>‏«%1» پروندهٔ Ductus نیست.</translation>
    </message>
    <message>
        <source>The case &quot;%1&quot; comes from a newer version of Ductus. Update Ductus to open it.</source>
        <translation>پروندهٔ «%1» از نسخهٔ تازه‌تری از Ductus است. برای باز کردن آن Ductus را به‌روز کنید.</translation>
    </message>
    <message>
        <source>The case &quot;%1&quot; does not exist.</source>
        <translation>پروندهٔ «%1» وجود ندارد.</translation>
    </message>
    <message>
        <source>You have no permission to read the case &quot;%1&quot;.</source>
        <translation>اجازهٔ خواندن پروندهٔ «%1» را ندارید.</translation>
    </message>
    <message>
        <source>The case &quot;%1&quot; is busy: another program is using it. Try again when that has finished.</source>
        <translation>پروندهٔ «%1» مشغول است: برنامهٔ دیگری از آن استفاده می‌کند. پس از پایان کار آن دوباره تلاش کنید.</translation>
    </message>
    <message>
        <source>The case &quot;%1&quot; is damaged. Go back to an earlier copy of it.</source>
        <translation>پروندهٔ «%1» آسیب دیده است. به نسخه‌ای پیشین از آن بازگردید.</translation>
    </message>
    <message>
        <source>The case &quot;%1&quot; cannot be used: %2.</source>
        <translation>پروندهٔ «%1» قابل استفاده نیست: %2.</translation>
    </message>
    <message>
        <source>The case has no exhibit number %1.</source>
        <translation>پرونده مدرکی با شمارهٔ %1 ندارد.</translation>
    </message>
    <message>
        <source>Verbal scale</source>
        <translation>مقیاس کلامی</translation>
    </message>
    <message>
        <source>The words for likelihood ratios. &quot;cautious&quot; asks ten times the ratio for each.</source>
        <translation>واژه‌های بیان نسبت درست‌نمایی. «cautious» برای هر درجه ده برابرِ نسبت را می‌خواهد.</translation>
    </message>
    <message>
        <source>Reading the texts</source>
        <translation>در حال خواندن متن‌ها</translation>
    </message>
    <message>
        <source>Validating</source>
        <translation>در حال اعتبارسنجی</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no candidate of this model. The candidates are: %2.</source>
        <translation>‏«%1» از نامزدهای این مدل نیست. نامزدها: %2.</translation>
    </message>
    <message>
        <source>The case has no known texts. Import texts that each candidate undisputedly wrote, with the role &quot;known&quot;.</source>
        <translation>پرونده متن معلومی ندارد. متن‌هایی را که هر نامزد بی‌اختلاف نوشته است با نقش «معلوم» (known) وارد کنید.</translation>
    </message>
    <message>
        <source>The case has one candidate, %1, and no reference texts, so there is nothing to compare with. Collect known texts by other candidates, or reference texts of the same genre by ten or more other people.</source>
        <translation>پرونده یک نامزد دارد، %1، و هیچ متن مرجعی ندارد، پس چیزی برای مقایسه نیست. متن‌های معلوم از نامزدهای دیگر، یا متن‌های مرجع از همان گونه از دست‌کم ده نفر دیگر گرد آورید.</translation>
    </message>
    <message>
        <source>The reference text %1 is by the candidate %2. Make it a known text, or withdraw it.</source>
        <translation>متن مرجع %1 نوشتهٔ نامزد %2 است. آن را متن معلوم کنید یا کنار بگذارید.</translation>
    </message>
    <message>
        <source>Training with topic words masked</source>
        <translation>در حال آموزش با واژه‌های موضوعیِ پوشانده</translation>
    </message>
    <message>
        <source>Measuring distances</source>
        <translation>در حال اندازه‌گیری فاصله‌ها</translation>
    </message>
    <message>
        <source>Training the second opinion</source>
        <translation>در حال آموزش نظر دوم</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>آموزش</translation>
    </message>
    <message>
        <source>Texts of fewer than %1 words. Texts of more than %2 words are judged in passages.</source>
        <translation>متن‌های کمتر از %1 واژه. متن‌های بیش از %2 واژه قطعه‌به‌قطعه داوری می‌شوند.</translation>
    </message>
    <message>
        <source>Candidates with no second, independent text to test on (%1): %2.</source>
        <translation>نامزدهایی که متن دوم و مستقلی برای آزمودن ندارند (%1): %2.</translation>
    </message>
    <message>
        <source>Some reference texts have no author, and each group of them was taken as a different person.</source>
        <translation>برخی متن‌های مرجع نویسنده ندارند و هر گروه از آن‌ها فردی جداگانه گرفته شد.</translation>
    </message>
    <message>
        <source>Changes of genre: the known texts state none.</source>
        <translation>تغییر گونه: متن‌های معلوم گونه‌ای ذکر نکرده‌اند.</translation>
    </message>
    <message>
        <source>Genres other than: %1.</source>
        <translation>گونه‌هایی جز: %1.</translation>
    </message>
    <message>
        <source>Disguise, imitation, dictation, shared drafting and machine assistance.</source>
        <translation>پنهان‌کاری سبک، تقلید، دیکته، نگارش مشترک و کمک ماشینی.</translation>
    </message>
    <message>
        <source>A series is from 2 to %1 documents; %2 were chosen.</source>
        <translation>هر سری از 2 تا %1 سند دارد؛ %2 سند انتخاب شد.</translation>
    </message>
    <message>
        <source>Supported</source>
        <translation>پشتیبانی می‌شود</translation>
    </message>
    <message>
        <source>None fits</source>
        <translation>هیچ‌یک نمی‌خواند</translation>
    </message>
    <message>
        <source>no candidate fits well enough to rule out someone who is not on the list</source>
        <translation>هیچ نامزدی آن‌قدر همخوان نیست که بتوان فردی بیرون از فهرست را رد کرد</translation>
    </message>
    <message>
        <source>Too close to call</source>
        <translation>نزدیک‌تر از حد داوری</translation>
    </message>
    <message>
        <source>the leading candidates are too close to call</source>
        <translation>نامزدهای پیشتاز نزدیک‌تر از آن‌اند که بتوان داوری کرد</translation>
    </message>
    <message>
        <source>Too short</source>
        <translation>بیش از حد کوتاه</translation>
    </message>
    <message>
        <source>the text is too short to judge</source>
        <translation>متن کوتاه‌تر از آن است که بتوان داوری کرد</translation>
    </message>
    <message>
        <source>Too little known text</source>
        <translation>متن معلوم ناکافی</translation>
    </message>
    <message>
        <source>the case holds too little known or reference text to test the method on</source>
        <translation>متن معلوم یا مرجع پرونده برای آزمودن روش کافی نیست</translation>
    </message>
    <message>
        <source>Too few writers</source>
        <translation>نویسندگان ناکافی</translation>
    </message>
    <message>
        <source>the case has too few writers to tell a candidate from someone who is not on the list</source>
        <translation>نویسندگان پرونده کمتر از آن‌اند که بتوان نامزد را از فردی بیرون از فهرست بازشناخت</translation>
    </message>
    <message>
        <source>Unlike the known writing</source>
        <translation>ناهمانند با نوشته‌های معلوم</translation>
    </message>
    <message>
        <source>the text is unlike all the known writing; it may be in another genre or language, or disguised</source>
        <translation>متن به هیچ‌یک از نوشته‌های معلوم نمی‌ماند؛ شاید از گونه یا زبانی دیگر باشد یا سبکش پنهان شده باشد</translation>
    </message>
    <message>
        <source>Genre not covered</source>
        <translation>گونه پوشش داده نشده</translation>
    </message>
    <message>
        <source>Topic may be the cause</source>
        <translation>شاید علت، موضوع باشد</translation>
    </message>
    <message>
        <source>Not validated</source>
        <translation>اعتبار تأیید نشده</translation>
    </message>
    <message>
        <source>the method did not do well enough on this case&apos;s own known texts</source>
        <translation>روش بر متن‌های معلوم خود این پرونده به‌اندازهٔ کافی خوب عمل نکرد</translation>
    </message>
    <message>
        <source>With topic words masked, %1 still ranks first.</source>
        <translation>با پوشاندن واژه‌های موضوعی، %1 همچنان نخست است.</translation>
    </message>
    <message>
        <source>With topic words masked, %1 ranks first instead.</source>
        <translation>با پوشاندن واژه‌های موضوعی، به‌جای او %1 نخست می‌شود.</translation>
    </message>
    <message>
        <source>Candidates searched: %1. Of texts by outsiders, up to %2 matched one of them at least this well.</source>
        <translation>نامزدهای جست‌وجوشده: %1. از متن‌های افراد بیرونی، تا %2 دست‌کم به همین خوبی با یکی از آنان همخوان بود.</translation>
    </message>
    <message>
        <source>no support for either</source>
        <translation>عدم پشتیبانی از هر دو</translation>
    </message>
    <message>
        <source>weak support</source>
        <translation>پشتیبانی ضعیف</translation>
    </message>
    <message>
        <source>moderate support</source>
        <translation>پشتیبانی متوسط</translation>
    </message>
    <message>
        <source>moderately strong support</source>
        <translation>پشتیبانی نسبتاً قوی</translation>
    </message>
    <message>
        <source>strong support</source>
        <translation>پشتیبانی قوی</translation>
    </message>
    <message>
        <source>very strong support</source>
        <translation>پشتیبانی بسیار قوی</translation>
    </message>
    <message>
        <source>extremely strong support</source>
        <translation>پشتیبانی فوق‌العاده قوی</translation>
    </message>
    <message>
        <source>No likelihood ratio is given: %1.</source>
        <translation>نسبت درست‌نمایی داده نمی‌شود: %1.</translation>
    </message>
    <message>
        <source>The findings are about as probable if %1 as if %2. They support neither.</source>
        <translation>احتمال یافته‌ها با فرض «%1» تقریباً همان است که با فرض «%2». یافته‌ها از هیچ‌یک پشتیبانی نمی‌کنند.</translation>
    </message>
    <message>
        <source>Nobody is named: %1.</source>
        <translation>از کسی نام برده نمی‌شود: %1.</translation>
    </message>
    <message>
        <source>If the author is one of the candidates, the writing points to %1.</source>
        <translation>اگر نویسنده یکی از نامزدها باشد، نوشته به %1 اشاره دارد.</translation>
    </message>
    <message>
        <source>The writing points to %1.</source>
        <translation>نوشته به %1 اشاره دارد.</translation>
    </message>
    <message>
        <source>A name is a lead for the investigation, not proof.</source>
        <translation>نام، سرنخی برای تحقیق است، نه اثبات.</translation>
    </message>
    <message>
        <source>Do not rely on the ranking. Collect more independent texts by each candidate.</source>
        <translation>به رتبه‌بندی تکیه نکنید. متن‌های مستقل بیشتری از هر نامزد گرد آورید.</translation>
    </message>
    <message>
        <source>The case has too few writers to measure how often an outsider would match this well.</source>
        <translation>نویسندگان پرونده کمتر از آن‌اند که بتوان سنجید فردی بیرونی چند بار به این خوبی همخوان می‌شد.</translation>
    </message>
    <message>
        <source>%1 wrote the text</source>
        <translation>‏%1 متن را نوشته است</translation>
    </message>
    <message>
        <source>someone else, like the %1 reference writers, wrote it</source>
        <translation>کس دیگری، همانند %1 نویسندهٔ مرجع، آن را نوشته است</translation>
    </message>
    <message>
        <source>someone else wrote it</source>
        <translation>کس دیگری آن را نوشته است</translation>
    </message>
    <message>
        <source>%1 wrote it</source>
        <translation>‏%1 آن را نوشته است</translation>
    </message>
    <message>
        <source>one of the other candidates (%1) wrote it</source>
        <translation>یکی از نامزدهای دیگر (%1) آن را نوشته است</translation>
    </message>
    <message>
        <source>one of the other %1 candidates wrote it</source>
        <translation>یکی از %1 نامزد دیگر آن را نوشته است</translation>
    </message>
    <message>
        <source>Tested on texts of %1 words and up: %2 same-author trials from %3 independent groups and %4 different-author trials from %5. Cllr is %6 (upper limit %7; 1 is useless).</source>
        <translation>آزموده بر متن‌های %1 واژه و بیشتر: %2 آزمون با نویسندهٔ یکسان از %3 گروه مستقل و %4 آزمون با نویسندهٔ متفاوت از %5 گروه. Cllr برابر %6 است (حد بالا %7؛ 1 یعنی بی‌فایده).</translation>
    </message>
    <message>
        <source>The ratio is kept between 1/%1 and %2, as the case can support no more.</source>
        <translation>نسبت میان 1/%1 و %2 نگه داشته می‌شود، زیرا پرونده بیش از این را پشتیبانی نمی‌کند.</translation>
    </message>
    <message>
        <source>With topic words masked, the evidence is much weaker, so the ratio is held down.</source>
        <translation>با پوشاندن واژه‌های موضوعی، شواهد بسیار ضعیف‌ترند، پس نسبت پایین نگه داشته می‌شود.</translation>
    </message>
    <message>
        <source>With topic words masked, the evidence does not point the other way.</source>
        <translation>با پوشاندن واژه‌های موضوعی، شواهد به سوی مخالف اشاره نمی‌کنند.</translation>
    </message>
    <message>
        <source>The ratio says nothing about writers who are not on the list.</source>
        <translation>این نسبت دربارهٔ نویسندگان بیرون از فهرست چیزی نمی‌گوید.</translation>
    </message>
    <message>
        <source>one person wrote both texts</source>
        <translation>یک نفر هر دو متن را نوشته است</translation>
    </message>
    <message>
        <source>two people, like this case&apos;s writers, wrote them</source>
        <translation>دو نفر، همانند نویسندگان این پرونده، آن‌ها را نوشته‌اند</translation>
    </message>
    <message>
        <source>Other words</source>
        <translation>واژه‌های دیگر</translation>
    </message>
    <message>
        <source>Spelling and word parts</source>
        <translation>املا و اجزای واژه</translation>
    </message>
    <message>
        <source>Punctuation</source>
        <translation>نشانه‌گذاری</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>عددها</translation>
    </message>
    <message>
        <source>Sentence shape</source>
        <translation>شکل جمله</translation>
    </message>
    <message>
        <source>Absent habits</source>
        <translation>عادت‌های غایب</translation>
    </message>
    <message>
        <source>The SHAP values are exact. Habits that are absent from the text carry %1% of the weight.</source>
        <translation>مقدارهای SHAP دقیق‌اند. عادت‌هایی که در متن نیستند %1٪ وزن را دارند.</translation>
    </message>
    <message>
        <source>absent: %1</source>
        <translation>غایب: %1</translation>
    </message>
    <message>
        <source>all other absent habits</source>
        <translation>همهٔ عادت‌های غایب دیگر</translation>
    </message>
    <message>
        <source>comma</source>
        <translation>ویرگول</translation>
    </message>
    <message>
        <source>full stop</source>
        <translation>نقطه</translation>
    </message>
    <message>
        <source>semicolon</source>
        <translation>نقطه‌ویرگول</translation>
    </message>
    <message>
        <source>colon</source>
        <translation>دونقطه</translation>
    </message>
    <message>
        <source>exclamation mark</source>
        <translation>علامت تعجب</translation>
    </message>
    <message>
        <source>question mark</source>
        <translation>علامت پرسش</translation>
    </message>
    <message>
        <source>hyphen</source>
        <translation>خط پیوند</translation>
    </message>
    <message>
        <source>en dash</source>
        <translation>خط تیرهٔ کوتاه</translation>
    </message>
    <message>
        <source>em dash</source>
        <translation>خط تیرهٔ بلند</translation>
    </message>
    <message>
        <source>ellipsis</source>
        <translation>سه‌نقطه</translation>
    </message>
    <message>
        <source>opening bracket</source>
        <translation>پرانتز باز</translation>
    </message>
    <message>
        <source>closing bracket</source>
        <translation>پرانتز بسته</translation>
    </message>
    <message>
        <source>double quote</source>
        <translation>گیومهٔ دوتایی</translation>
    </message>
    <message>
        <source>single quote</source>
        <translation>گیومهٔ تکی</translation>
    </message>
    <message>
        <source>slash</source>
        <translation>خط مورب</translation>
    </message>
    <message>
        <source>ampersand</source>
        <translation>نشانهٔ امپرسند</translation>
    </message>
    <message>
        <source>asterisk</source>
        <translation>ستاره</translation>
    </message>
    <message>
        <source>Arabic comma</source>
        <translation>ویرگول فارسی و عربی</translation>
    </message>
    <message>
        <source>The document %1 has no text left to explain.</source>
        <translation>در سند %1 متنی برای توضیح نمانده است.</translation>
    </message>
    <message>
        <source>A text of %1 units can be explained with %2 to %3 samples, not %4. Choose another number, or larger units.</source>
        <translation>متنی با %1 واحد را می‌توان با %2 تا %3 نمونه توضیح داد، نه %4. عددی دیگر یا واحدهایی بزرگ‌تر برگزینید.</translation>
    </message>
    <message>
        <source>character sequences</source>
        <translation>دنباله‌های نویسه</translation>
    </message>
    <message>
        <source>words and word pairs</source>
        <translation>واژه‌ها و جفت‌واژه‌ها</translation>
    </message>
    <message>
        <source>frames of common words</source>
        <translation>قالب‌های واژه‌های پربسامد</translation>
    </message>
    <message>
        <source>character shapes</source>
        <translation>شکل‌های نویسه</translation>
    </message>
    <message>
        <source>rates of common character sequences</source>
        <translation>نرخ دنباله‌های پربسامد نویسه</translation>
    </message>
    <message>
        <source>rates of common words</source>
        <translation>نرخ واژه‌های پربسامد</translation>
    </message>
    <message>
        <source>rates of common frames</source>
        <translation>نرخ قالب‌های پربسامد</translation>
    </message>
    <message>
        <source>post %1</source>
        <translation>فرستهٔ %1</translation>
    </message>
    <message>
        <source>It is damaged or cut short.</source>
        <translation>آسیب دیده یا ناقص است.</translation>
    </message>
    <message>
        <source>It is compressed with &quot;%1&quot;, which Ductus cannot unpack.</source>
        <translation>با «%1» فشرده شده است که Ductus نمی‌تواند بازش کند.</translation>
    </message>
    <message>
        <source>record %1</source>
        <translation>رکورد %1</translation>
    </message>
    <message>
        <source>record %1 and all after it</source>
        <translation>رکورد %1 و همهٔ رکوردهای پس از آن</translation>
    </message>
    <message>
        <source>Its charset cannot be told from its bytes. Choose one (--charset).</source>
        <translation>نویسه‌گان آن از بایت‌هایش معلوم نمی‌شود. یکی برگزینید (--charset).</translation>
    </message>
    <message>
        <source>It is binary data, in no format that Ductus reads. If it is text after all, choose its charset (--charset).</source>
        <translation>دادهٔ دودویی است، در قالبی که Ductus نمی‌خواند. اگر با این حال متن است، نویسه‌گانش را برگزینید (--charset).</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a charset that Ductus knows.</source>
        <translation>‏«%1» نویسه‌گانی نیست که Ductus بشناسد.</translation>
    </message>
    <message>
        <source>It is not valid %1 text. Choose its charset (--charset).</source>
        <translation>متن معتبر %1 نیست. نویسه‌گانش را برگزینید (--charset).</translation>
    </message>
    <message>
        <source>the date &quot;%1&quot;</source>
        <translation>تاریخ «%1»</translation>
    </message>
    <message>
        <source>The order of its day and month is not known, so its message has no date. Choose the order (--dates).</source>
        <translation>ترتیب روز و ماه آن معلوم نیست، پس پیامش تاریخ ندارد. ترتیب را برگزینید (--dates).</translation>
    </message>
    <message>
        <source>It cannot be read as a date, so its message has none.</source>
        <translation>به‌صورت تاریخ خوانده نمی‌شود، پس پیامش تاریخ ندارد.</translation>
    </message>
    <message>
        <source>(no sender)</source>
        <translation>(بدون فرستنده)</translation>
    </message>
    <message>
        <source>Owner of %1</source>
        <translation>دارندهٔ %1</translation>
    </message>
    <message>
        <source>Quoted text</source>
        <translation>متن نقل‌شده</translation>
    </message>
    <message>
        <source>It declares a document type, which no SMS backup does.</source>
        <translation>نوع سند اعلام می‌کند، که هیچ پشتیبان پیامکی چنین نمی‌کند.</translation>
    </message>
    <message>
        <source>from line %1</source>
        <translation>از سطر %1</translation>
    </message>
    <message>
        <source>It is not valid XML: %1</source>
        <translation>‏XML معتبر نیست: %1</translation>
    </message>
    <message>
        <source>Earlier or forwarded message</source>
        <translation>پیام پیشین یا بازفرستاده</translation>
    </message>
    <message>
        <source>Automatic message</source>
        <translation>پیام خودکار</translation>
    </message>
    <message>
        <source>the lines before the first message</source>
        <translation>سطرهای پیش از نخستین پیام</translation>
    </message>
    <message>
        <source>They have no sender.</source>
        <translation>فرستنده ندارند.</translation>
    </message>
    <message>
        <source>Pasted messages</source>
        <translation>پیام‌های چسبانده‌شده</translation>
    </message>
    <message>
        <source>Added by X</source>
        <translation>افزودهٔ X</translation>
    </message>
    <message>
        <source>X account with post %1</source>
        <translation>حساب X با فرستهٔ %1</translation>
    </message>
    <message>
        <source>X conversation %1</source>
        <translation>گفت‌وگوی X %1</translation>
    </message>
    <message>
        <source>X user %1</source>
        <translation>کاربر X %1</translation>
    </message>
    <message>
        <source>This part of an X archive holds no posts or messages.</source>
        <translation>این بخش از بایگانی X فرسته یا پیامی ندارد.</translation>
    </message>
    <message>
        <source>Its compressed data is damaged or cut short.</source>
        <translation>دادهٔ فشردهٔ آن آسیب دیده یا ناقص است.</translation>
    </message>
    <message>
        <source>It is protected by a password, or in the format of Office 97. Save it again as DOCX or XLSX, without a password.</source>
        <translation>با گذرواژه محافظت شده یا در قالب Office 97 است. آن را بدون گذرواژه دوباره به‌صورت DOCX یا XLSX ذخیره کنید.</translation>
    </message>
    <message>
        <source>It is damaged: its part %1 is missing.</source>
        <translation>آسیب دیده است: بخش %1 آن موجود نیست.</translation>
    </message>
    <message>
        <source>It declares an XML entity that expands past the limit of one character.</source>
        <translation>یک موجودیت XML اعلام می‌کند که از حد یک نویسه فراتر گسترش می‌یابد.</translation>
    </message>
    <message>
        <source>Its XML is damaged in line %1: %2</source>
        <translation>‏XML آن در سطر %1 آسیب دیده است: %2</translation>
    </message>
    <message>
        <source>It is protected by a password. Unpack it first.</source>
        <translation>با گذرواژه محافظت شده است. نخست آن را استخراج کنید.</translation>
    </message>
    <message>
        <source>It is damaged or cut short, and cannot be unpacked (%1).</source>
        <translation>آسیب دیده یا ناقص است و استخراج نمی‌شود (%1).</translation>
    </message>
    <message>
        <source>It holds more than the limit of %L1 files.</source>
        <translation>بیش از حد مجازِ %L1 فایل دارد.</translation>
    </message>
    <message>
        <source>It unpacks to more than the size that it states.</source>
        <translation>پس از استخراج از اندازه‌ای که اعلام کرده بزرگ‌تر می‌شود.</translation>
    </message>
    <message>
        <source>In line %1: The file %2 is missing.</source>
        <translation>در سطر %1: فایل %2 موجود نیست.</translation>
    </message>
    <message>
        <source>In line %1: The file %2 is listed already, with another author.</source>
        <translation>در سطر %1: فایل %2 پیش‌تر با نویسنده‌ای دیگر فهرست شده است.</translation>
    </message>
    <message>
        <source>The document &quot;%1&quot; does not come from a PAN problem.</source>
        <translation>سند «%1» از یک مسئلهٔ PAN نیامده است.</translation>
    </message>
    <message>
        <source>Either &quot;%1&quot; or the folders in it could name the author. Import that folder on its own, or name the author (--author).</source>
        <translation>هم «%1» و هم پوشه‌های درون آن ممکن است نام نویسنده باشند. آن پوشه را جداگانه وارد کنید یا نویسنده را نام ببرید (--author).</translation>
    </message>
    <message>
        <source>It lies in no author&apos;s folder. Move it into one, or import it on its own and name the author (--author).</source>
        <translation>در پوشهٔ هیچ نویسنده‌ای نیست. آن را به یکی منتقل کنید، یا جداگانه وارد کنید و نویسنده را نام ببرید (--author).</translation>
    </message>
    <message>
        <source>The date &quot;%1&quot; has the day first, but other dates or the chosen order have the month first.</source>
        <translation>در تاریخ «%1» روز نخست آمده، اما در تاریخ‌های دیگر یا ترتیب برگزیده ماه نخست است.</translation>
    </message>
    <message>
        <source>The date &quot;%1&quot; has the month first, but other dates or the chosen order have the day first.</source>
        <translation>در تاریخ «%1» ماه نخست آمده، اما در تاریخ‌های دیگر یا ترتیب برگزیده روز نخست است.</translation>
    </message>
    <message>
        <source>Day and month cannot be told apart in dates such as &quot;%1&quot;. Choose the date order (--dates day-first or --dates month-first).</source>
        <translation>در تاریخ‌هایی مانند «%1» روز و ماه را نمی‌توان از هم بازشناخت. ترتیب تاریخ را برگزینید (--dates day-first یا --dates month-first).</translation>
    </message>
    <message>
        <source>Its HTML is larger than the limit of %1 MiB.</source>
        <translation>‏HTML آن از حد %1 MiB بزرگ‌تر است.</translation>
    </message>
    <message>
        <source>Its HTML expands past the limit on memory for one page.</source>
        <translation>‏HTML آن از حد حافظهٔ یک صفحه فراتر گسترش می‌یابد.</translation>
    </message>
    <message>
        <source>It is protected by a password. Save it again without one.</source>
        <translation>با گذرواژه محافظت شده است. آن را بدون گذرواژه دوباره ذخیره کنید.</translation>
    </message>
    <message>
        <source>It is damaged or cut short, and cannot be opened as a PDF file.</source>
        <translation>آسیب دیده یا ناقص است و به‌صورت فایل PDF باز نمی‌شود.</translation>
    </message>
    <message>
        <source>It has more than the limit of %L1 pages.</source>
        <translation>بیش از حد مجازِ %L1 صفحه دارد.</translation>
    </message>
    <message>
        <source>Its page %1 is damaged.</source>
        <translation>صفحهٔ %1 آن آسیب دیده است.</translation>
    </message>
    <message>
        <source>page %1</source>
        <translation>صفحهٔ %1</translation>
    </message>
    <message>
        <source>It is a scan or a picture, without text.</source>
        <translation>اسکن یا تصویری بدون متن است.</translation>
    </message>
    <message>
        <source>It is cut short: its RTF groups do not close.</source>
        <translation>ناقص است: گروه‌های RTF آن بسته نمی‌شوند.</translation>
    </message>
    <message>
        <source>It is not an RTF file.</source>
        <translation>فایل RTF نیست.</translation>
    </message>
    <message>
        <source>It is a recording, and holds no text.</source>
        <translation>فایل ضبط‌شده است و متنی ندارد.</translation>
    </message>
    <message>
        <source>Ductus does not read this format. Save it as DOCX, ODT, RTF or PDF.</source>
        <translation>‏Ductus این قالب را نمی‌خواند. آن را به‌صورت DOCX، ODT، RTF یا PDF ذخیره کنید.</translation>
    </message>
    <message>
        <source>Ductus does not read this format. Save it as XLSX or CSV.</source>
        <translation>‏Ductus این قالب را نمی‌خواند. آن را به‌صورت XLSX یا CSV ذخیره کنید.</translation>
    </message>
    <message>
        <source>Ductus does not read this kind of archive. Unpack it first.</source>
        <translation>‏Ductus این نوع بایگانی را نمی‌خواند. نخست آن را استخراج کنید.</translation>
    </message>
    <message>
        <source>It is markup or data of a kind that Ductus does not read, and would be mistaken for prose.</source>
        <translation>نشان‌گذاری یا داده‌ای است از نوعی که Ductus نمی‌خواند و با نثر اشتباه گرفته می‌شد.</translation>
    </message>
    <message>
        <source>There are messages from both %1 and %2 (in %3), so they cannot all be taken as %4&apos;s. Import them with no author, and then give each sender a role.</source>
        <translation>هم از %1 و هم از %2 پیام هست (در %3)، پس نمی‌توان همه را از %4 دانست. آن‌ها را بدون نویسنده وارد کنید و سپس به هر فرستنده نقشی بدهید.</translation>
    </message>
    <message>
        <source>It cannot be read: %1.</source>
        <translation>خوانده نمی‌شود: %1.</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>خالی است.</translation>
    </message>
    <message>
        <source>It is blank: it holds no text.</source>
        <translation>سفید است: متنی ندارد.</translation>
    </message>
    <message>
        <source>It unpacks to more than the limit of %1 MiB plus %2 times the imported file&apos;s size.</source>
        <translation>پس از استخراج از حدِ %1 MiB به‌علاوهٔ %2 برابر اندازهٔ فایل واردشده بزرگ‌تر می‌شود.</translation>
    </message>
    <message>
        <source>The known document &quot;%1&quot; has no author. Name one, in the file or with --author.</source>
        <translation>سند معلوم «%1» نویسنده ندارد. در فایل یا با --author نویسنده‌ای نام ببرید.</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1، %2</translation>
    </message>
    <message>
        <source>Its archives are nested deeper than the limit of %1.</source>
        <translation>تودرتویی بایگانی‌های آن از حد %1 بیشتر است.</translation>
    </message>
    <message>
        <source>In %1: %2</source>
        <translation>در %1: %2</translation>
    </message>
    <message>
        <source>The archive holds no files.</source>
        <translation>بایگانی فایلی ندارد.</translation>
    </message>
    <message>
        <source>Disclaimer</source>
        <translation>سلب مسئولیت</translation>
    </message>
    <message>
        <source>Added by a mail program</source>
        <translation>افزودهٔ برنامهٔ ایمیل</translation>
    </message>
    <message>
        <source>Message header</source>
        <translation>سرایند پیام</translation>
    </message>
    <message>
        <source>Signature block</source>
        <translation>بخش امضا</translation>
    </message>
    <message>
        <source>Wording of the template %1</source>
        <translation>عبارت‌های الگوی %1</translation>
    </message>
    <message>
        <source>It is larger than the limit of %1 MiB for this format.</source>
        <translation>از حد %1 MiB برای این قالب بزرگ‌تر است.</translation>
    </message>
    <message>
        <source>It holds a text longer than the limit of %L1 characters.</source>
        <translation>متنی بلندتر از حد %L1 نویسه دارد.</translation>
    </message>
    <message>
        <source>Its markup is nested deeper than the limit of %1 levels.</source>
        <translation>تودرتویی نشان‌گذاری آن از حد %1 سطح بیشتر است.</translation>
    </message>
    <message>
        <source>One of its tags has more than the limit of %1 attributes.</source>
        <translation>یکی از برچسب‌هایش بیش از حد مجازِ %1 صفت دارد.</translation>
    </message>
    <message>
        <source>It has more than the limit of %L1 columns.</source>
        <translation>بیش از حد مجازِ %L1 ستون دارد.</translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1 وجود ندارد.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a field. The fields are: %2.</source>
        <translation>‏«%1» فیلد نیست. فیلدها: %2.</translation>
    </message>
    <message>
        <source>The folder holds no files.</source>
        <translation>پوشه فایلی ندارد.</translation>
    </message>
    <message>
        <source>It is not a regular file.</source>
        <translation>فایل معمولی نیست.</translation>
    </message>
    <message>
        <source>the message</source>
        <translation>پیام</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 و %2 مورد دیگر</translation>
    </message>
    <message>
        <source>It is not an mbox file: it does not begin with a &quot;From &quot; line.</source>
        <translation>فایل mbox نیست: با سطر «From » آغاز نمی‌شود.</translation>
    </message>
    <message>
        <source>message %1</source>
        <translation>پیام %1</translation>
    </message>
    <message>
        <source>Its parts are nested more than %1 deep.</source>
        <translation>بخش‌هایش بیش از %1 سطح تودرتو هستند.</translation>
    </message>
    <message>
        <source>It is encrypted or sealed. Open it in a mail program and export it from there.</source>
        <translation>رمزگذاری یا مهروموم شده است. آن را در برنامهٔ ایمیل باز کنید و از آنجا برون‌بری کنید.</translation>
    </message>
    <message>
        <source>Its text cannot be decoded.</source>
        <translation>متن آن کدگشایی نمی‌شود.</translation>
    </message>
    <message>
        <source>Its addresses form more than %1 groups.</source>
        <translation>نشانی‌هایش بیش از %1 گروه می‌سازند.</translation>
    </message>
    <message>
        <source>It is not a mail: it does not begin with headers.</source>
        <translation>ایمیل نیست: با سرایند آغاز نمی‌شود.</translation>
    </message>
    <message>
        <source>It is damaged, or of a kind that libpff cannot read.</source>
        <translation>آسیب دیده یا از نوعی است که libpff نمی‌تواند بخواند.</translation>
    </message>
    <message>
        <source>folder &quot;%1&quot;</source>
        <translation>پوشهٔ «%1»</translation>
    </message>
    <message>
        <source>%1, subfolder %2</source>
        <translation>%1، زیرپوشهٔ %2</translation>
    </message>
    <message>
        <source>folder &quot;%1&quot;, message %2</source>
        <translation>پوشهٔ «%1»، پیام %2</translation>
    </message>
    <message>
        <source>Questioned text (%1) shares long passages with known or reference text (%2).</source>
        <translation>متن مورد تردید (%1) قطعه‌های بلند مشترکی با متن معلوم یا مرجع (%2) دارد.</translation>
    </message>
    <message>
        <source>Copied wording points to the writer of the source, whoever did the copying.</source>
        <translation>عبارت‌های رونویسی‌شده به نویسندهٔ منبع اشاره می‌کنند، رونویس هر که باشد.</translation>
    </message>
    <message>
        <source>Withdraw the known and reference texts that share the wording, and report the copying as a finding of its own.</source>
        <translation>متن‌های معلوم و مرجعی را که این عبارت‌ها را دارند کنار بگذارید و رونویسی را به‌عنوان یافته‌ای جداگانه گزارش کنید.</translation>
    </message>
    <message>
        <source>The same wording (%1) is filed under more than one author (%2).</source>
        <translation>عبارت‌های یکسان (%1) به نام بیش از یک نویسنده ثبت شده‌اند (%2).</translation>
    </message>
    <message>
        <source>At least one of them did not write it, so the model learns one person&apos;s habits as another&apos;s.</source>
        <translation>دست‌کم یکی از آنان آن را ننوشته است، پس مدل عادت‌های یک نفر را به نام دیگری می‌آموزد.</translation>
    </message>
    <message>
        <source>Withdraw these texts until it is known who wrote them.</source>
        <translation>این متن‌ها را تا معلوم شدن نویسنده‌شان کنار بگذارید.</translation>
    </message>
    <message>
        <source>These documents have the same words: %1.</source>
        <translation>این سندها واژه‌های یکسان دارند: %1.</translation>
    </message>
    <message>
        <source>These documents have largely the same words: %1.</source>
        <translation>این سندها واژه‌های عمدتاً یکسان دارند: %1.</translation>
    </message>
    <message>
        <source>Make them one group.</source>
        <translation>آن‌ها را یک گروه کنید.</translation>
    </message>
    <message>
        <source>%1 documents form %2 sets with the same words, such as %3.</source>
        <translation>‏%1 سند %2 مجموعه با واژه‌های یکسان می‌سازند، مانند %3.</translation>
    </message>
    <message>
        <source>%1 documents form %2 sets with largely the same words, such as %3.</source>
        <translation>‏%1 سند %2 مجموعه با واژه‌های عمدتاً یکسان می‌سازند، مانند %3.</translation>
    </message>
    <message>
        <source>Treat the findings for each set as one finding.</source>
        <translation>یافته‌های هر مجموعه را یک یافته به شمار آورید.</translation>
    </message>
    <message>
        <source>Withdraw all but the longest text of each set. Questioned texts stay.</source>
        <translation>از هر مجموعه همه را جز بلندترین متن کنار بگذارید. متن‌های مورد تردید می‌مانند.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>A candidate&apos;s name (%1) is in the text of %2.</source>
        <translation>نام یک نامزد (%1) در متن %2 آمده است.</translation>
    </message>
    <message>
        <source>The model may recognise the name and not the style, and anyone can type a name.</source>
        <translation>ممکن است مدل نام را بشناسد نه سبک را، و هر کسی می‌تواند نامی را تایپ کند.</translation>
    </message>
    <message>
        <source>Exclude the names from analysis.</source>
        <translation>نام‌ها را از تحلیل مستثنا کنید.</translation>
    </message>
    <message>
        <source>A candidate&apos;s name</source>
        <translation>نام یک نامزد</translation>
    </message>
    <message>
        <source>A repeated sign-off (%1) ends %2.</source>
        <translation>یک پایان‌بندی تکراری (%1) در پایان %2 آمده است.</translation>
    </message>
    <message>
        <source>The model may rest on the sign-off, which is easy to copy and easy to leave out.</source>
        <translation>ممکن است مدل بر پایان‌بندی تکیه کند، که هم رونویسی‌اش آسان است و هم حذفش.</translation>
    </message>
    <message>
        <source>Exclude the sign-offs from analysis.</source>
        <translation>پایان‌بندی‌ها را از تحلیل مستثنا کنید.</translation>
    </message>
    <message>
        <source>Repeated sign-off</source>
        <translation>پایان‌بندی تکراری</translation>
    </message>
    <message>
        <source>Habits do not carry over between languages, so the ranking would reflect the language and not the writer.</source>
        <translation>عادت‌ها از زبانی به زبان دیگر منتقل نمی‌شوند، پس رتبه‌بندی بازتاب زبان خواهد بود نه نویسنده.</translation>
    </message>
    <message>
        <source>Collect known texts in that language from every candidate.</source>
        <translation>از همهٔ نامزدها متن‌های معلوم به آن زبان گرد آورید.</translation>
    </message>
    <message>
        <source>Questioned text (%1) is of a genre (%2) that the known texts of %3 lack.</source>
        <translation>متن مورد تردید (%1) از گونه‌ای است (%2) که در متن‌های معلوم %3 نیست.</translation>
    </message>
    <message>
        <source>People write differently in different genres. Validation overstates the accuracy, and a candidate with texts of that genre is favoured.</source>
        <translation>مردم در گونه‌های مختلف متفاوت می‌نویسند. اعتبارسنجی درستی را بیش از واقع نشان می‌دهد و نامزدی که متن‌هایی از آن گونه دارد برتری می‌یابد.</translation>
    </message>
    <message>
        <source>Collect known texts of that genre from every candidate.</source>
        <translation>از همهٔ نامزدها متن‌های معلوم از آن گونه گرد آورید.</translation>
    </message>
    <message>
        <source>Questioned text has fewer than %1 words to analyse: %2.</source>
        <translation>متن مورد تردید کمتر از %1 واژه برای تحلیل دارد: %2.</translation>
    </message>
    <message>
        <source>A short text shows few habits, so a ranking may be chance.</source>
        <translation>متن کوتاه عادت‌های کمی نشان می‌دهد، پس رتبه‌بندی ممکن است تصادفی باشد.</translation>
    </message>
    <message>
        <source>Look for more text by the same unknown writer, and join the texts if they surely have one author.</source>
        <translation>متن بیشتری از همان نویسندهٔ ناشناس بجویید و اگر متن‌ها به‌یقین یک نویسنده دارند آن‌ها را به هم بپیوندید.</translation>
    </message>
    <message>
        <source>There are fewer than %1 known words, or fewer than %2 known texts, for %3.</source>
        <translation>برای %3 کمتر از %1 واژهٔ معلوم یا کمتر از %2 متن معلوم هست.</translation>
    </message>
    <message>
        <source>So little text does not show how a person&apos;s writing varies, and the true author may be missed.</source>
        <translation>متنی چنین اندک نشان نمی‌دهد نوشتار یک نفر چگونه تغییر می‌کند و ممکن است نویسندهٔ واقعی نادیده بماند.</translation>
    </message>
    <message>
        <source>Collect more undisputed texts, written on different occasions.</source>
        <translation>متن‌های بی‌اختلاف بیشتری گرد آورید که در موقعیت‌های گوناگون نوشته شده باشند.</translation>
    </message>
    <message>
        <source>%1 has %2 known words, and %3 only %4.</source>
        <translation>‏%1 دارای %2 واژهٔ معلوم است و %3 تنها %4.</translation>
    </message>
    <message>
        <source>Candidates are weighted equally, but the one with little text is modelled less well and is more easily missed.</source>
        <translation>نامزدها وزن برابر دارند، اما آن که متن کمی دارد ضعیف‌تر مدل می‌شود و آسان‌تر نادیده می‌ماند.</translation>
    </message>
    <message>
        <source>Collect more undisputed texts by %1.</source>
        <translation>متن‌های بی‌اختلاف بیشتری از %1 گرد آورید.</translation>
    </message>
    <message>
        <source>English</source>
        <translation>انگلیسی</translation>
    </message>
    <message>
        <source>French</source>
        <translation>فرانسوی</translation>
    </message>
    <message>
        <source>German</source>
        <translation>آلمانی</translation>
    </message>
    <message>
        <source>Spanish</source>
        <translation>اسپانیایی</translation>
    </message>
    <message>
        <source>Italian</source>
        <translation>ایتالیایی</translation>
    </message>
    <message>
        <source>Portuguese</source>
        <translation>پرتغالی</translation>
    </message>
    <message>
        <source>Dutch</source>
        <translation>هلندی</translation>
    </message>
    <message>
        <source>Polish</source>
        <translation>لهستانی</translation>
    </message>
    <message>
        <source>Swedish, Danish or Norwegian</source>
        <translation>سوئدی، دانمارکی یا نروژی</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>ترکی</translation>
    </message>
    <message>
        <source>Russian</source>
        <translation>روسی</translation>
    </message>
    <message>
        <source>Ukrainian</source>
        <translation>اوکراینی</translation>
    </message>
    <message>
        <source>Persian</source>
        <translation>فارسی</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>عربی</translation>
    </message>
    <message>
        <source>%1 script</source>
        <translation>خط %1</translation>
    </message>
    <message>
        <source>In line %1: A quotation mark is misplaced or never closed. Inside a quoted cell it must be doubled.</source>
        <translation>در سطر %1: گیومه‌ای نابجاست یا بسته نشده است. درون خانهٔ گیومه‌دار باید دو بار نوشته شود.</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>سطر %1</translation>
    </message>
    <message>
        <source>It is not a JSON object.</source>
        <translation>شیء JSON نیست.</translation>
    </message>
    <message>
        <source>The field &quot;%1&quot; holds a list or an object, not text.</source>
        <translation>فیلد «%1» فهرست یا شیء دارد، نه متن.</translation>
    </message>
    <message>
        <source>It holds several lists, and Ductus cannot tell which has the documents.</source>
        <translation>چند فهرست دارد و Ductus نمی‌تواند تشخیص دهد سندها در کدام‌اند.</translation>
    </message>
    <message>
        <source>It is not valid UTF-8 text. Choose its charset (--charset).</source>
        <translation>متن معتبر UTF-8 نیست. نویسه‌گانش را برگزینید (--charset).</translation>
    </message>
    <message>
        <source>It is not valid JSON (%1)</source>
        <translation>‏JSON معتبر نیست (%1)</translation>
    </message>
    <message>
        <source>Two columns are named &quot;%1&quot;. Rename one.</source>
        <translation>دو ستون «%1» نام دارند. نام یکی را تغییر دهید.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a role. The roles are known, questioned, reference and unassigned.</source>
        <translation>‏«%1» نقش نیست. نقش‌ها known، questioned، reference و unassigned هستند.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be read as a date, so the document has none.</source>
        <translation>‏«%1» به‌صورت تاریخ خوانده نمی‌شود، پس سند تاریخ ندارد.</translation>
    </message>
    <message>
        <source>Its text is empty.</source>
        <translation>متن آن خالی است.</translation>
    </message>
    <message>
        <source>No column or field is named &quot;%1&quot;. Found: %2. Choose one (--column FIELD=NAME).</source>
        <translation>هیچ ستون یا فیلدی «%1» نام ندارد. یافت شد: %2. یکی را برگزینید (--column FIELD=NAME).</translation>
    </message>
    <message>
        <source>It has more cells than the header. A text that holds the separator needs quotation marks around it.</source>
        <translation>خانه‌هایش از سرستون بیشتر است. متنی که جداکننده در آن هست باید درون گیومه باشد.</translation>
    </message>
    <message>
        <source>sheet &quot;%1&quot;, row %2</source>
        <translation>برگهٔ «%1»، ردیف %2</translation>
    </message>
    <message>
        <source>sheet &quot;%1&quot;</source>
        <translation>برگهٔ «%1»</translation>
    </message>
    <message>
        <source>Delta</source>
        <translation>دلتا</translation>
    </message>
    <message>
        <source>Compares how often a text and each candidate use the commonest words.</source>
        <translation>بسامد کاربرد پربسامدترین واژه‌ها را در متن و نزد هر نامزد مقایسه می‌کند.</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>فاصله</translation>
    </message>
    <message>
        <source>Cosine, Burrows&apos;s or Eder&apos;s Delta.</source>
        <translation>دلتای کسینوسی، باروز یا ادر.</translation>
    </message>
    <message>
        <source>How many of the commonest words are compared.</source>
        <translation>شمار پربسامدترین واژه‌هایی که مقایسه می‌شوند.</translation>
    </message>
    <message>
        <source>Culling</source>
        <translation>هرس</translation>
    </message>
    <message>
        <source>A word counts only if this percentage of the texts contain it.</source>
        <translation>واژه تنها وقتی به حساب می‌آید که در این درصد از متن‌ها باشد.</translation>
    </message>
    <message>
        <source>Ensemble of views</source>
        <translation>ترکیب نماها</translation>
    </message>
    <message>
        <source>A linear model over character sequences, words, frames of common words and character shapes. It is the most accurate method on most cases, and its SHAP values are exact.</source>
        <translation>مدلی خطی بر دنباله‌های نویسه، واژه‌ها، قالب‌های واژه‌های پربسامد و شکل‌های نویسه. در بیشتر پرونده‌ها درست‌ترین روش است و مقدارهای SHAP آن دقیق‌اند.</translation>
    </message>
    <message>
        <source>Ductus&apos;s own design, on ridge regression (Hoerl and Kennard 1970) and dual coordinate descent (Hsieh and others 2008).</source>
        <translation>طرح خود Ductus، بر پایهٔ رگرسیون ستیغی (Hoerl و Kennard 1970) و نزول مختصاتی دوگان (Hsieh و دیگران 2008).</translation>
    </message>
    <message>
        <source>Penalty</source>
        <translation>جریمه</translation>
    </message>
    <message>
        <source>How strongly large weights are held back.</source>
        <translation>شدت مهار وزن‌های بزرگ.</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>حل‌کننده</translation>
    </message>
    <message>
        <source>General Impostors</source>
        <translation>بدل‌های عمومی (General Impostors)</translation>
    </message>
    <message>
        <source>Counts how often a candidate is more like the text than a sample of other writers is.</source>
        <translation>می‌شمارد چند بار یک نامزد بیش از نمونه‌ای از نویسندگان دیگر به متن شبیه است.</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>دورها</translation>
    </message>
    <message>
        <source>Each round compares on half the features.</source>
        <translation>هر دور با نیمی از ویژگی‌ها مقایسه می‌کند.</translation>
    </message>
    <message>
        <source>Impostors</source>
        <translation>بدل‌ها</translation>
    </message>
    <message>
        <source>The most writers that a candidate has to beat in one round.</source>
        <translation>بیشترین شمار نویسندگانی که نامزد باید در یک دور از آنان پیش بیفتد.</translation>
    </message>
    <message>
        <source>Passage length</source>
        <translation>طول قطعه</translation>
    </message>
    <message>
        <source>Texts are compared in passages of at most this many characters.</source>
        <translation>متن‌ها در قطعه‌هایی با حداکثر این شمار نویسه مقایسه می‌شوند.</translation>
    </message>
    <message>
        <source>LambdaG</source>
        <translation>LambdaG</translation>
    </message>
    <message>
        <source>Compares how well a model of each candidate&apos;s grammar, and models of other writers&apos; grammar, predict the text.</source>
        <translation>مقایسه می‌کند که مدل دستور هر نامزد و مدل‌های دستور نویسندگان دیگر چه اندازه متن را خوب پیش‌بینی می‌کنند.</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>مرتبه</translation>
    </message>
    <message>
        <source>The longest run of tokens that a model counts.</source>
        <translation>بلندترین دنبالهٔ توکن‌ها که مدل می‌شمارد.</translation>
    </message>
    <message>
        <source>Discount</source>
        <translation>تخفیف</translation>
    </message>
    <message>
        <source>What each count gives up to shorter runs.</source>
        <translation>آنچه هر شمار به دنباله‌های کوتاه‌تر وامی‌گذارد.</translation>
    </message>
    <message>
        <source>Reference samples</source>
        <translation>نمونه‌های مرجع</translation>
    </message>
    <message>
        <source>How many models are made from reference sentences.</source>
        <translation>شمار مدل‌هایی که از جمله‌های مرجع ساخته می‌شوند.</translation>
    </message>
    <message>
        <source>Mask topic words</source>
        <translation>پوشاندن واژه‌های موضوعی</translation>
    </message>
    <message>
        <source>Distortion keeps only the commonest words. POSNoise keeps function words and phrases, and replaces other words with their part of speech.</source>
        <translation>اعوجاج تنها پربسامدترین واژه‌ها را نگه می‌دارد. POSNoise واژه‌ها و عبارت‌های دستوری را نگه می‌دارد و به‌جای واژه‌های دیگر مقولهٔ دستوری‌شان را می‌گذارد.</translation>
    </message>
    <message>
        <source>Tagger file</source>
        <translation>فایل برچسب‌زن</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>چیدمان</translation>
    </message>
    <message>
        <source>Whether line ends, runs of spaces and the shape of quotes are evidence. Keep them only for born-digital exhibits.</source>
        <translation>اینکه پایان سطرها، فاصله‌های پیاپی و شکل گیومه‌ها از شواهد باشند یا نه. آن‌ها را تنها برای مدارکی نگه دارید که از آغاز دیجیتال بوده‌اند.</translation>
    </message>
    <message>
        <source>N-gram tracing</source>
        <translation>ردیابی n-گرام</translation>
    </message>
    <message>
        <source>Finds how many of a text&apos;s letter or word sequences each candidate has used.</source>
        <translation>می‌یابد که هر نامزد چند تا از دنباله‌های حرف یا واژهٔ متن را به کار برده است.</translation>
    </message>
    <message>
        <source>What the sequences are made of.</source>
        <translation>دنباله‌ها از چه ساخته می‌شوند.</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>نویسه‌ها</translation>
    </message>
    <message>
        <source>The length of a sequence of characters.</source>
        <translation>طول دنبالهٔ نویسه‌ها.</translation>
    </message>
    <message>
        <source>The length of a sequence of words and punctuation marks.</source>
        <translation>طول دنبالهٔ واژه‌ها و نشانه‌های نگارشی.</translation>
    </message>
    <message>
        <source>There is no method &quot;%1&quot;. The methods are: %2.</source>
        <translation>روشی به نام «%1» نیست. روش‌ها: %2.</translation>
    </message>
    <message>
        <source>The setting &quot;%1&quot; must be one of %2, not &quot;%3&quot;.</source>
        <translation>تنظیم «%1» باید یکی از %2 باشد، نه «%3».</translation>
    </message>
    <message>
        <source>The setting &quot;%1&quot; must be a whole number from %2 to %3, not &quot;%4&quot;.</source>
        <translation>تنظیم «%1» باید عددی صحیح از %2 تا %3 باشد، نه «%4».</translation>
    </message>
    <message>
        <source>The setting &quot;%1&quot; must be a number from %2 to %3, not &quot;%4&quot;.</source>
        <translation>تنظیم «%1» باید عددی از %2 تا %3 باشد، نه «%4».</translation>
    </message>
    <message>
        <source>There is no setting &quot;%1&quot;. This method has: %2.</source>
        <translation>تنظیمی به نام «%1» نیست. تنظیمات این روش: %2.</translation>
    </message>
    <message>
        <source>over 99%</source>
        <translation>بیش از 99٪</translation>
    </message>
    <message>
        <source>under 1%</source>
        <translation>کمتر از 1٪</translation>
    </message>
    <message>
        <source>%1% (%2–%3%)</source>
        <translation>%1٪ (%2–%3٪)</translation>
    </message>
    <message>
        <source>These findings come from the model “%1”, not from the case&apos;s primary model, “%2”.</source>
        <translation>این یافته‌ها از مدل «%1» است، نه از مدل اصلی پرونده، «%2».</translation>
    </message>
    <message>
        <source>The examiner chose %1 of the case&apos;s %2 questioned documents for this report.</source>
        <translation>کارشناس %1 سند از %2 سند مورد تردید پرونده را برای این گزارش برگزید.</translation>
    </message>
    <message>
        <source>Likelihood ratio</source>
        <translation>نسبت درست‌نمایی</translation>
    </message>
    <message>
        <source>Support</source>
        <translation>پشتیبانی</translation>
    </message>
    <message>
        <source>%1 and above</source>
        <translation>%1 و بالاتر</translation>
    </message>
    <message>
        <source>Audit log</source>
        <translation>دفتر رویدادها</translation>
    </message>
    <message>
        <source>Last entry</source>
        <translation>آخرین مدخل</translation>
    </message>
    <message>
        <source>SHA-256</source>
        <translation>SHA-256</translation>
    </message>
    <message>
        <source>Authorship analysis</source>
        <translation>تحلیل نویسندگی</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>پرونده</translation>
    </message>
    <message>
        <source>Report made</source>
        <translation>زمان تهیهٔ گزارش</translation>
    </message>
    <message>
        <source>Authorship analysis: %1</source>
        <translation>تحلیل نویسندگی: %1</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>رتبه‌بندی</translation>
    </message>
    <message>
        <source>The text goes on. All of it was analysed; only its beginning is printed.</source>
        <translation>متن ادامه دارد. همهٔ آن تحلیل شد؛ تنها آغازش چاپ شده است.</translation>
    </message>
    <message>
        <source>Questioned document %1</source>
        <translation>سند مورد تردید %1</translation>
    </message>
    <message>
        <source>Transcribed by</source>
        <translation>رونویس‌کننده</translation>
    </message>
    <message>
        <source>Words analysed</source>
        <translation>واژه‌های تحلیل‌شده</translation>
    </message>
    <message>
        <source>Exhibit %1</source>
        <translation>مدرک %1</translation>
    </message>
    <message>
        <source>Known documents</source>
        <translation>سندهای معلوم</translation>
    </message>
    <message>
        <source>Further candidates: %1.</source>
        <translation>نامزدهای دیگر: %1.</translation>
    </message>
    <message>
        <source>Exhibits</source>
        <translation>مدارک</translation>
    </message>
    <message>
        <source>Words kept</source>
        <translation>واژه‌های مانده</translation>
    </message>
    <message>
        <source>Passages excluded</source>
        <translation>قطعه‌های مستثنا</translation>
    </message>
    <message>
        <source>Documents withdrawn</source>
        <translation>سندهای کنارگذاشته</translation>
    </message>
    <message>
        <source>Exclusions and screening</source>
        <translation>استثناها و غربالگری</translation>
    </message>
    <message>
        <source>Excluded passages, such as quoted replies and signatures, are not analysed. Nor are withdrawn or unassigned documents.</source>
        <translation>قطعه‌های مستثنا، مانند پاسخ‌های نقل‌شده و امضاها، تحلیل نمی‌شوند. سندهای کنارگذاشته یا بدون نقش نیز تحلیل نمی‌شوند.</translation>
    </message>
    <message>
        <source>Screening raised no concern.</source>
        <translation>غربالگری نگرانی‌ای برنینگیخت.</translation>
    </message>
    <message>
        <source>Serious</source>
        <translation>جدی</translation>
    </message>
    <message>
        <source>Concern</source>
        <translation>نگرانی</translation>
    </message>
    <message>
        <source>What it risks</source>
        <translation>خطر آن</translation>
    </message>
    <message>
        <source>The commonest mistakes come first. Further squares: %1.</source>
        <translation>رایج‌ترین خطاها نخست آمده‌اند. خانه‌های دیگر: %1.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Citation</source>
        <translation>ارجاع</translation>
    </message>
    <message>
        <source>%1, the case&apos;s primary model</source>
        <translation>‏%1، مدل اصلی پرونده</translation>
    </message>
    <message>
        <source>%1, not the primary model</source>
        <translation>‏%1، که مدل اصلی نیست</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>تنظیمات</translation>
    </message>
    <message>
        <source>SHA-256 of inputs</source>
        <translation>SHA-256 ورودی‌ها</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>جایگاه</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>اعتبارسنجی</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>شاخص</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>مقدار</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>معنا</translation>
    </message>
    <message>
        <source>What validation did not cover</source>
        <translation>آنچه اعتبارسنجی پوشش نداد</translation>
    </message>
    <message>
        <source>Push on the score: blue away, red toward</source>
        <translation>اثر بر امتیاز: آبی کاهنده، قرمز افزاینده</translation>
    </message>
    <message>
        <source>%1, by %2</source>
        <translation>‏%1، بر پایهٔ %2</translation>
    </message>
    <message>
        <source>Ranking of the candidates for %1</source>
        <translation>رتبه‌بندی نامزدها برای %1</translation>
    </message>
    <message>
        <source>Probability, if the author is one of the candidates</source>
        <translation>احتمال، اگر نویسنده یکی از نامزدها باشد</translation>
    </message>
    <message>
        <source>Probability if a candidate</source>
        <translation>احتمال، اگر از نامزدها باشد</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>امتیاز</translation>
    </message>
    <message>
        <source>Word or mark</source>
        <translation>واژه یا نشانه</translation>
    </message>
    <message>
        <source>Push</source>
        <translation>اثر</translation>
    </message>
    <message>
        <source>Uses</source>
        <translation>کاربردها</translation>
    </message>
    <message>
        <source>Standard error</source>
        <translation>خطای معیار</translation>
    </message>
    <message>
        <source>The base score of %1 and these pushes add up to the score of %2.</source>
        <translation>جمع امتیاز پایهٔ %1 و این اثرها امتیاز %2 می‌شود.</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>اینجا</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>دیگران</translation>
    </message>
    <message>
        <source>Push on the score: left away, right toward</source>
        <translation>اثر بر امتیاز: چپ کاهنده، راست افزاینده</translation>
    </message>
    <message>
        <source>Named: %1</source>
        <translation>نام‌برده: %1</translation>
    </message>
    <message>
        <source>No name: %1</source>
        <translation>بدون نام: %1</translation>
    </message>
    <message>
        <source>Likelihood ratio %1</source>
        <translation>نسبت درست‌نمایی %1</translation>
    </message>
    <message>
        <source>No ratio: %1</source>
        <translation>بدون نسبت: %1</translation>
    </message>
    <message>
        <source>These probabilities assume that the author is one of the candidates. They are a lead for the investigation, not a measure of the strength of the evidence.</source>
        <translation>این احتمال‌ها فرض می‌کنند نویسنده یکی از نامزدهاست. سرنخی برای تحقیق‌اند، نه سنجهٔ قوت شواهد.</translation>
    </message>
    <message>
        <source>This shows why the model scores %1 as it does. It describes the model, not the writer.</source>
        <translation>این نشان می‌دهد چرا مدل به %1 چنین امتیازی می‌دهد. مدل را توصیف می‌کند، نه نویسنده را.</translation>
    </message>
    <message>
        <source>%1 is not named as the author. This only shows how the model reached their score; any text has words that push toward any candidate.</source>
        <translation>از %1 به‌عنوان نویسنده نام برده نمی‌شود. این تنها نشان می‌دهد مدل چگونه به امتیاز او رسیده است؛ هر متنی واژه‌هایی دارد که به سوی هر نامزدی اثر بگذارند.</translation>
    </message>
    <message>
        <source>This document joins several texts, on the examiner&apos;s recorded assumption that they have one author: “%1”</source>
        <translation>این سند چند متن را به هم می‌پیوندد، با این فرض ثبت‌شدهٔ کارشناس که یک نویسنده دارند: «%1»</translation>
    </message>
    <message>
        <source>The claimed author, %1, has no known writing in this case, so that claim cannot be weighed.</source>
        <translation>نویسندهٔ ادعایی، %1، در این پرونده نوشتهٔ معلومی ندارد، پس آن ادعا را نمی‌توان سنجید.</translation>
    </message>
    <message>
        <source>No file name was given.</source>
        <translation>نام فایلی داده نشد.</translation>
    </message>
    <message>
        <source>%1 is a folder. Give a file name.</source>
        <translation>‏%1 پوشه است. نام فایل بدهید.</translation>
    </message>
    <message>
        <source>Cannot write %1: the folder %2 does not exist.</source>
        <translation>نمی‌توان %1 را نوشت: پوشهٔ %2 وجود ندارد.</translation>
    </message>
    <message>
        <source>%1 already exists. Choose another name, or ask for it to be replaced.</source>
        <translation>‏%1 از پیش وجود دارد. نام دیگری برگزینید یا جایگزینی آن را بخواهید.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>نمی‌توان %1 را نوشت: %2</translation>
    </message>
    <message>
        <source>log₁₀ ratio</source>
        <translation>log₁₀ نسبت</translation>
    </message>
    <message>
        <source>Same, at or below</source>
        <translation>یکسان، برابر یا کمتر</translation>
    </message>
    <message>
        <source>Different, at or above</source>
        <translation>متفاوت، برابر یا بیشتر</translation>
    </message>
    <message>
        <source>Accuracy against text length</source>
        <translation>درستی بر حسب طول متن</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>آزمون‌ها</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>درستی</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>حد پایین</translation>
    </message>
    <message>
        <source>High</source>
        <translation>حد بالا</translation>
    </message>
    <message>
        <source>Words in the text</source>
        <translation>واژه‌های متن</translation>
    </message>
    <message>
        <source>Accuracy (%)</source>
        <translation>درستی (٪)</translation>
    </message>
    <message>
        <source>This model</source>
        <translation>این مدل</translation>
    </message>
    <message>
        <source>Guessing</source>
        <translation>حدس تصادفی</translation>
    </message>
    <message>
        <source>Reliability of the probabilities</source>
        <translation>اعتمادپذیری احتمال‌ها</translation>
    </message>
    <message>
        <source>Stated</source>
        <translation>اعلام‌شده</translation>
    </message>
    <message>
        <source>Probability stated for the first-ranked (%)</source>
        <translation>احتمال اعلام‌شده برای نفر نخست (٪)</translation>
    </message>
    <message>
        <source>Share that was right (%)</source>
        <translation>سهم موارد درست (٪)</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>آرمانی</translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation>ماتریس درهم‌ریختگی</translation>
    </message>
    <message>
        <source>True author</source>
        <translation>نویسندهٔ واقعی</translation>
    </message>
    <message>
        <source>Likelihood ratio (log₁₀)</source>
        <translation>نسبت درست‌نمایی (log₁₀)</translation>
    </message>
    <message>
        <source>Share of trials (%)</source>
        <translation>سهم آزمون‌ها (٪)</translation>
    </message>
    <message>
        <source>Same author</source>
        <translation>نویسندهٔ یکسان</translation>
    </message>
    <message>
        <source>Different author</source>
        <translation>نویسندهٔ متفاوت</translation>
    </message>
    <message>
        <source>Tippett plot for texts of %1 words</source>
        <translation>نمودار تیپت برای متن‌های %1 واژه‌ای</translation>
    </message>
    <message>
        <source>Named</source>
        <translation>نام‌برده</translation>
    </message>
    <message>
        <source>Wrong names</source>
        <translation>نام‌های نادرست</translation>
    </message>
    <message>
        <source>Outsiders named</source>
        <translation>نام برای افراد بیرونی</translation>
    </message>
    <message>
        <source>The case has too little known writing to test this model, so its error rates are unknown.</source>
        <translation>نوشتهٔ معلوم پرونده برای آزمودن این مدل کافی نیست، پس نرخ‌های خطای آن نامعلوم است.</translation>
    </message>
    <message>
        <source>Macro-F1</source>
        <translation>F1 کلان</translation>
    </message>
    <message>
        <source>Calibration error</source>
        <translation>خطای واسنجی</translation>
    </message>
    <message>
        <source>Held-out texts</source>
        <translation>متن‌های نگه‌داشته</translation>
    </message>
    <message>
        <source>Outsider trials</source>
        <translation>آزمون‌های افراد بیرونی</translation>
    </message>
    <message>
        <source>Names, by text length</source>
        <translation>نام‌ها، بر حسب طول متن</translation>
    </message>
    <message>
        <source>Cllr</source>
        <translation>Cllr</translation>
    </message>
    <message>
        <source>Cllr limit</source>
        <translation>حد Cllr</translation>
    </message>
    <message>
        <source>Cllr min</source>
        <translation>کمینهٔ Cllr</translation>
    </message>
    <message>
        <source>EER</source>
        <translation>EER</translation>
    </message>
    <message>
        <source>Lowest ratio</source>
        <translation>کمترین نسبت</translation>
    </message>
    <message>
        <source>Highest ratio</source>
        <translation>بیشترین نسبت</translation>
    </message>
    <message>
        <source>Ratios given</source>
        <translation>نسبت‌های داده‌شده</translation>
    </message>
    <message>
        <source>Likelihood ratios, by text length</source>
        <translation>نسبت‌های درست‌نمایی، بر حسب طول متن</translation>
    </message>
    <message>
        <source>Rightly named</source>
        <translation>به‌درستی نام‌برده</translation>
    </message>
    <message>
        <source>Wrongly named</source>
        <translation>به‌نادرست نام‌برده</translation>
    </message>
    <message>
        <source>Results for each candidate</source>
        <translation>نتیجه‌های هر نامزد</translation>
    </message>
    <message>
        <source>Choose a model by these figures, never by the answer that it gives.</source>
        <translation>مدل را بر پایهٔ این عددها برگزینید، هرگز نه بر پایهٔ پاسخی که می‌دهد.</translation>
    </message>
    <message>
        <source>The last four columns are for texts of %1 words.</source>
        <translation>چهار ستون آخر برای متن‌های %1 واژه‌ای است.</translation>
    </message>
    <message>
        <source>The case&apos;s models side by side</source>
        <translation>مدل‌های پرونده در کنار هم</translation>
    </message>
    <message>
        <source>primary, stale</source>
        <translation>اصلی، کهنه</translation>
    </message>
    <message>
        <source>primary</source>
        <translation>اصلی</translation>
    </message>
    <message>
        <source>The texts are too alike to fit with so small a penalty. Raise the penalty.</source>
        <translation>متن‌ها شبیه‌تر از آن‌اند که با جریمه‌ای چنین کوچک برازش شوند. جریمه را بیشتر کنید.</translation>
    </message>
    <message>
        <source>Ductus has no part-of-speech tagger for the language of the known texts, so topic words were masked by text distortion, which keeps only the commonest words.</source>
        <translation>‏Ductus برای زبان متن‌های معلوم برچسب‌زن دستوری ندارد، پس واژه‌های موضوعی با اعوجاج متن پوشانده شدند که تنها پربسامدترین واژه‌ها را نگه می‌دارد.</translation>
    </message>
    <message>
        <source>The chosen part-of-speech tagger knows few of the words in the known texts. It may be for another language, so topic words may have been masked badly.</source>
        <translation>برچسب‌زن دستوری برگزیده شمار کمی از واژه‌های متن‌های معلوم را می‌شناسد. شاید برای زبان دیگری باشد، پس ممکن است واژه‌های موضوعی بد پوشانده شده باشند.</translation>
    </message>
    <message>
        <source>Training the tagger</source>
        <translation>در حال آموزش برچسب‌زن</translation>
    </message>
    <message>
        <source>Training the parser</source>
        <translation>در حال آموزش تجزیه‌گر</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>نمی‌توان %1 را نوشت: %2.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>نمی‌توان %1 را خواند: %2.</translation>
    </message>
    <message>
        <source>%1 is not a tagger file of this version of Ductus. Make one with &quot;ductus train-tagger&quot;.</source>
        <translation>‏%1 فایل برچسب‌زن این نسخهٔ Ductus نیست. با &quot;ductus train-tagger&quot; یکی بسازید.</translation>
    </message>
    <message>
        <source>The tagger file %1 is damaged.</source>
        <translation>فایل برچسب‌زن %1 آسیب دیده است.</translation>
    </message>
    <message>
        <source>The treebank has more than %1 relations; Universal Dependencies has 37.</source>
        <translation>درخت‌بانک بیش از %1 رابطه دارد؛ Universal Dependencies دارای 37 رابطه است.</translation>
    </message>
    <message>
        <source>a CoNLL-U line has ten fields with tabs between them, and none is empty</source>
        <translation>هر سطر CoNLL-U ده فیلد جداشده با تب دارد و هیچ‌یک خالی نیست</translation>
    </message>
    <message>
        <source>the sentence that ends here has a range of words that it does not hold</source>
        <translation>جمله‌ای که اینجا پایان می‌یابد بازه‌ای از واژه‌ها دارد که در آن نیستند</translation>
    </message>
    <message>
        <source>the sentence that ends here has a head beyond its last word</source>
        <translation>جمله‌ای که اینجا پایان می‌یابد هسته‌ای فراتر از آخرین واژه‌اش دارد</translation>
    </message>
    <message>
        <source>word %1 of the sentence should come next</source>
        <translation>اکنون باید واژهٔ %1 جمله بیاید</translation>
    </message>
    <message>
        <source>a sentence may have at most %1 words</source>
        <translation>هر جمله حداکثر می‌تواند %1 واژه داشته باشد</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a universal part-of-speech tag</source>
        <translation>‏«%1» برچسب دستوری جهانی نیست</translation>
    </message>
    <message>
        <source>the head must be 0 or the number of another word</source>
        <translation>هسته باید 0 یا شمارهٔ واژه‌ای دیگر باشد</translation>
    </message>
    <message>
        <source>a line may have at most %1 bytes</source>
        <translation>هر سطر حداکثر می‌تواند %1 بایت داشته باشد</translation>
    </message>
    <message>
        <source>CoNLL-U must be UTF-8</source>
        <translation>‏CoNLL-U باید UTF-8 باشد</translation>
    </message>
    <message>
        <source>%1, line %2: %3.</source>
        <translation>‏%1، سطر %2: %3.</translation>
    </message>
    <message>
        <source>%1 holds no sentences.</source>
        <translation>%1 جمله‌ای ندارد.</translation>
    </message>
    <message>
        <source>The case &quot;%1&quot; has no questioned documents.</source>
        <translation>پروندهٔ «%1» سند مورد تردیدی ندارد.</translation>
    </message>
    <message>
        <source>Models learn from the document &quot;%1&quot;, so a conclusion on it would mean nothing. To test on it, make it questioned and train again.</source>
        <translation>مدل‌ها از سند «%1» می‌آموزند، پس نتیجه‌گیری دربارهٔ آن بی‌معنا خواهد بود. برای آزمودن بر آن، آن را مورد تردید کنید و دوباره آموزش دهید.</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>در حال ذخیره</translation>
    </message>
    <message>
        <source>The document &quot;%1&quot; has no claimed author. Name the candidate to weigh.</source>
        <translation>سند «%1» نویسندهٔ ادعایی ندارد. نامزدی را که باید سنجیده شود نام ببرید.</translation>
    </message>
    <message>
        <source>Attributing</source>
        <translation>در حال انتساب</translation>
    </message>
    <message>
        <source>Verifying</source>
        <translation>در حال راستی‌آزمایی</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>در حال مقایسه</translation>
    </message>
    <message>
        <source>Explaining</source>
        <translation>در حال توضیح</translation>
    </message>
    <message>
        <source>%1, document &quot;%2&quot;</source>
        <translation>%1، سند «%2»</translation>
    </message>
    <message>
        <source>It changed while it was being read. Import it again.</source>
        <translation>هنگام خواندن تغییر کرد. دوباره واردش کنید.</translation>
    </message>
    <message>
        <source>The case holds a document with this id and another text, author or role.</source>
        <translation>پرونده سندی با همین شناسه و متن، نویسنده یا نقشی دیگر دارد.</translation>
    </message>
    <message>
        <source>A known document needs an author.</source>
        <translation>سند معلوم به نویسنده نیاز دارد.</translation>
    </message>
    <message>
        <source>No document could be read.</source>
        <translation>هیچ سندی خوانده نشد.</translation>
    </message>
    <message>
        <source>Further inputs that were skipped: %1.</source>
        <translation>ورودی‌های ردشدهٔ دیگر: %1.</translation>
    </message>
    <message>
        <source>Screening</source>
        <translation>غربالگری</translation>
    </message>
    <message>
        <source>Checking hashes</source>
        <translation>در حال بررسی درهم‌ها</translation>
    </message>
    <message>
        <source>A passage must have at least %1 words.</source>
        <translation>هر قطعه باید دست‌کم %1 واژه داشته باشد.</translation>
    </message>
    <message>
        <source>Cut %1 into passages</source>
        <translation>بریدن %1 به قطعه‌ها</translation>
    </message>
    <message>
        <source>No selected document is long enough for two passages of about %1 words.</source>
        <translation>هیچ سند انتخاب‌شده‌ای برای دو قطعهٔ حدوداً %1 واژه‌ای به‌اندازهٔ کافی بلند نیست.</translation>
    </message>
    <message>
        <source>No document is selected.</source>
        <translation>سندی انتخاب نشده است.</translation>
    </message>
    <message>
        <source>&quot;%1&quot;</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>%1 documents</source>
        <translation>%1 سند</translation>
    </message>
    <message>
        <source>The document &quot;%1&quot; cannot be known without an author.</source>
        <translation>سند «%1» بدون نویسنده نمی‌تواند معلوم باشد.</translation>
    </message>
    <message>
        <source>The span is empty or does not lie within the document &quot;%1&quot;.</source>
        <translation>بازه خالی است یا درون سند «%1» نیست.</translation>
    </message>
    <message>
        <source>Exclude passages of %1</source>
        <translation>مستثنا کردن قطعه‌هایی از %1</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>گروه کردن %1</translation>
    </message>
    <message>
        <source>Assign %1</source>
        <translation>تعیین مشخصات %1</translation>
    </message>
    <message>
        <source>An author&apos;s name cannot be empty.</source>
        <translation>نام نویسنده نمی‌تواند خالی باشد.</translation>
    </message>
    <message>
        <source>Rename %1 to %2</source>
        <translation>تغییر نام %1 به %2</translation>
    </message>
    <message>
        <source>The case has no author &quot;%1&quot;.</source>
        <translation>پرونده نویسنده‌ای به نام «%1» ندارد.</translation>
    </message>
    <message>
        <source>Withdraw %1</source>
        <translation>کنار گذاشتن %1</translation>
    </message>
    <message>
        <source>Exclude a passage of %1</source>
        <translation>مستثنا کردن قطعه‌ای از %1</translation>
    </message>
    <message>
        <source>Analyse a passage of %1 again</source>
        <translation>تحلیل دوبارهٔ قطعه‌ای از %1</translation>
    </message>
    <message>
        <source>Nothing in that span of the document &quot;%1&quot; is excluded.</source>
        <translation>در آن بازه از سند «%1» چیزی مستثنا نشده است.</translation>
    </message>
    <message>
        <source>Matching the template</source>
        <translation>در حال تطبیق الگو</translation>
    </message>
    <message>
        <source>Exclude the wording of %1</source>
        <translation>مستثنا کردن عبارت‌های %1</translation>
    </message>
    <message>
        <source>Ductus cannot remedy this by itself. %1</source>
        <translation>‏Ductus نمی‌تواند خودش این را چاره کند. %1</translation>
    </message>
    <message>
        <source>There is no edit to undo.</source>
        <translation>ویرایشی برای واگرد نیست.</translation>
    </message>
    <message>
        <source>Importing</source>
        <translation>در حال وارد کردن</translation>
    </message>
    <message>
        <source>A transcription needs the name of whoever typed it.</source>
        <translation>رونویس به نام کسی که آن را تایپ کرده نیاز دارد.</translation>
    </message>
    <message>
        <source>The scan &quot;%1&quot; is missing, empty or not a file.</source>
        <translation>اسکن «%1» موجود نیست، خالی است یا فایل نیست.</translation>
    </message>
    <message>
        <source>A case cannot be its own reference population.</source>
        <translation>پرونده نمی‌تواند جمعیت مرجع خودش باشد.</translation>
    </message>
    <message>
        <source>The case &quot;%1&quot; has no known or reference documents by anyone but this case&apos;s candidates.</source>
        <translation>پروندهٔ «%1» سند معلوم یا مرجعی از کسی جز نامزدهای این پرونده ندارد.</translation>
    </message>
    <message>
        <source>Sample case: the Tanpit Lane store</source>
        <translation>پروندهٔ نمونه: انبار Tanpit Lane</translation>
    </message>
    <message>
        <source>Fiction</source>
        <translation>ساختگی</translation>
    </message>
    <message>
        <source>Every text in this case is model-written fiction, and every person is invented. Five colleagues at a museum store wrote the known notes; three unsigned notes are in question. The case teaches the workflow and is no evidence of accuracy.</source>
        <translation>همهٔ متن‌های این پرونده داستانی و نوشتهٔ یک مدل‌اند و همهٔ افراد ساختگی‌اند. پنج همکار در انبار یک موزه یادداشت‌های معلوم را نوشته‌اند؛ سه یادداشت بی‌امضا مورد تردید است. این پرونده روند کار را می‌آموزد و شاهدی بر درستی نیست.</translation>
    </message>
    <message>
        <source>Ductus has no language &quot;%1&quot;. Choose one of: %2.</source>
        <translation>‏Ductus زبان «%1» را ندارد. یکی از این‌ها را برگزینید: %2.</translation>
    </message>
    <message>
        <source>Joining needs at least two documents.</source>
        <translation>پیوستن دست‌کم به دو سند نیاز دارد.</translation>
    </message>
    <message>
        <source>Only documents that have the same role can be joined.</source>
        <translation>تنها سندهای دارای نقش یکسان را می‌توان به هم پیوست.</translation>
    </message>
    <message>
        <source>Only documents that have the same author can be joined.</source>
        <translation>تنها سندهای دارای نویسندهٔ یکسان را می‌توان به هم پیوست.</translation>
    </message>
    <message>
        <source>The parts have one author, as all were sent as %1.</source>
        <translation>بخش‌ها یک نویسنده دارند، چون همه به نام %1 فرستاده شده‌اند.</translation>
    </message>
    <message>
        <source>These documents may have different authors. To join them, state why you assume one.</source>
        <translation>این سندها ممکن است نویسندگان متفاوتی داشته باشند. برای پیوستن آن‌ها بگویید چرا یک نویسنده فرض می‌کنید.</translation>
    </message>
    <message>
        <source>Join %1</source>
        <translation>پیوستن %1</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>در حال خواندن</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds several texts, but exactly one is needed here.</source>
        <translation>‏«%1» چند متن دارد، اما اینجا دقیقاً یکی لازم است.</translation>
    </message>
    <message>
        <source>The model no longer matches the case&apos;s known texts. Train it again, then make the report.</source>
        <translation>مدل دیگر با متن‌های معلوم پرونده نمی‌خواند. دوباره آموزشش دهید و سپس گزارش را بسازید.</translation>
    </message>
    <message>
        <source>Drawing conclusions</source>
        <translation>در حال نتیجه‌گیری</translation>
    </message>
    <message>
        <source>The case has no document &quot;%1&quot;.</source>
        <translation>پرونده سندی به نام «%1» ندارد.</translation>
    </message>
    <message>
        <source>The document &quot;%1&quot; has been withdrawn.</source>
        <translation>سند «%1» کنار گذاشته شده است.</translation>
    </message>
    <message>
        <source>The case &quot;%1&quot; has no model yet. Train one first.</source>
        <translation>پروندهٔ «%1» هنوز مدلی ندارد. نخست یکی آموزش دهید.</translation>
    </message>
    <message>
        <source>The case has no model &quot;%1&quot;. Its models are: %2.</source>
        <translation>پرونده مدلی به نام «%1» ندارد. مدل‌های آن: %2.</translation>
    </message>
    <message>
        <source>The case has a model &quot;%1&quot; already, and it is up to date. Choose another name.</source>
        <translation>پرونده از پیش مدلی به نام «%1» دارد که به‌روز است. نام دیگری برگزینید.</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>وارد کردن…</translation>
    </message>
    <message>
        <source>Train a model</source>
        <translation>آموزش مدل</translation>
    </message>
    <message>
        <source>Read the findings</source>
        <translation>خواندن یافته‌ها</translation>
    </message>
    <message>
        <source>Excluded: %1</source>
        <translation>مستثنا: %1</translation>
    </message>
    <message>
        <source>undisputedly by a candidate</source>
        <translation>بی‌اختلاف از یک نامزد</translation>
    </message>
    <message>
        <source>its author is to be found</source>
        <translation>نویسنده‌اش باید یافت شود</translation>
    </message>
    <message>
        <source>by someone else of the same kind</source>
        <translation>از فردی دیگر از همان دست</translation>
    </message>
    <message>
        <source>kept, but not analysed</source>
        <translation>نگه داشته می‌شود، اما تحلیل نمی‌شود</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>برون‌بری…</translation>
    </message>
    <message>
        <source>strongly away (%1)</source>
        <translation>بسیار کاهنده (%1)</translation>
    </message>
    <message>
        <source>away</source>
        <translation>کاهنده</translation>
    </message>
    <message>
        <source>toward</source>
        <translation>افزاینده</translation>
    </message>
    <message>
        <source>strongly toward (%1)</source>
        <translation>بسیار افزاینده (%1)</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>صفحهٔ %1 از %2</translation>
    </message>
    <message>
        <source>%1 is the case file. Choose another name for the report.</source>
        <translation>‏%1 فایل پرونده است. نام دیگری برای گزارش برگزینید.</translation>
    </message>
    <message>
        <source>Setting the pages</source>
        <translation>در حال صفحه‌آرایی</translation>
    </message>
    <message>
        <source>This text</source>
        <translation>این متن</translation>
    </message>
    <message>
        <source>Rare</source>
        <translation>کم‌بسامد</translation>
    </message>
    <message>
        <source>Frequent</source>
        <translation>پربسامد</translation>
    </message>
    <message>
        <source>Texts by %1 for which %2 ranked first: %3</source>
        <translation>متن‌های %1 که %2 برایشان نخست شد: %3</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>برون‌بری</translation>
    </message>
    <message>
        <source>Replace the file?</source>
        <translation>فایل جایگزین شود؟</translation>
    </message>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translation>‏%1 از پیش وجود دارد. جایگزین شود؟</translation>
    </message>
    <message>
        <source>Ductus cases (*%1)</source>
        <translation>پرونده‌های Ductus (*%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>همهٔ فایل‌ها (*)</translation>
    </message>
    <message>
        <source>Leave the case unchanged: results are not stored or logged.</source>
        <translation>پرونده بدون تغییر بماند: نتیجه‌ها نه ذخیره می‌شوند و نه ثبت.</translation>
    </message>
    <message>
        <source>--tolerance takes a number from 0 to %1, not &quot;%2&quot;.</source>
        <translation>--tolerance عددی از 0 تا %1 می‌گیرد، نه «%2».</translation>
    </message>
    <message>
        <source>The log must hold the entry with this hash, such as a report states.</source>
        <translation>دفتر باید مدخلی با این درهم داشته باشد، مانند آنچه در گزارش می‌آید.</translation>
    </message>
    <message>
        <source>Rebuild the documents and models, and recompute the findings. Status 1 on a difference.</source>
        <translation>بازسازی سندها و مدل‌ها و محاسبهٔ دوبارهٔ یافته‌ها. وضعیت 1 در صورت تفاوت.</translation>
    </message>
    <message>
        <source>How far a figure may deviate; by default %1.</source>
        <translation>میزان انحراف مجاز هر عدد؛ به‌طور پیش‌فرض %1.</translation>
    </message>
    <message>
        <source>A file holds one table. Choose it with --table.</source>
        <translation>هر فایل یک جدول دارد. آن را با --table برگزینید.</translation>
    </message>
    <message>
        <source>A remark goes into the report, so it needs --save.</source>
        <translation>ملاحظه در گزارش می‌آید، پس به --save نیاز دارد.</translation>
    </message>
    <message>
        <source>This comparison will be in the report.</source>
        <translation>این مقایسه در گزارش خواهد آمد.</translation>
    </message>
    <message>
        <source>The report has no comparison number %1.</source>
        <translation>گزارش مقایسه‌ای با شمارهٔ %1 ندارد.</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>شماره</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>مقایسه</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>ملاحظه</translation>
    </message>
    <message>
        <source>Give either forms to add, or --remove.</source>
        <translation>یا صورت‌هایی برای افزودن بدهید یا --remove را.</translation>
    </message>
    <message>
        <source>Variant set</source>
        <translation>مجموعهٔ صورت‌ها</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>خوانده شود به‌صورت</translation>
    </message>
    <message>
        <source>Matches case</source>
        <translation>حساس به بزرگی حروف</translation>
    </message>
    <message>
        <source>Forms</source>
        <translation>صورت‌ها</translation>
    </message>
    <message>
        <source>Compare questioned and known writing by counts alone, with no model.</source>
        <translation>مقایسهٔ نوشتهٔ مورد تردید و معلوم تنها با شمارش، بدون مدل.</translation>
    </message>
    <message>
        <source>By default every questioned text.</source>
        <translation>پیش‌فرض: همهٔ متن‌های مورد تردید.</translation>
    </message>
    <message>
        <source>By default every known text.</source>
        <translation>پیش‌فرض: همهٔ متن‌های معلوم.</translation>
    </message>
    <message>
        <source>Only one table: shared, unshared or variants.</source>
        <translation>تنها یک جدول: shared، unshared یا variants.</translation>
    </message>
    <message>
        <source>Put this comparison into the report.</source>
        <translation>افزودن این مقایسه به گزارش.</translation>
    </message>
    <message>
        <source>Your own words, to be printed with it.</source>
        <translation>سخن خود شما، که همراه آن چاپ می‌شود.</translation>
    </message>
    <message>
        <source>List the descriptive comparisons that go into the report.</source>
        <translation>فهرست مقایسه‌های توصیفی که در گزارش می‌آیند.</translation>
    </message>
    <message>
        <source>Take this one out.</source>
        <translation>بیرون آوردن این مورد.</translation>
    </message>
    <message>
        <source>The new set&apos;s name; by default its forms.</source>
        <translation>نام مجموعهٔ تازه؛ پیش‌فرض صورت‌های آن است.</translation>
    </message>
    <message>
        <source>Replace a set of that name.</source>
        <translation>جایگزینی مجموعه‌ای با همین نام.</translation>
    </message>
    <message>
        <source>Remove this set.</source>
        <translation>حذف این مجموعه.</translation>
    </message>
    <message>
        <source>Loaded from</source>
        <translation>بارگذاری‌شده از</translation>
    </message>
    <message>
        <source>%1, case &quot;%2&quot;</source>
        <translation>%1، پروندهٔ «%2»</translation>
    </message>
    <message>
        <source>On %1, the lead of %2 over %3 is %4, from a base of %5. A positive weight pushes toward %2.</source>
        <translation>در %1، برتری %2 بر %3 برابر %4 است، از پایهٔ %5. وزن مثبت به سوی %2 اثر می‌گذارد.</translation>
    </message>
    <message>
        <source>Give either --doc, or --known with --author.</source>
        <translation>یا ‎--doc را بدهید، یا ‎--known را همراه ‎--author.</translation>
    </message>
    <message>
        <source>Named features cannot be hidden in a text. Choose other units.</source>
        <translation>ویژگی‌های نام‌دار را نمی‌توان در متن پنهان کرد. واحدهای دیگری برگزینید.</translation>
    </message>
    <message>
        <source>Explain the candidate&apos;s lead over this one.</source>
        <translation>توضیح برتری نامزد بر این یکی.</translation>
    </message>
    <message>
        <source>What gets one weight: word, occurrence, sentence, or feature for a model&apos;s named ones.</source>
        <translation>آنچه یک وزن می‌گیرد: word، occurrence، sentence، یا feature برای ویژگی‌های نام‌دار مدل.</translation>
    </message>
    <message>
        <source>Plot an explanation of a document, or of a candidate as a whole.</source>
        <translation>رسم توضیح یک سند، یا یک نامزد در کل.</translation>
    </message>
    <message>
        <source>The explainer; by default SHAP.</source>
        <translation>روش توضیح؛ پیش‌فرض SHAP است.</translation>
    </message>
    <message>
        <source>Add the pushes up by family of habit.</source>
        <translation>جمع زدن اثرها بر پایهٔ خانوادهٔ عادت.</translation>
    </message>
    <message>
        <source>In place of a document, take the mean of the candidate&apos;s known texts.</source>
        <translation>به‌جای یک سند، میانگین متن‌های معلوم نامزد گرفته شود.</translation>
    </message>
    <message>
        <source>Measure how far a document&apos;s explanations can be trusted.</source>
        <translation>سنجش اینکه تا چه اندازه می‌توان به توضیح‌های یک سند اعتماد کرد.</translation>
    </message>
    <message>
        <source>Only this explainer; by default both.</source>
        <translation>تنها این روش توضیح؛ پیش‌فرض هر دو است.</translation>
    </message>
    <message>
        <source>The case has no known or reference writing by &quot;%1&quot;.</source>
        <translation>پرونده نوشتهٔ معلوم یا مرجعی از «%1» ندارد.</translation>
    </message>
    <message>
        <source>The documents; by default all.</source>
        <translation>سندها؛ پیش‌فرض همه است.</translation>
    </message>
    <message>
        <source>How many of the commonest words; by default %1.</source>
        <translation>شمار پربسامدترین واژه‌ها؛ پیش‌فرض %1.</translation>
    </message>
    <message>
        <source>Admit all words, and not only function words.</source>
        <translation>پذیرفتن همهٔ واژه‌ها، نه تنها واژه‌های دستوری.</translation>
    </message>
    <message>
        <source>Join each writer&apos;s documents into samples: auto (the default), never or always.</source>
        <translation>پیوستن سندهای هر نویسنده در نمونه‌ها: auto (پیش‌فرض)، never یا always.</translation>
    </message>
    <message>
        <source>For MDS and trees: cosine (the default) or burrows.</source>
        <translation>برای MDS و درخت‌ها: cosine (پیش‌فرض) یا burrows.</translation>
    </message>
    <message>
        <source>List the places where a word, phrase or pattern occurs.</source>
        <translation>فهرست جاهایی که یک واژه، عبارت یا الگو آمده است.</translation>
    </message>
    <message>
        <source>Where to search; by default everywhere.</source>
        <translation>محل جست‌وجو؛ پیش‌فرض همه‌جاست.</translation>
    </message>
    <message>
        <source>Give each source&apos;s counts and rates in place of the lines.</source>
        <translation>ارائهٔ شمارها و بسامدهای هر منبع به‌جای سطرها.</translation>
    </message>
    <message>
        <source>The most lines to give; by default %1.</source>
        <translation>بیشترین شمار سطرها؛ پیش‌فرض %1.</translation>
    </message>
    <message>
        <source>Characters on each side; by default 40.</source>
        <translation>شمار نویسه‌ها در هر سو؛ پیش‌فرض 40.</translation>
    </message>
    <message>
        <source>Find the words that set some documents apart from others.</source>
        <translation>یافتن واژه‌هایی که برخی سندها را از دیگران متمایز می‌کنند.</translation>
    </message>
    <message>
        <source>The documents A.</source>
        <translation>سندهای A.</translation>
    </message>
    <message>
        <source>The documents B; by default the known texts that are not in A.</source>
        <translation>سندهای B؛ پیش‌فرض متن‌های معلومی است که در A نیستند.</translation>
    </message>
    <message>
        <source>Rank by log-likelihood (the default), log-ratio or zeta.</source>
        <translation>رتبه‌بندی با log-likelihood (پیش‌فرض)، log-ratio یا zeta.</translation>
    </message>
    <message>
        <source>Words and marks in a row, from 1 (the default) to 3.</source>
        <translation>شمار واژه‌ها و نشانه‌های پیاپی، از 1 (پیش‌فرض) تا 3.</translation>
    </message>
    <message>
        <source>Weigh only function words and marks.</source>
        <translation>تنها واژه‌های دستوری و نشانه‌ها سنجیده شوند.</translation>
    </message>
    <message>
        <source>How often an item must occur; by default %1.</source>
        <translation>هر مورد چند بار باید آمده باشد؛ پیش‌فرض %1.</translation>
    </message>
    <message>
        <source>Words in a segment for Zeta; by default a tenth of the smaller set.</source>
        <translation>واژه‌های هر پاره برای زتا؛ پیش‌فرض یک‌دهم مجموعهٔ کوچک‌تر است.</translation>
    </message>
    <message>
        <source>How many items for each set; by default 25.</source>
        <translation>شمار موردها برای هر مجموعه؛ پیش‌فرض 25.</translation>
    </message>
    <message>
        <source>Show how one writer&apos;s style differs from the others&apos;.</source>
        <translation>نمایش تفاوت سبک یک نویسنده با دیگران.</translation>
    </message>
    <message>
        <source>A candidate or a reference writer.</source>
        <translation>یک نامزد یا نویسندهٔ مرجع.</translation>
    </message>
    <message>
        <source>Give word length, sentence length and the like in place of habits.</source>
        <translation>ارائهٔ طول واژه، طول جمله و مانند آن به‌جای عادت‌ها.</translation>
    </message>
    <message>
        <source>How many habits; by default 25.</source>
        <translation>شمار عادت‌ها؛ پیش‌فرض 25.</translation>
    </message>
    <message>
        <source>Place the documents on a map of styles.</source>
        <translation>جای دادن سندها روی نقشهٔ سبک‌ها.</translation>
    </message>
    <message>
        <source>The projection; by default PCA.</source>
        <translation>روش تصویرسازی؛ پیش‌فرض PCA است.</translation>
    </message>
    <message>
        <source>Cluster the documents in a dendrogram, with bootstrap support.</source>
        <translation>خوشه‌بندی سندها در درخت‌واره، با پشتیبانی بوت‌استرپ.</translation>
    </message>
    <message>
        <source>How many resamples; by default %1.</source>
        <translation>شمار بازنمونه‌گیری‌ها؛ پیش‌فرض %1.</translation>
    </message>
    <message>
        <source>Rank the candidates along a long text, to look for a change of hand.</source>
        <translation>رتبه‌بندی نامزدها در طول متنی بلند، برای جست‌وجوی تغییر نویسنده.</translation>
    </message>
    <message>
        <source>A questioned or unassigned document.</source>
        <translation>سندی مورد تردید یا بدون نقش.</translation>
    </message>
    <message>
        <source>Words in a window; by default up to a quarter of the text.</source>
        <translation>واژه‌های هر پنجره؛ پیش‌فرض تا یک‌چهارم متن است.</translation>
    </message>
    <message>
        <source>Words from one window to the next; by default a quarter of it.</source>
        <translation>شمار واژه‌ها از یک پنجره تا پنجرهٔ بعد؛ پیش‌فرض یک‌چهارم آن است.</translation>
    </message>
    <message>
        <source>Give --note or --remove, not both.</source>
        <translation>یا ‎--note را بدهید یا ‎--remove را، نه هر دو.</translation>
    </message>
    <message>
        <source>Count a habit in a document, each candidate&apos;s texts and the reference texts.</source>
        <translation>شمردن یک عادت در یک سند، متن‌های هر نامزد و متن‌های مرجع.</translation>
    </message>
    <message>
        <source>Give about N concordance lines instead.</source>
        <translation>به‌جای آن حدود N سطر بافت‌نما داده شود.</translation>
    </message>
    <message>
        <source>What the report says about it. It replaces any earlier note.</source>
        <translation>آنچه گزارش دربارهٔ آن می‌گوید. جای هر یادداشت پیشین را می‌گیرد.</translation>
    </message>
    <message>
        <source>Take the pin away.</source>
        <translation>برداشتن سنجاق.</translation>
    </message>
    <message>
        <source>List the pinned habits.</source>
        <translation>فهرست عادت‌های سنجاق‌شده.</translation>
    </message>
    <message>
        <source>Every command has these:</source>
        <translation>هر فرمانی این‌ها را دارد:</translation>
    </message>
    <message>
        <source>The manual, in share/doc/ductus under the installation&apos;s prefix.</source>
        <translation>راهنما، در share/doc/ductus زیر پیشوند نصب.</translation>
    </message>
    <message>
        <source>Print the manual page, for man.</source>
        <translation>چاپ صفحهٔ راهنما برای man.</translation>
    </message>
    <message>
        <source>Print the script that completes commands in Bash.</source>
        <translation>چاپ اسکریپتی که فرمان‌ها را در Bash کامل می‌کند.</translation>
    </message>
    <message>
        <source>Not covered: %1</source>
        <translation>پوشش داده نشده: %1</translation>
    </message>
    <message>
        <source>Give each setting one --try, with its values separated by commas.</source>
        <translation>برای هر تنظیم یک ‎--try بدهید و مقدارهایش را با ویرگول جدا کنید.</translation>
    </message>
    <message>
        <source>To train the winner on all the texts, give the same command with --train.</source>
        <translation>برای آموزش برنده روی همهٔ متن‌ها، همین فرمان را با ‎--train بدهید.</translation>
    </message>
    <message>
        <source>The case has had no search of settings and no repeated runs.</source>
        <translation>در این پرونده جست‌وجوی تنظیمات یا اجرای تکراری انجام نشده است.</translation>
    </message>
    <message>
        <source>Checkpoints discarded: %1.</source>
        <translation>نقطه‌های بازیابی دورریخته: %1.</translation>
    </message>
    <message>
        <source>No training is unfinished.</source>
        <translation>هیچ آموزشی ناتمام نیست.</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>فرمان</translation>
    </message>
    <message>
        <source>Networks</source>
        <translation>شبکه‌ها</translation>
    </message>
    <message>
        <source>Last kept</source>
        <translation>آخرین ذخیره</translation>
    </message>
    <message>
        <source>Can resume</source>
        <translation>قابل ادامه</translation>
    </message>
    <message>
        <source>To resume, give the same command again.</source>
        <translation>برای ادامه، همان فرمان را دوباره بدهید.</translation>
    </message>
    <message>
        <source>The model &quot;%1&quot; did not learn in epochs, so it has no curves.</source>
        <translation>مدل «%1» دوره‌به‌دوره نیاموخته است، پس منحنی ندارد.</translation>
    </message>
    <message>
        <source>The model &quot;%1&quot; uses the same features for all candidates.</source>
        <translation>مدل «%1» برای همهٔ نامزدها ویژگی‌های یکسانی به کار می‌برد.</translation>
    </message>
    <message>
        <source>The model &quot;%1&quot; has no features for &quot;%2&quot;.</source>
        <translation>مدل «%1» ویژگی‌ای برای «%2» ندارد.</translation>
    </message>
    <message>
        <source>Compare settings of a method by cross-validation on the known texts.</source>
        <translation>مقایسهٔ تنظیمات یک روش با اعتبارسنجی متقابل روی متن‌های معلوم.</translation>
    </message>
    <message>
        <source>The values to try for one setting. Every combination is run.</source>
        <translation>مقدارهایی که برای یک تنظیم آزموده می‌شوند. همهٔ ترکیب‌ها اجرا می‌شوند.</translation>
    </message>
    <message>
        <source>Then train the winner on all the texts.</source>
        <translation>سپس آموزش برنده روی همهٔ متن‌ها.</translation>
    </message>
    <message>
        <source>Validate a method with several seeds, and show the spread.</source>
        <translation>اعتبارسنجی یک روش با چند بذر و نمایش پراکندگی.</translation>
    </message>
    <message>
        <source>How many seeds; by default 5.</source>
        <translation>شمار بذرها؛ پیش‌فرض 5.</translation>
    </message>
    <message>
        <source>The first seed; by default 0.</source>
        <translation>نخستین بذر؛ پیش‌فرض 0.</translation>
    </message>
    <message>
        <source>Show the searches of settings and the repeated runs.</source>
        <translation>نمایش جست‌وجوهای تنظیمات و اجراهای تکراری.</translation>
    </message>
    <message>
        <source>List the unfinished trainings that can resume.</source>
        <translation>فهرست آموزش‌های ناتمامی که می‌توان ادامه داد.</translation>
    </message>
    <message>
        <source>Remove all checkpoints.</source>
        <translation>حذف همهٔ نقطه‌های بازیابی.</translation>
    </message>
    <message>
        <source>Show a network&apos;s loss or accuracy after each epoch.</source>
        <translation>نمایش زیان یا درستی شبکه پس از هر دوره.</translation>
    </message>
    <message>
        <source>Which curves; by default the loss.</source>
        <translation>کدام منحنی‌ها؛ پیش‌فرض زیان است.</translation>
    </message>
    <message>
        <source>List the features that a model chose for each candidate.</source>
        <translation>فهرست ویژگی‌هایی که مدل برای هر نامزد برگزیده است.</translation>
    </message>
    <message>
        <source>Only this candidate&apos;s.</source>
        <translation>تنها از آنِ این نامزد.</translation>
    </message>
    <message>
        <source>Wrote &quot;%1&quot; to %2. Its SHA-256 is %3.</source>
        <translation>‏«%1» در %2 نوشته شد. SHA-256 آن %3 است.</translation>
    </message>
    <message>
        <source>Loaded &quot;%1&quot; (%2). It is the primary model.</source>
        <translation>‏«%1» (%2) بارگذاری شد. این مدل اصلی است.</translation>
    </message>
    <message>
        <source>Loaded &quot;%1&quot; (%2). The primary model is unchanged.</source>
        <translation>‏«%1» (%2) بارگذاری شد. مدل اصلی تغییری نکرده است.</translation>
    </message>
    <message>
        <source>Candidates: %1.</source>
        <translation>نامزدها: %1.</translation>
    </message>
    <message>
        <source>Write a model to a file, for use in another case.</source>
        <translation>نوشتن مدل در یک فایل، برای استفاده در پرونده‌ای دیگر.</translation>
    </message>
    <message>
        <source>The new file, such as model.safetensors.</source>
        <translation>فایل تازه، مانند model.safetensors.</translation>
    </message>
    <message>
        <source>Load a model that another case exported.</source>
        <translation>بارگذاری مدلی که از پرونده‌ای دیگر برون‌بری شده است.</translation>
    </message>
    <message>
        <source>The model&apos;s label; by default the one that it had.</source>
        <translation>برچسب مدل؛ پیش‌فرض همان است که داشت.</translation>
    </message>
    <message>
        <source>Tell capitals from small letters.</source>
        <translation>تمایز حروف بزرگ از کوچک.</translation>
    </message>
    <message>
        <source>Keep line ends, runs of spaces and the shape of quotes.</source>
        <translation>حفظ پایان سطرها، فاصله‌های پیاپی و شکل گیومه‌ها.</translation>
    </message>
    <message>
        <source>A set is role:ROLE, author:NAME, group:NAME, doc:ID or genre:NAME.</source>
        <translation>مجموعه یکی از این‌هاست: role:ROLE، author:NAME، group:NAME، doc:ID یا genre:NAME.</translation>
    </message>
    <message>
        <source>The model was trained on it, or on another text of its group.</source>
        <translation>مدل روی آن، یا روی متن دیگری از گروه آن، آموزش دیده است.</translation>
    </message>
    <message>
        <source>Known texts that the model never saw.</source>
        <translation>متن‌های معلومی که مدل هرگز ندیده است.</translation>
    </message>
    <message>
        <source>For a loaded model, show the figures of the case that trained it.</source>
        <translation>برای مدل بارگذاری‌شده، نمایش ارقام پرونده‌ای که آن را آموزش داده است.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>متن</translation>
    </message>
    <message>
        <source>These are experiments on scratch texts, and no findings.</source>
        <translation>این‌ها آزمایش‌هایی روی متن‌های چرک‌نویس‌اند، نه یافته.</translation>
    </message>
    <message>
        <source>Give either --doc, or --texts with or without --author.</source>
        <translation>یا ‎--doc را بدهید، یا ‎--texts را با یا بدون ‎--author.</translation>
    </message>
    <message>
        <source>Rank the candidates for scratch texts, and store nothing.</source>
        <translation>رتبه‌بندی نامزدها برای متن‌های چرک‌نویس، بدون ذخیرهٔ چیزی.</translation>
    </message>
    <message>
        <source>Work on a copy of this document.</source>
        <translation>کار روی رونوشتی از این سند.</translation>
    </message>
    <message>
        <source>Work on these texts: one JSON object a line, with &quot;text&quot; and &quot;id&quot;.</source>
        <translation>کار روی این متن‌ها: در هر سطر یک شیء JSON، با &quot;text&quot; و &quot;id&quot;.</translation>
    </message>
    <message>
        <source>Strike out every use of a word, mark, phrase or /pattern/.</source>
        <translation>خط زدن همهٔ کاربردهای یک واژه، نشانه، عبارت یا /الگو/.</translation>
    </message>
    <message>
        <source>With --texts: give only this candidate&apos;s scores.</source>
        <translation>با ‎--texts: تنها امتیازهای این نامزد داده شود.</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>درس</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>گام‌ها</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>گام %1: %2</translation>
    </message>
    <message>
        <source>The live figures differ from what this step says. %1</source>
        <translation>عددهای کنونی با آنچه این گام می‌گوید فرق دارند. %1</translation>
    </message>
    <message>
        <source>List the Workshop&apos;s lessons, or work one out and check what it expects.</source>
        <translation>فهرست درس‌های کارگاه، یا اجرای یکی و بررسی آنچه انتظار دارد.</translation>
    </message>
    <message>
        <source>Only this step.</source>
        <translation>تنها این گام.</translation>
    </message>
    <message>
        <source>LIME&apos;s samples, in place of the step&apos;s.</source>
        <translation>نمونه‌های LIME، به‌جای نمونه‌های خود گام.</translation>
    </message>
    <message>
        <source>The kernel width of a LIME step, in place of its own.</source>
        <translation>پهنای هستهٔ یک گام LIME، به‌جای مقدار خودش.</translation>
    </message>
    <message>
        <source>A text in place of the step&apos;s document.</source>
        <translation>متنی به‌جای سند آن گام.</translation>
    </message>
    <message>
        <source>The name of the file must end in .png, .pdf or .csv, unlike &quot;%1&quot;.</source>
        <translation>نام فایل باید به ‎.png، ‎.pdf یا ‎.csv پایان یابد، برخلاف «%1».</translation>
    </message>
    <message>
        <source>The name of the file must end in .csv, unlike &quot;%1&quot;.</source>
        <translation>نام فایل باید به ‎.csv پایان یابد، برخلاف «%1».</translation>
    </message>
    <message>
        <source>Write the plot as .png or .pdf, or its table as .csv.</source>
        <translation>نوشتن نمودار به‌صورت ‎.png یا ‎.pdf، یا جدولش به‌صورت ‎.csv.</translation>
    </message>
    <message>
        <source>Write the table as .csv.</source>
        <translation>نوشتن جدول به‌صورت ‎.csv.</translation>
    </message>
    <message>
        <source>The case is read-only, so this was neither stored nor logged.</source>
        <translation>پرونده فقط‌خواندنی است، پس این نه ذخیره شد و نه ثبت.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a file.</source>
        <translation>«%1» فایل نیست.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not exist.</source>
        <translation>«%1» وجود ندارد.</translation>
    </message>
    <message>
        <source>it is too short</source>
        <translation>بیش از حد کوتاه است</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be read: %2.</source>
        <translation>‏«%1» خوانده نمی‌شود: %2.</translation>
    </message>
    <message>
        <source>it does not begin with a header</source>
        <translation>با سرآیند آغاز نمی‌شود</translation>
    </message>
    <message>
        <source>it ends within its header</source>
        <translation>در میانهٔ سرآیندش پایان می‌یابد</translation>
    </message>
    <message>
        <source>its header is not JSON</source>
        <translation>سرآیندش JSON نیست</translation>
    </message>
    <message>
        <source>its metadata is not text</source>
        <translation>فراداده‌اش متن نیست</translation>
    </message>
    <message>
        <source>the tensor &quot;%1&quot; is wrongly described</source>
        <translation>تانسور «%1» نادرست توصیف شده است</translation>
    </message>
    <message>
        <source>it ends before the tensor &quot;%1&quot; does</source>
        <translation>پیش از پایان تانسور «%1» تمام می‌شود</translation>
    </message>
    <message>
        <source>its tensors overlap or leave a gap</source>
        <translation>تانسورهایش هم‌پوشانی یا شکاف دارند</translation>
    </message>
    <message>
        <source>other bytes follow its tensors</source>
        <translation>پس از تانسورهایش بایت‌های دیگری آمده است</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds no tensor &quot;%2&quot;.</source>
        <translation>‏«%1» تانسوری به نام «%2» ندارد.</translation>
    </message>
    <message>
        <source>The tensor &quot;%1&quot; in &quot;%2&quot; has the shape %3, where %4 is needed.</source>
        <translation>تانسور «%1» در «%2» شکل %3 دارد، حال آنکه %4 لازم است.</translation>
    </message>
    <message>
        <source>The tensor &quot;%1&quot; in &quot;%2&quot; has the type %3, where F32, F16 or BF16 is needed.</source>
        <translation>تانسور «%1» در «%2» از نوع %3 است، حال آنکه F32، F16 یا BF16 لازم است.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is damaged, or is no safetensors file: %2.</source>
        <translation>‏«%1» آسیب دیده است یا فایل safetensors نیست: %2.</translation>
    </message>
    <message>
        <source>Log entry %1 was added outside Ductus.</source>
        <translation>مدخل %1 دفتر بیرون از Ductus افزوده شده است.</translation>
    </message>
    <message>
        <source>Log entry %1 was removed outside Ductus; the log goes on with entry %2.</source>
        <translation>مدخل %1 دفتر بیرون از Ductus حذف شده است؛ دفتر با مدخل %2 ادامه می‌یابد.</translation>
    </message>
    <message>
        <source>Log entry %1 was changed outside Ductus, or the entry before it was replaced.</source>
        <translation>مدخل %1 دفتر بیرون از Ductus تغییر کرده، یا مدخل پیش از آن جایگزین شده است.</translation>
    </message>
    <message>
        <source>Log entry %1 lists a change that cannot be read.</source>
        <translation>مدخل %1 دفتر تغییری را ذکر می‌کند که خوانده نمی‌شود.</translation>
    </message>
    <message>
        <source>%1: changed outside Ductus before log entry %2.</source>
        <translation>‏%1: پیش از مدخل %2 دفتر، بیرون از Ductus تغییر کرده است.</translation>
    </message>
    <message>
        <source>%1: added outside Ductus, or its log entry was removed.</source>
        <translation>‏%1: بیرون از Ductus افزوده شده، یا مدخلش از دفتر حذف شده است.</translation>
    </message>
    <message>
        <source>%1: stored by log entry %2, and removed outside Ductus.</source>
        <translation>‏%1: با مدخل %2 دفتر ذخیره و بیرون از Ductus حذف شده است.</translation>
    </message>
    <message>
        <source>Text number %1 belongs to no document.</source>
        <translation>متن شمارهٔ %1 به هیچ سندی تعلق ندارد.</translation>
    </message>
    <message>
        <source>Blob number %1 belongs to no exhibit, model or checkpoint.</source>
        <translation>بلوک دادهٔ شمارهٔ %1 به هیچ مدرک، مدل یا نقطهٔ بازیابی تعلق ندارد.</translation>
    </message>
    <message>
        <source>Writing to the case &quot;%1&quot; was interrupted, and undoing that would change the file. Copy it, together with &quot;%1-journal&quot;, to a folder that you may change, and open the copy for writing.</source>
        <translation>نوشتن در پروندهٔ «%1» قطع شده است و واگرد آن فایل را تغییر می‌دهد. آن را همراه «%1-journal» در پوشه‌ای که اجازهٔ تغییرش را دارید رونوشت کنید و رونوشت را برای نوشتن باز کنید.</translation>
    </message>
    <message>
        <source>The case &quot;%1&quot; has been write-protected, moved or replaced. Open it again.</source>
        <translation>پروندهٔ «%1» در برابر نوشتن محافظت، جابه‌جا یا جایگزین شده است. آن را دوباره باز کنید.</translation>
    </message>
    <message>
        <source>The disk that holds the case &quot;%1&quot; is full. The case is as it was before.</source>
        <translation>دیسکی که پروندهٔ «%1» روی آن است پر شده است. پرونده همان است که بود.</translation>
    </message>
    <message>
        <source>The case &quot;%1&quot; was opened read-only. To change it, open it for writing.</source>
        <translation>پروندهٔ «%1» فقط‌خواندنی باز شده است. برای تغییر، آن را برای نوشتن باز کنید.</translation>
    </message>
    <message>
        <source>The case &quot;%1&quot; is read-only, as the file or its medium is write-protected. To change it, work on a copy.</source>
        <translation>پروندهٔ «%1» فقط‌خواندنی است، چون فایل یا رسانه‌اش در برابر نوشتن محافظت شده است. برای تغییر، روی رونوشت کار کنید.</translation>
    </message>
    <message>
        <source>The case &quot;%1&quot; is read-only, as its folder is write-protected. To change it, work on a copy in another folder.</source>
        <translation>پروندهٔ «%1» فقط‌خواندنی است، چون پوشه‌اش در برابر نوشتن محافظت شده است. برای تغییر، روی رونوشتی در پوشه‌ای دیگر کار کنید.</translation>
    </message>
    <message>
        <source>The case&apos;s details</source>
        <translation>مشخصات پرونده</translation>
    </message>
    <message>
        <source>Finding %1, on &quot;%2&quot;</source>
        <translation>یافتهٔ %1، دربارهٔ «%2»</translation>
    </message>
    <message>
        <source>Document %1</source>
        <translation>سند %1</translation>
    </message>
    <message>
        <source>Model %1</source>
        <translation>مدل %1</translation>
    </message>
    <message>
        <source>Finding %1</source>
        <translation>یافتهٔ %1</translation>
    </message>
    <message>
        <source>Note %1</source>
        <translation>یادداشت %1</translation>
    </message>
    <message>
        <source>Record of edit %1</source>
        <translation>سابقهٔ ویرایش %1</translation>
    </message>
    <message>
        <source>Record %1</source>
        <translation>سابقهٔ %1</translation>
    </message>
    <message>
        <source>%1: changed outside Ductus.</source>
        <translation>‏%1: بیرون از Ductus تغییر کرده است.</translation>
    </message>
    <message>
        <source>The action was undone after a failure to use the case &quot;%1&quot;.</source>
        <translation>این اقدام پس از خطا در استفاده از پروندهٔ «%1» واگرد شد.</translation>
    </message>
    <message>
        <source>Trials with outsiders</source>
        <translation>آزمون با افراد بیرونی</translation>
    </message>
    <message>
        <source>Skipping them spares trainings, but then nobody is named unless the set is taken as closed.</source>
        <translation>گذشتن از آن‌ها از شمار آموزش‌ها می‌کاهد، اما آنگاه از کسی نام برده نمی‌شود مگر آنکه مجموعه بسته فرض شود.</translation>
    </message>
    <message>
        <source>That would be more than %1 trainings. Ask for fewer.</source>
        <translation>این بیش از %1 آموزش می‌شود. شمار کمتری بخواهید.</translation>
    </message>
    <message>
        <source>The setting &quot;%1&quot; cannot be both fixed and searched.</source>
        <translation>تنظیم «%1» نمی‌تواند هم ثابت باشد و هم جست‌وجو شود.</translation>
    </message>
    <message>
        <source>A search needs at least two values of one setting, separated by commas.</source>
        <translation>جست‌وجو دست‌کم دو مقدار از یک تنظیم می‌خواهد که با ویرگول جدا شده باشند.</translation>
    </message>
    <message>
        <source>A spread needs at least two runs.</source>
        <translation>پراکندگی دست‌کم دو اجرا می‌خواهد.</translation>
    </message>
    <message>
        <source>The seed is too large for so many runs.</source>
        <translation>بذر برای این شمار اجرا بیش از حد بزرگ است.</translation>
    </message>
    <message>
        <source>The check with topic words masked was made by the method &quot;ensemble&quot;.</source>
        <translation>بررسی با واژه‌های موضوعیِ پوشانده با روش «ensemble» انجام شد.</translation>
    </message>
    <message>
        <source>Authors from outside the list: those trials were skipped.</source>
        <translation>نویسندگان بیرون از فهرست: آن آزمون‌ها انجام نشد.</translation>
    </message>
    <message>
        <source>Only words and named features can be followed through a candidate&apos;s texts.</source>
        <translation>تنها واژه‌ها و ویژگی‌های نام‌دار را می‌توان در متن‌های یک نامزد پیگیری کرد.</translation>
    </message>
    <message>
        <source>The case holds no known text by %1.</source>
        <translation>پرونده متن معلومی از %1 ندارد.</translation>
    </message>
    <message>
        <source>Named features</source>
        <translation>ویژگی‌های نام‌دار</translation>
    </message>
    <message>
        <source>The SHAP values are exact.</source>
        <translation>مقدارهای SHAP دقیق‌اند.</translation>
    </message>
    <message>
        <source>This is an early estimate, from %1 samples. It will change.</source>
        <translation>این برآوردی اولیه از %1 نمونه است و تغییر خواهد کرد.</translation>
    </message>
    <message>
        <source>The two halves of the samples share %1% of their strongest units.</source>
        <translation>دو نیمهٔ نمونه‌ها در %1٪ از قوی‌ترین واحدهایشان مشترک‌اند.</translation>
    </message>
    <message>
        <source>A second seed finds %1% of the same strongest units.</source>
        <translation>بذر دوم %1٪ از همان قوی‌ترین واحدها را می‌یابد.</translation>
    </message>
    <message>
        <source>LIME&apos;s fit explains %1% of how the score varied over %2 samples. %3</source>
        <translation>برازش LIME، %1٪ از تغییرات امتیاز در %2 نمونه را توضیح می‌دهد. %3</translation>
    </message>
    <message>
        <source>The SHAP values are estimated from %1 samples; their largest standard error is %2. %3</source>
        <translation>مقدارهای SHAP از %1 نمونه برآورد شده‌اند؛ بزرگ‌ترین خطای معیارشان %2 است. %3</translation>
    </message>
    <message>
        <source>no space after a comma</source>
        <translation>نبود فاصله پس از ویرگول</translation>
    </message>
    <message>
        <source>no space after a semicolon</source>
        <translation>نبود فاصله پس از نقطه‌ویرگول</translation>
    </message>
    <message>
        <source>no space after a question mark</source>
        <translation>نبود فاصله پس از علامت پرسش</translation>
    </message>
    <message>
        <source>no space after an exclamation mark</source>
        <translation>نبود فاصله پس از علامت تعجب</translation>
    </message>
    <message>
        <source>space before a comma</source>
        <translation>فاصله پیش از ویرگول</translation>
    </message>
    <message>
        <source>space before a semicolon</source>
        <translation>فاصله پیش از نقطه‌ویرگول</translation>
    </message>
    <message>
        <source>space before a colon</source>
        <translation>فاصله پیش از دونقطه</translation>
    </message>
    <message>
        <source>space before a full stop</source>
        <translation>فاصله پیش از نقطه</translation>
    </message>
    <message>
        <source>space before a question mark</source>
        <translation>فاصله پیش از علامت پرسش</translation>
    </message>
    <message>
        <source>space before an exclamation mark</source>
        <translation>فاصله پیش از علامت تعجب</translation>
    </message>
    <message>
        <source>This model has no named features. Explain it by word.</source>
        <translation>این مدل ویژگی نام‌دار ندارد. آن را بر پایهٔ واژه توضیح دهید.</translation>
    </message>
    <message>
        <source>Only SHAP can weigh a model&apos;s named features.</source>
        <translation>تنها SHAP می‌تواند ویژگی‌های نام‌دار مدل را بسنجد.</translation>
    </message>
    <message>
        <source>LIME&apos;s fit is %1% and its stability %2%.</source>
        <translation>برازش LIME برابر %1٪ و پایداری‌اش %2٪ است.</translation>
    </message>
    <message>
        <source>SHAP&apos;s stability is %1%.</source>
        <translation>پایداری SHAP برابر %1٪ است.</translation>
    </message>
    <message>
        <source>SHAP is exact.</source>
        <translation>SHAP دقیق است.</translation>
    </message>
    <message>
        <source>They share %1% of their strongest units, and their weights correlate at %2.</source>
        <translation>در %1٪ از قوی‌ترین واحدهایشان مشترک‌اند و همبستگی وزن‌هایشان %2 است.</translation>
    </message>
    <message>
        <source>Nothing in this text pushes toward %1, so there is nothing to hide.</source>
        <translation>هیچ چیز در این متن به سوی %1 اثر نمی‌گذارد، پس چیزی برای پنهان کردن نیست.</translation>
    </message>
    <message>
        <source>Hiding %1&apos;s top %2 lowers the score by %3.</source>
        <translation>پنهان کردن %2 مورد برترِ %1 امتیاز را %3 کاهش می‌دهد.</translation>
    </message>
    <message>
        <source>Hiding as much at random lowers it by %1.</source>
        <translation>پنهان کردن تصادفی همان مقدار، آن را %1 کاهش می‌دهد.</translation>
    </message>
    <message>
        <source>LIME&apos;s straight-line fit describes this model poorly here.</source>
        <translation>برازش خطی LIME در اینجا این مدل را خوب توصیف نمی‌کند.</translation>
    </message>
    <message>
        <source>Which units come out strongest depends on chance.</source>
        <translation>اینکه کدام واحدها قوی‌ترین درآیند به تصادف بستگی دارد.</translation>
    </message>
    <message>
        <source>LIME and SHAP mostly disagree: rely only on the units that both find.</source>
        <translation>‏LIME و SHAP بیشتر ناهمخوان‌اند: تنها به واحدهایی تکیه کنید که هر دو می‌یابند.</translation>
    </message>
    <message>
        <source>%1&apos;s strongest units matter no more than random ones.</source>
        <translation>قوی‌ترین واحدهای %1 بیش از واحدهای تصادفی اهمیت ندارند.</translation>
    </message>
    <message>
        <source>A variant set needs a name.</source>
        <translation>مجموعهٔ صورت‌ها نام می‌خواهد.</translation>
    </message>
    <message>
        <source>A variant set needs from 2 to %1 forms, such as &quot;u&quot; and &quot;you&quot;.</source>
        <translation>مجموعهٔ صورت‌ها از 2 تا %1 صورت می‌خواهد، مانند «u» و «you».</translation>
    </message>
    <message>
        <source>The form &quot;%1&quot; is there twice. To tell capitals from small letters, match the case; to tell curly quotes from straight ones, keep the layout.</source>
        <translation>صورت «%1» دو بار آمده است. برای تمایز حروف بزرگ از کوچک، حساسیت به بزرگی حروف را روشن کنید؛ برای تمایز گیومهٔ خمیده از راست، چیدمان را حفظ کنید.</translation>
    </message>
    <message>
        <source>One of the two sets has no words of its author&apos;s own.</source>
        <translation>یکی از دو مجموعه هیچ واژه‌ای از خود نویسنده‌اش ندارد.</translation>
    </message>
    <message>
        <source>The questioned texts have %L1 words, and a comparison describes at most %L2. Choose fewer.</source>
        <translation>متن‌های مورد تردید %L1 واژه دارند و مقایسه حداکثر %L2 واژه را توصیف می‌کند. کمتر برگزینید.</translation>
    </message>
    <message>
        <source>no space between sentences</source>
        <translation>نبود فاصله میان جمله‌ها</translation>
    </message>
    <message>
        <source>small letter after a sentence&apos;s end</source>
        <translation>حرف کوچک پس از پایان جمله</translation>
    </message>
    <message>
        <source>&quot;i&quot; for &quot;I&quot;</source>
        <translation>«i» به‌جای «I»</translation>
    </message>
    <message>
        <source>repeated ! or ?</source>
        <translation>تکرار ! یا ؟</translation>
    </message>
    <message>
        <source>run of full stops</source>
        <translation>نقطه‌های پیاپی</translation>
    </message>
    <message>
        <source>two hyphens as a dash</source>
        <translation>دو خط پیوند به‌جای خط تیره</translation>
    </message>
    <message>
        <source>spaced hyphen as a dash</source>
        <translation>خط پیوندِ بافاصله به‌جای خط تیره</translation>
    </message>
    <message>
        <source>long word in capitals</source>
        <translation>واژهٔ بلند با حروف بزرگ</translation>
    </message>
    <message>
        <source>letter drawn out</source>
        <translation>حرف کشیده</translation>
    </message>
    <message>
        <source>contraction with an apostrophe</source>
        <translation>صورت کوتاه‌شده با آپاستروف</translation>
    </message>
    <message>
        <source>contraction without an apostrophe</source>
        <translation>صورت کوتاه‌شده بدون آپاستروف</translation>
    </message>
    <message>
        <source>comma before &quot;and&quot; or &quot;or&quot;</source>
        <translation>ویرگول پیش از «and» یا «or»</translation>
    </message>
    <message>
        <source>opening with &quot;And&quot;, &quot;But&quot; or &quot;So&quot;</source>
        <translation>آغاز با «And»، «But» یا «So»</translation>
    </message>
    <message>
        <source>ordinal in digits</source>
        <translation>عدد ترتیبی با رقم</translation>
    </message>
    <message>
        <source>emoticon</source>
        <translation>شکلک متنی</translation>
    </message>
    <message>
        <source>emoji</source>
        <translation>ایموجی</translation>
    </message>
    <message>
        <source>zero-width non-joiner</source>
        <translation>نیم‌فاصله</translation>
    </message>
    <message>
        <source>Persian &quot;mi&quot; written apart</source>
        <translation>«می» جدانوشته</translation>
    </message>
    <message>
        <source>Arabic yeh or kaf</source>
        <translation>ی یا کاف عربی</translation>
    </message>
    <message>
        <source>Phrases can be compared in at most %L1 words. Choose smaller sets, or single words.</source>
        <translation>عبارت‌ها را حداکثر در %L1 واژه می‌توان مقایسه کرد. مجموعه‌های کوچک‌تر یا تک‌واژه‌ها را برگزینید.</translation>
    </message>
    <message>
        <source>Zeta needs at least one segment of %L1 words in each set, and the smaller set has %L2.</source>
        <translation>زتا در هر مجموعه دست‌کم یک پارهٔ %L1 واژه‌ای می‌خواهد و مجموعهٔ کوچک‌تر %L2 واژه دارد.</translation>
    </message>
    <message>
        <source>The case has no known writing. Give some documents an author first.</source>
        <translation>پرونده نوشتهٔ معلومی ندارد. نخست برای چند سند نویسنده تعیین کنید.</translation>
    </message>
    <message>
        <source>A window has from %L1 to %L2 words.</source>
        <translation>هر پنجره از %L1 تا %L2 واژه دارد.</translation>
    </message>
    <message>
        <source>The document &quot;%1&quot; has %2 words, and two windows need %3. Choose a longer text or a shorter window.</source>
        <translation>سند «%1» %2 واژه دارد و دو پنجره %3 واژه می‌خواهند. متنی بلندتر یا پنجره‌ای کوتاه‌تر برگزینید.</translation>
    </message>
    <message>
        <source>Rolling attribution needs a model with at least two candidates.</source>
        <translation>انتساب غلتان مدلی با دست‌کم دو نامزد می‌خواهد.</translation>
    </message>
    <message>
        <source>The brackets of the regular expression &quot;%1&quot; do not pair up.</source>
        <translation>پرانتزهای عبارت باقاعدهٔ «%1» جفت نیستند.</translation>
    </message>
    <message>
        <source>The regular expression &quot;%1&quot; has a fault near character %2.</source>
        <translation>عبارت باقاعدهٔ «%1» نزدیک نویسهٔ %2 خطا دارد.</translation>
    </message>
    <message>
        <source>To find a mark such as ( or ? itself, put \ before it.</source>
        <translation>برای یافتن خودِ نشانه‌ای مانند ( یا ?، پیش از آن \ بگذارید.</translation>
    </message>
    <message>
        <source>The search for &quot;%1&quot; was stopped: it tries too many ways of matching. Avoid a repeat inside a repeat, as in (a+)+, and limit repeats, as in .{0,40}.</source>
        <translation>جست‌وجوی «%1» متوقف شد: راه‌های بیش از حدی را برای تطبیق می‌آزماید. از تکرار درون تکرار، مانند ‎(a+)+‎، بپرهیزید و تکرارها را محدود کنید، مانند ‎.{0,40}‎.</translation>
    </message>
    <message>
        <source>There is nothing to search for.</source>
        <translation>چیزی برای جست‌وجو نیست.</translation>
    </message>
    <message>
        <source>A search can have at most %L1 characters.</source>
        <translation>جست‌وجو حداکثر می‌تواند %L1 نویسه داشته باشد.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; names no documents. Write role:ROLE, author:NAME, group:NAME, doc:ID or genre:NAME.</source>
        <translation>‏«%1» هیچ سندی را مشخص نمی‌کند. بنویسید role:ROLE، author:NAME، group:NAME، doc:ID یا genre:NAME.</translation>
    </message>
    <message>
        <source>Known texts</source>
        <translation>متن‌های معلوم</translation>
    </message>
    <message>
        <source>Questioned texts</source>
        <translation>متن‌های مورد تردید</translation>
    </message>
    <message>
        <source>Reference texts</source>
        <translation>متن‌های مرجع</translation>
    </message>
    <message>
        <source>Unassigned texts</source>
        <translation>متن‌های بدون نقش</translation>
    </message>
    <message>
        <source>All documents</source>
        <translation>همهٔ سندها</translation>
    </message>
    <message>
        <source>At least three texts of %1 words or more are needed.</source>
        <translation>دست‌کم سه متن با %1 واژه یا بیشتر لازم است.</translation>
    </message>
    <message>
        <source>There are %L1 texts to place, and this view holds %L2. Choose fewer documents, or pool them by writer.</source>
        <translation>‏%L1 متن باید جای داده شود و این نما %L2 متن گنجایش دارد. سندهای کمتری برگزینید یا آن‌ها را بر پایهٔ نویسنده یک‌کاسه کنید.</translation>
    </message>
    <message>
        <source>Each writer&apos;s consecutive documents are pooled into samples.</source>
        <translation>سندهای پیاپی هر نویسنده در نمونه‌هایی یک‌کاسه شده‌اند.</translation>
    </message>
    <message>
        <source>Questioned or unassigned texts with under a quarter of the usual %L1 words: %L2. Their places are largely chance.</source>
        <translation>متن‌های مورد تردید یا بدون نقش با کمتر از یک‌چهارمِ %L1 واژهٔ معمول: %L2. جای آن‌ها تا حد زیادی تصادفی است.</translation>
    </message>
    <message>
        <source>These texts do not differ in their commonest words, so there is nothing to draw.</source>
        <translation>این متن‌ها در پربسامدترین واژه‌هایشان تفاوتی ندارند، پس چیزی برای رسم نیست.</translation>
    </message>
    <message>
        <source>Author-specific ensemble</source>
        <translation>مدل گروهیِ ویژهٔ نویسنده</translation>
    </message>
    <message>
        <source>Chooses the habits and kinds of word that set each candidate apart, and lets a classifier for each candidate vote.</source>
        <translation>عادت‌ها و انواع واژه‌ای را که هر نامزد را متمایز می‌کند برمی‌گزیند و برای هر نامزد یک رده‌بند رأی می‌دهد.</translation>
    </message>
    <message>
        <source>Feature sets</source>
        <translation>مجموعه‌های ویژگی</translation>
    </message>
    <message>
        <source>One for each candidate, or one that all share.</source>
        <translation>یکی برای هر نامزد، یا یکی مشترک برای همه.</translation>
    </message>
    <message>
        <source>Information gain</source>
        <translation>بهرهٔ اطلاعاتی</translation>
    </message>
    <message>
        <source>How many bits a feature must tell to be kept. &quot;auto&quot; chooses by cross-validation.</source>
        <translation>هر ویژگی باید چند بیت اطلاع بدهد تا بماند. «auto» با اعتبارسنجی متقابل برمی‌گزیند.</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>الگوها</translation>
    </message>
    <message>
        <source>How many patterns of function words are looked for. &quot;auto&quot; chooses by cross-validation.</source>
        <translation>چند الگو از واژه‌های دستوری جست‌وجو شود. «auto» با اعتبارسنجی متقابل برمی‌گزیند.</translation>
    </message>
    <message>
        <source>Vote</source>
        <translation>رأی‌گیری</translation>
    </message>
    <message>
        <source>Each classifier gives its scores for all candidates, or one vote for its best. Only scores can be explained feature by feature.</source>
        <translation>هر رده‌بند یا به همهٔ نامزدها امتیاز می‌دهد یا یک رأی به بهترینش. تنها امتیازها را می‌توان ویژگی‌به‌ویژگی توضیح داد.</translation>
    </message>
    <message>
        <source>Lexicon</source>
        <translation>واژگان</translation>
    </message>
    <message>
        <source>A LIWC .dic file or Empath&apos;s table. Without one, a built-in, model-written English lexicon is used.</source>
        <translation>فایل ‎.dic از LIWC یا جدول Empath. بدون آن، واژگان انگلیسیِ درونی که یک مدل نوشته است به کار می‌رود.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>چنین فایلی وجود ندارد.</translation>
    </message>
    <message>
        <source>It is larger than %1 MB.</source>
        <translation>بزرگ‌تر از %1 مگابایت است.</translation>
    </message>
    <message>
        <source>It is not text in UTF-8. Save it as UTF-8.</source>
        <translation>متن UTF-8 نیست. آن را با UTF-8 ذخیره کنید.</translation>
    </message>
    <message>
        <source>It lists no words.</source>
        <translation>هیچ واژه‌ای در آن نیست.</translation>
    </message>
    <message>
        <source>There are more than %1 categories.</source>
        <translation>بیش از %1 مقوله وجود دارد.</translation>
    </message>
    <message>
        <source>A category and its words must be separated by tabs, unless the file begins with a line &quot;%&quot; as a LIWC .dic file does.</source>
        <translation>مقوله و واژه‌هایش باید با تب جدا شوند، مگر آنکه فایل مانند فایل ‎.dic در LIWC با سطر «%» آغاز شود.</translation>
    </message>
    <message>
        <source>This looks like a LIWC dictionary, which must begin with a line &quot;%&quot;.</source>
        <translation>این به واژه‌نامهٔ LIWC می‌ماند، که باید با سطر «%» آغاز شود.</translation>
    </message>
    <message>
        <source>A category&apos;s number and name were expected, or the line &quot;%&quot; that ends them.</source>
        <translation>شماره و نام یک مقوله، یا سطر «%» که به آن‌ها پایان می‌دهد، انتظار می‌رفت.</translation>
    </message>
    <message>
        <source>Two categories have the number %1.</source>
        <translation>دو مقوله شمارهٔ %1 دارند.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no category number.</source>
        <translation>‏«%1» شمارهٔ مقوله ندارد.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the number of a category.</source>
        <translation>‏«%1» شمارهٔ هیچ مقوله‌ای نیست.</translation>
    </message>
    <message>
        <source>Cannot read the lexicon &quot;%1&quot;. %2</source>
        <translation>واژگان «%1» خوانده نمی‌شود. %2</translation>
    </message>
    <message>
        <source>Cannot read line %1 of the lexicon &quot;%2&quot;. %3</source>
        <translation>سطر %1 از واژگان «%2» خوانده نمی‌شود. %3</translation>
    </message>
    <message>
        <source>adjectives</source>
        <translation>صفت‌ها</translation>
    </message>
    <message>
        <source>prepositions</source>
        <translation>حروف اضافه</translation>
    </message>
    <message>
        <source>adverbs</source>
        <translation>قیدها</translation>
    </message>
    <message>
        <source>auxiliaries</source>
        <translation>فعل‌های کمکی</translation>
    </message>
    <message>
        <source>coordinators</source>
        <translation>حروف ربط هم‌پایه‌ساز</translation>
    </message>
    <message>
        <source>determiners</source>
        <translation>تعیین‌کننده‌ها</translation>
    </message>
    <message>
        <source>interjections</source>
        <translation>اصوات</translation>
    </message>
    <message>
        <source>nouns</source>
        <translation>اسم‌ها</translation>
    </message>
    <message>
        <source>numerals</source>
        <translation>عددها</translation>
    </message>
    <message>
        <source>particles</source>
        <translation>ادات</translation>
    </message>
    <message>
        <source>pronouns</source>
        <translation>ضمیرها</translation>
    </message>
    <message>
        <source>names</source>
        <translation>نام‌ها</translation>
    </message>
    <message>
        <source>punctuation marks</source>
        <translation>نشانه‌های نگارشی</translation>
    </message>
    <message>
        <source>subordinators</source>
        <translation>حروف ربط وابسته‌ساز</translation>
    </message>
    <message>
        <source>symbols</source>
        <translation>نمادها</translation>
    </message>
    <message>
        <source>verbs</source>
        <translation>فعل‌ها</translation>
    </message>
    <message>
        <source>other words</source>
        <translation>واژه‌های دیگر</translation>
    </message>
    <message>
        <source>The mark %1</source>
        <translation>نشانهٔ %1</translation>
    </message>
    <message>
        <source>The word &quot;%1&quot;</source>
        <translation>واژهٔ «%1»</translation>
    </message>
    <message>
        <source>Category: %1</source>
        <translation>مقوله: %1</translation>
    </message>
    <message>
        <source>Grammar: %1</source>
        <translation>دستور: %1</translation>
    </message>
    <message>
        <source>Grammar: %1 before %2</source>
        <translation>دستور: %1 پیش از %2</translation>
    </message>
    <message>
        <source>%1 (per 100 words)</source>
        <translation>‏%1 (در هر 100 واژه)</translation>
    </message>
    <message>
        <source>The lexicon knows few of the words in the known texts, so its categories say little. It may be for another language.</source>
        <translation>واژگان شمار کمی از واژه‌های متن‌های معلوم را می‌شناسد، پس مقوله‌هایش چیز زیادی نمی‌گویند. شاید برای زبان دیگری باشد.</translation>
    </message>
    <message>
        <source>There is no part-of-speech tagger for the language of the known texts, so grammar was not counted.</source>
        <translation>برای زبان متن‌های معلوم برچسب‌زن مقولهٔ دستوری وجود ندارد، پس دستور شمرده نشد.</translation>
    </message>
    <message>
        <source>Capitalised words inside a sentence</source>
        <translation>واژه‌های با حرف نخست بزرگ در میان جمله</translation>
    </message>
    <message>
        <source>Words in capitals</source>
        <translation>واژه‌های با حروف بزرگ</translation>
    </message>
    <message>
        <source>&quot;i&quot; in lower case</source>
        <translation>‏«i» با حرف کوچک</translation>
    </message>
    <message>
        <source>Sentences that begin in lower case</source>
        <translation>جمله‌هایی که با حرف کوچک آغاز می‌شوند</translation>
    </message>
    <message>
        <source>Words with an apostrophe</source>
        <translation>واژه‌های دارای آپاستروف</translation>
    </message>
    <message>
        <source>Words with a letter three times in a row</source>
        <translation>واژه‌های دارای سه حرف یکسان پیاپی</translation>
    </message>
    <message>
        <source>Numbers in digits</source>
        <translation>عددهای نوشته با رقم</translation>
    </message>
    <message>
        <source>Words repeated within 50 words</source>
        <translation>واژه‌های تکرارشده در فاصلهٔ 50 واژه</translation>
    </message>
    <message>
        <source>Repeated marks</source>
        <translation>نشانه‌های تکراری</translation>
    </message>
    <message>
        <source>Spaces before a comma or stop</source>
        <translation>فاصله پیش از ویرگول یا نقطه</translation>
    </message>
    <message>
        <source>Commas and stops with no space after them</source>
        <translation>ویرگول‌ها و نقطه‌های بدون فاصلهٔ بعدی</translation>
    </message>
    <message>
        <source>Dashes after a space</source>
        <translation>خط تیره پس از فاصله</translation>
    </message>
    <message>
        <source>Words of one letter</source>
        <translation>واژه‌های یک‌حرفی</translation>
    </message>
    <message>
        <source>Words of %1 letters</source>
        <translation>واژه‌های %1 حرفی</translation>
    </message>
    <message>
        <source>Words of %1 letters or more</source>
        <translation>واژه‌های %1 حرفی یا بلندتر</translation>
    </message>
    <message>
        <source>The model uses %1 patterns of function words, and the features whose information gain is above %2 bits.</source>
        <translation>مدل %1 الگو از واژه‌های دستوری و ویژگی‌هایی را به کار می‌برد که بهرهٔ اطلاعاتی‌شان بیش از %2 بیت است.</translation>
    </message>
    <message>
        <source>Pattern %1 (%2)</source>
        <translation>الگوی %1 (%2)</translation>
    </message>
    <message>
        <source>%1: proportion</source>
        <translation>%1: نسبت</translation>
    </message>
    <message>
        <source>%1: rank</source>
        <translation>%1: رتبه</translation>
    </message>
    <message>
        <source>%1: share of function words</source>
        <translation>‏%1: سهم واژه‌های دستوری</translation>
    </message>
    <message>
        <source>Three basic measures</source>
        <translation>سه سنجهٔ پایه</translation>
    </message>
    <message>
        <source>Word length, sentence length and words used once. It is weak, and is there to teach.</source>
        <translation>طول واژه، طول جمله و واژه‌های یک‌بارآمده. ضعیف است و برای آموزش آمده است.</translation>
    </message>
    <message>
        <source>Mean word length</source>
        <translation>میانگین طول واژه</translation>
    </message>
    <message>
        <source>Mean sentence length</source>
        <translation>میانگین طول جمله</translation>
    </message>
    <message>
        <source>Share of words used once</source>
        <translation>سهم واژه‌های یک‌بارآمده</translation>
    </message>
    <message>
        <source>Classifier</source>
        <translation>رده‌بند</translation>
    </message>
    <message>
        <source>How the candidates are told apart by the features.</source>
        <translation>شیوهٔ تمایز نامزدها با ویژگی‌ها.</translation>
    </message>
    <message>
        <source>Trees</source>
        <translation>درخت‌ها</translation>
    </message>
    <message>
        <source>For forests and boosting: how many trees each candidate gets.</source>
        <translation>برای جنگل‌ها و بوستینگ: شمار درخت‌های هر نامزد.</translation>
    </message>
    <message>
        <source>SVM cost</source>
        <translation>هزینهٔ SVM</translation>
    </message>
    <message>
        <source>What an SVM pays for a known text on the wrong side. Higher fits them more closely.</source>
        <translation>هزینه‌ای که SVM برای متن معلومی در سوی نادرست می‌پردازد. مقدار بالاتر برازش را تنگ‌تر می‌کند.</translation>
    </message>
    <message>
        <source>This classifier needs the XGBoost library, which is not installed (in Debian: libxgboost0). Install it, or choose another classifier.</source>
        <translation>این رده‌بند به کتابخانهٔ XGBoost نیاز دارد که نصب نیست (در Debian: libxgboost0). آن را نصب کنید یا رده‌بند دیگری برگزینید.</translation>
    </message>
    <message>
        <source>For parts of speech in a language other than English or Persian: a file made by &quot;ductus train-tagger&quot;.</source>
        <translation>برای مقوله‌های دستوری در زبانی جز انگلیسی و فارسی: فایلی ساختهٔ «ductus train-tagger».</translation>
    </message>
    <message>
        <source>The network read words without their parts of speech.</source>
        <translation>شبکه واژه‌ها را بدون مقولهٔ دستوری‌شان خواند.</translation>
    </message>
    <message>
        <source>Densely connected BiLSTM</source>
        <translation>‏BiLSTM با اتصال متراکم</translation>
    </message>
    <message>
        <source>Reads word vectors and parts of speech with three BiLSTMs and self-attention. It was made for Persian, works for any language, and takes minutes to train.</source>
        <translation>بردارهای واژه و مقوله‌های دستوری را با سه BiLSTM و خودتوجهی می‌خواند. برای فارسی ساخته شده، برای هر زبانی کار می‌کند و آموزشش چند دقیقه طول می‌کشد.</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>پیش‌تنظیم</translation>
    </message>
    <message>
        <source>Sizes, dropout and learning rate. The paper&apos;s take several times as long; it also had 300 dimensions and batches of 16.</source>
        <translation>اندازه‌ها، حذف تصادفی و نرخ یادگیری. مقدارهای مقاله چند برابر طول می‌کشند؛ مقاله 300 بُعد و دسته‌های 16تایی هم داشت.</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>لایه‌ها</translation>
    </message>
    <message>
        <source>Three densely connected BiLSTMs with attention, or one plain BiLSTM for comparison.</source>
        <translation>سه BiLSTM با اتصال متراکم و توجه، یا یک BiLSTM ساده برای مقایسه.</translation>
    </message>
    <message>
        <source>Parts of speech</source>
        <translation>مقوله‌های دستوری</translation>
    </message>
    <message>
        <source>Whether they are read, where there is a tagger for the language.</source>
        <translation>اینکه اگر برای آن زبان برچسب‌زنی باشد، خوانده شوند یا نه.</translation>
    </message>
    <message>
        <source>Respace Persian affixes</source>
        <translation>یکدست کردن فاصلهٔ وندهای فارسی</translation>
    </message>
    <message>
        <source>Joins prefixes and suffixes in one way, which erases a habit.</source>
        <translation>پیشوندها و پسوندها را به یک شیوه می‌پیوندد، و این یک عادت را پاک می‌کند.</translation>
    </message>
    <message>
        <source>The network&apos;s training was ended by its time budget, so training it again will give another model.</source>
        <translation>آموزش شبکه با رسیدن به سقف زمان پایان یافت، پس آموزش دوباره مدل دیگری خواهد داد.</translation>
    </message>
    <message>
        <source>0 takes the preset&apos;s.</source>
        <translation>0 مقدار پیش‌تنظیم را می‌گیرد.</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>دوره‌ها</translation>
    </message>
    <message>
        <source>The most passes over the training texts.</source>
        <translation>بیشترین شمار گذر بر متن‌های آموزشی.</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>نرخ یادگیری</translation>
    </message>
    <message>
        <source>The size of AdamW&apos;s steps.</source>
        <translation>اندازهٔ گام‌های AdamW.</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>دسته</translation>
    </message>
    <message>
        <source>The most passages in one step of training.</source>
        <translation>بیشترین شمار قطعه‌ها در یک گام آموزش.</translation>
    </message>
    <message>
        <source>Patience</source>
        <translation>شکیبایی</translation>
    </message>
    <message>
        <source>Training stops after this many epochs with no gain on held-out texts.</source>
        <translation>آموزش پس از این شمار دورهٔ بدون بهبود روی متن‌های نگه‌داشته متوقف می‌شود.</translation>
    </message>
    <message>
        <source>Time budget</source>
        <translation>سقف زمان</translation>
    </message>
    <message>
        <source>The most minutes for one network. Validation trains several.</source>
        <translation>بیشترین دقیقه‌ها برای یک شبکه. اعتبارسنجی چند شبکه آموزش می‌دهد.</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>دستگاه</translation>
    </message>
    <message>
        <source>Where to train. &quot;cuda&quot; needs a CUDA build of LibTorch; &quot;auto&quot; uses one if it can.</source>
        <translation>محل آموزش. «cuda» نسخهٔ CUDA از LibTorch را می‌خواهد؛ «auto» اگر بتواند از آن استفاده می‌کند.</translation>
    </message>
    <message>
        <source>Regularised deep neural network (RDNN)</source>
        <translation>شبکهٔ عصبی ژرف منظم‌شده (RDNN)</translation>
    </message>
    <message>
        <source>Reads each word&apos;s spelling with convolutions, and the words in order with two BiLSTMs and highway layers between them. It needs much known text, and minutes to train.</source>
        <translation>املای هر واژه را با پیچش‌ها، و واژه‌ها را به ترتیب با دو BiLSTM و لایه‌های بزرگراهی میان آن‌ها می‌خواند. به متن معلوم فراوان و چند دقیقه آموزش نیاز دارد.</translation>
    </message>
    <message>
        <source>Sizes, dropout, epochs and learning rate. All but &quot;compact&quot; are the paper&apos;s, and take hours without a graphics processor.</source>
        <translation>اندازه‌ها، حذف تصادفی، دوره‌ها و نرخ یادگیری. همه جز «compact» از مقاله‌اند و بدون پردازندهٔ گرافیکی ساعت‌ها طول می‌کشند.</translation>
    </message>
    <message>
        <source>Alphabet</source>
        <translation>الفبا</translation>
    </message>
    <message>
        <source>The case&apos;s own characters, or the paper&apos;s 70 lower-case English ones.</source>
        <translation>نویسه‌های خود پرونده، یا 70 نویسهٔ کوچک انگلیسیِ مقاله.</translation>
    </message>
    <message>
        <source>Recurrent network over sentences</source>
        <translation>شبکهٔ بازگشتی روی جمله‌ها</translation>
    </message>
    <message>
        <source>Reads a text sentence by sentence, each as the mean of its word vectors. It follows topic more than style.</source>
        <translation>متن را جمله‌به‌جمله، هر یک به‌صورت میانگین بردارهای واژه‌اش، می‌خواند. بیشتر موضوع را دنبال می‌کند تا سبک را.</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>یاخته</translation>
    </message>
    <message>
        <source>A GRU, an LSTM or a plain recurrent unit.</source>
        <translation>‏GRU، LSTM یا واحد بازگشتی ساده.</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>گام</translation>
    </message>
    <message>
        <source>What the network reads at a time.</source>
        <translation>آنچه شبکه در هر بار می‌خواند.</translation>
    </message>
    <message>
        <source>Dropout</source>
        <translation>حذف تصادفی</translation>
    </message>
    <message>
        <source>The share of inputs and outputs that is hidden in training.</source>
        <translation>سهمی از ورودی‌ها و خروجی‌ها که هنگام آموزش پنهان می‌شود.</translation>
    </message>
    <message>
        <source>A network needs texts by two candidates, or by one candidate and reference writers.</source>
        <translation>شبکه به متن‌های دو نامزد، یا یک نامزد و نویسندگان مرجع، نیاز دارد.</translation>
    </message>
    <message>
        <source>The size of each recurrent layer, in each direction.</source>
        <translation>اندازهٔ هر لایهٔ بازگشتی، در هر جهت.</translation>
    </message>
    <message>
        <source>Hidden units</source>
        <translation>واحدهای پنهان</translation>
    </message>
    <message>
        <source>Longer texts are cut into windows of this many steps, whose scores are averaged.</source>
        <translation>متن‌های بلندتر به پنجره‌هایی با این شمار گام بریده می‌شوند و از امتیازهایشان میانگین گرفته می‌شود.</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>پنجره</translation>
    </message>
    <message>
        <source>0 takes 3 sentences or 48 words.</source>
        <translation>0 یعنی 3 جمله یا 48 واژه.</translation>
    </message>
    <message>
        <source>Train the vectors too</source>
        <translation>آموزش بردارها هم</translation>
    </message>
    <message>
        <source>Whether the word vectors go on learning with the network.</source>
        <translation>اینکه بردارهای واژه همراه شبکه به یادگیری ادامه دهند یا نه.</translation>
    </message>
    <message>
        <source>Dimension %1 (high in: %2)</source>
        <translation>بُعد %1 (بالا در: %2)</translation>
    </message>
    <message>
        <source>Word vectors</source>
        <translation>بردارهای واژه</translation>
    </message>
    <message>
        <source>Compares the mean of a text&apos;s word vectors with each candidate&apos;s. It sees topic more than style.</source>
        <translation>میانگین بردارهای واژهٔ متن را با میانگین هر نامزد مقایسه می‌کند. بیشتر موضوع را می‌بیند تا سبک را.</translation>
    </message>
    <message>
        <source>It is compressed. Unpack it first.</source>
        <translation>فشرده است. نخست آن را باز کنید.</translation>
    </message>
    <message>
        <source>It is in UTF-16. Save it as UTF-8.</source>
        <translation>با UTF-16 است. آن را با UTF-8 ذخیره کنید.</translation>
    </message>
    <message>
        <source>It is cut short.</source>
        <translation>ناقص است.</translation>
    </message>
    <message>
        <source>It is no GloVe, word2vec or fastText file.</source>
        <translation>فایل GloVe، word2vec یا fastText نیست.</translation>
    </message>
    <message>
        <source>Its vectors have %1 dimensions, and Ductus reads 1 to %2.</source>
        <translation>بردارهایش %1 بُعد دارند و Ductus از 1 تا %2 را می‌خواند.</translation>
    </message>
    <message>
        <source>The vector of &quot;%1&quot; holds something that is no usable number.</source>
        <translation>بردار «%1» چیزی دارد که عددی قابل استفاده نیست.</translation>
    </message>
    <message>
        <source>It announces %1 words and holds %2.</source>
        <translation>‏%1 واژه اعلام می‌کند و %2 واژه دارد.</translation>
    </message>
    <message>
        <source>Vector %1 has %2 numbers instead of %3.</source>
        <translation>بردار %1 به‌جای %3 عدد، %2 عدد دارد.</translation>
    </message>
    <message>
        <source>It is a damaged fastText model, or of an unknown version.</source>
        <translation>مدل fastText آسیب‌دیده یا از نسخه‌ای ناشناخته است.</translation>
    </message>
    <message>
        <source>It is a quantised fastText model. Choose its .bin or .vec file.</source>
        <translation>مدل fastText کوانتیده است. فایل ‎.bin یا ‎.vec آن را برگزینید.</translation>
    </message>
    <message>
        <source>Cannot read the word vectors in &quot;%1&quot;. %2</source>
        <translation>بردارهای واژه در «%1» خوانده نمی‌شوند. %2</translation>
    </message>
    <message>
        <source>The word vectors in &quot;%1&quot; hold no word of the known texts. They may be for another language.</source>
        <translation>بردارهای واژه در «%1» هیچ واژه‌ای از متن‌های معلوم را ندارند. شاید برای زبان دیگری باشند.</translation>
    </message>
    <message>
        <source>A GloVe, word2vec or fastText file. Without one, vectors are trained on the known and reference texts.</source>
        <translation>فایل GloVe، word2vec یا fastText. بدون آن، بردارها روی متن‌های معلوم و مرجع آموزش می‌بینند.</translation>
    </message>
    <message>
        <source>Dimensions</source>
        <translation>ابعاد</translation>
    </message>
    <message>
        <source>The length of a trained word vector. A file keeps its own.</source>
        <translation>طول بردار واژهٔ آموزش‌دیده. فایل طول خودش را نگه می‌دارد.</translation>
    </message>
    <message>
        <source>Vector training</source>
        <translation>آموزش بردارها</translation>
    </message>
    <message>
        <source>Skip-gram predicts a word&apos;s neighbours from it; CBOW, which is faster, predicts it from them.</source>
        <translation>‏Skip-gram همسایه‌های واژه را از روی آن پیش‌بینی می‌کند؛ CBOW که سریع‌تر است، واژه را از روی همسایه‌ها.</translation>
    </message>
    <message>
        <source>The network&apos;s training ran out of control. Lower the learning rate.</source>
        <translation>آموزش شبکه از کنترل خارج شد. نرخ یادگیری را کم کنید.</translation>
    </message>
    <message>
        <source>The device &quot;cuda&quot; needs a CUDA build of LibTorch and an NVIDIA graphics processor, and one of them is missing. Choose &quot;cpu&quot; or &quot;auto&quot;.</source>
        <translation>دستگاه «cuda» به نسخهٔ CUDA از LibTorch و پردازندهٔ گرافیکی NVIDIA نیاز دارد و یکی از آن‌ها موجود نیست. «cpu» یا «auto» را برگزینید.</translation>
    </message>
    <message>
        <source>LibTorch failed: %1</source>
        <translation>‏LibTorch خطا داد: %1</translation>
    </message>
    <message>
        <source>There is too little text to train a network on.</source>
        <translation>متن برای آموزش شبکه بسیار کم است.</translation>
    </message>
    <message>
        <source>not in the known (%1 expected)</source>
        <translation>در معلوم نیست (مورد انتظار: %1)</translation>
    </message>
    <message>
        <source>not in the questioned (%1 expected)</source>
        <translation>در مورد تردید نیست (مورد انتظار: %1)</translation>
    </message>
    <message>
        <source>%1 times the known rate</source>
        <translation>‏%1 برابر بسامد معلوم</translation>
    </message>
    <message>
        <source>1/%1 of the known rate</source>
        <translation>1/%1 بسامد معلوم</translation>
    </message>
    <message>
        <source>Variants in context</source>
        <translation>صورت‌ها در بافت</translation>
    </message>
    <message>
        <source>A few lines from each side, spread evenly over its opportunities.</source>
        <translation>چند سطر از هر طرف، با پراکندگی یکنواخت در فرصت‌های آن.</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>منبع</translation>
    </message>
    <message>
        <source>In context</source>
        <translation>در بافت</translation>
    </message>
    <message>
        <source>%1 compared with %2</source>
        <translation>‏%1 در مقایسه با %2</translation>
    </message>
    <message>
        <source>Questioned: %L1 words; documents: %L2. Known: %L3 words; documents: %L4.</source>
        <translation>مورد تردید: %L1 واژه؛ سندها: %L2. معلوم: %L3 واژه؛ سندها: %L4.</translation>
    </message>
    <message>
        <source>The questioned documents are counted together, as if one person wrote them.</source>
        <translation>سندهای مورد تردید با هم شمرده می‌شوند، چنان‌که گویی یک نفر آن‌ها را نوشته است.</translation>
    </message>
    <message>
        <source>The known side mixes %L1 writers.</source>
        <translation>طرف معلوم آمیزه‌ای از %L1 نویسنده است.</translation>
    </message>
    <message>
        <source>The genres differ (%1; %2), and that alone changes habits.</source>
        <translation>گونه‌ها متفاوت‌اند (%1؛ %2) و همین به‌تنهایی عادت‌ها را تغییر می‌دهد.</translation>
    </message>
    <message>
        <source>This is a description, and claims no strength of evidence. It does not say how many other people share these habits, and one person&apos;s habits vary with topic, reader and time.</source>
        <translation>این یک توصیف است و ادعایی دربارهٔ قوت شواهد ندارد. نمی‌گوید چند نفر دیگر همین عادت‌ها را دارند، و عادت‌های یک نفر با موضوع، خواننده و زمان تغییر می‌کند.</translation>
    </message>
    <message>
        <source>spelling, spacing</source>
        <translation>املا، فاصله‌گذاری</translation>
    </message>
    <message>
        <source>punctuation</source>
        <translation>نشانه‌گذاری</translation>
    </message>
    <message>
        <source>function word</source>
        <translation>واژهٔ دستوری</translation>
    </message>
    <message>
        <source>phrase</source>
        <translation>عبارت</translation>
    </message>
    <message>
        <source>Habit</source>
        <translation>عادت</translation>
    </message>
    <message>
        <source>Questioned</source>
        <translation>مورد تردید</translation>
    </message>
    <message>
        <source>Per 1,000</source>
        <translation>در هر 1000</translation>
    </message>
    <message>
        <source>Known</source>
        <translation>معلوم</translation>
    </message>
    <message>
        <source>Habits that are shared</source>
        <translation>عادت‌های مشترک</translation>
    </message>
    <message>
        <source>Counts, and rates per 1,000 words. The most frequent come first, and of phrases the longest. Most writers of a language share most of these, and a shared phrase may come from the topic or from copying.</source>
        <translation>شمارها، و بسامدها در هر 1000 واژه. پربسامدترین‌ها نخست می‌آیند و از عبارت‌ها بلندترین‌ها. بیشتر نویسندگان یک زبان در بیشتر این‌ها مشترک‌اند و عبارت مشترک ممکن است از موضوع یا رونویسی آمده باشد.</translation>
    </message>
    <message>
        <source>Habits that are not shared</source>
        <translation>عادت‌های غیرمشترک</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>تفاوت</translation>
    </message>
    <message>
        <source>Variant sets</source>
        <translation>مجموعه‌های صورت‌ها</translation>
    </message>
    <message>
        <source>The examiner chose these sets, and all of the case&apos;s sets are listed. Each place where any form of a set occurs is one opportunity to choose. Forms are counted by spelling, whatever they mean there.</source>
        <translation>کارشناس این مجموعه‌ها را برگزیده است و همهٔ مجموعه‌های پرونده فهرست شده‌اند. هر جا که صورتی از یک مجموعه بیاید یک فرصت انتخاب است. صورت‌ها بر پایهٔ املا شمرده می‌شوند، هر معنایی که آنجا داشته باشند.</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>صورت</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>سهم</translation>
    </message>
    <message>
        <source>A set with no counts has a pattern that tries too many ways of matching.</source>
        <translation>مجموعهٔ بدون شمار الگویی دارد که راه‌های بیش از حدی را برای تطبیق می‌آزماید.</translation>
    </message>
    <message>
        <source>The examiner&apos;s remark: %1</source>
        <translation>ملاحظهٔ کارشناس: %1</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 از %L2</translation>
    </message>
    <message>
        <source>Lines shown: %L1, spread evenly over each source.</source>
        <translation>سطرهای نمایش‌داده: %L1، با پراکندگی یکنواخت در هر منبع.</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>موردهای یافته</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>پیش</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>مورد یافته</translation>
    </message>
    <message>
        <source>After</source>
        <translation>پس</translation>
    </message>
    <message>
        <source>From the z-scores of the %L1 commonest function words.</source>
        <translation>از نمره‌های z برای %L1 واژهٔ دستوریِ پربسامدتر.</translation>
    </message>
    <message>
        <source>From the z-scores of the %L1 commonest words, topic words too.</source>
        <translation>از نمره‌های z برای %L1 واژهٔ پربسامدتر، از جمله واژه‌های موضوعی.</translation>
    </message>
    <message>
        <source>Burrows&apos;s Delta</source>
        <translation>دلتای باروز</translation>
    </message>
    <message>
        <source>Cosine Delta</source>
        <translation>دلتای کسینوسی</translation>
    </message>
    <message>
        <source>Component %1 (%2): from “%3” to “%4”</source>
        <translation>مؤلفهٔ %1 (%2): از «%3» تا «%4»</translation>
    </message>
    <message>
        <source>Dimension 1</source>
        <translation>بُعد 1</translation>
    </message>
    <message>
        <source>Dimension 2</source>
        <translation>بُعد 2</translation>
    </message>
    <message>
        <source>The axes come from the known and reference texts alone.</source>
        <translation>محورها تنها از متن‌های معلوم و مرجع به دست آمده‌اند.</translation>
    </message>
    <message>
        <source>Nearness is a lead, not a finding: genre, date and length move texts too.</source>
        <translation>نزدیکی سرنخ است، نه یافته: گونه، تاریخ و طول هم متن‌ها را جابه‌جا می‌کنند.</translation>
    </message>
    <message>
        <source>Map of styles (PCA)</source>
        <translation>نقشهٔ سبک‌ها (PCA)</translation>
    </message>
    <message>
        <source>Map of styles (MDS)</source>
        <translation>نقشهٔ سبک‌ها (MDS)</translation>
    </message>
    <message>
        <source>Ward&apos;s linkage on %1</source>
        <translation>پیوند وارد (Ward) بر پایهٔ %1</translation>
    </message>
    <message>
        <source>Joins first</source>
        <translation>نخستین پیوند</translation>
    </message>
    <message>
        <source>%L1 texts</source>
        <translation>%L1 متن</translation>
    </message>
    <message>
        <source>A number is the percentage of %L1 resamples of the words (seed %2) that give the same branch; under 70, do not rely on it. Every text joins some branch, whoever wrote it, so this is a lead, not a finding.</source>
        <translation>هر عدد درصدی از %L1 بازنمونه‌گیری واژه‌ها (بذر %2) است که همان شاخه را می‌دهند؛ زیر 70 به آن تکیه نکنید. هر متنی، نویسنده‌اش هر که باشد، به شاخه‌ای می‌پیوندد، پس این سرنخ است، نه یافته.</translation>
    </message>
    <message>
        <source>Dendrogram of styles</source>
        <translation>درخت‌نگار سبک‌ها</translation>
    </message>
    <message>
        <source>Word at the middle of the window</source>
        <translation>واژهٔ میانهٔ پنجره</translation>
    </message>
    <message>
        <source>Leader</source>
        <translation>پیشتاز</translation>
    </message>
    <message>
        <source>Caution</source>
        <translation>احتیاط</translation>
    </message>
    <message>
        <source>Drawn are the %1 of %L2 candidates who lead most often.</source>
        <translation>‏%1 نامزد از %L2 نامزد که بیش از همه پیشتازند رسم شده‌اند.</translation>
    </message>
    <message>
        <source>Rolling attribution of %1</source>
        <translation>انتساب غلتان %1</translation>
    </message>
    <message>
        <source>Log-likelihood (G²)</source>
        <translation>لگاریتم درست‌نمایی (G²)</translation>
    </message>
    <message>
        <source>Log ratio</source>
        <translation>لگاریتم نسبت</translation>
    </message>
    <message>
        <source>Zeta</source>
        <translation>زتا</translation>
    </message>
    <message>
        <source>%1: positive for A, negative for B</source>
        <translation>‏%1: مثبت برای A، منفی برای B</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>مورد</translation>
    </message>
    <message>
        <source>In A</source>
        <translation>در A</translation>
    </message>
    <message>
        <source>In B</source>
        <translation>در B</translation>
    </message>
    <message>
        <source>A is %1 (%2 words), and B is %3 (%4 words, none of them A&apos;s). G² grows with the evidence of a difference, but overstates it for words that come in bursts. Each unit of log ratio doubles the rate. Zeta is the difference in the share of %5-word segments that hold the item. Items that occur at least %6 times are weighed: %7.</source>
        <translation>‏A عبارت است از %1 (%2 واژه) و B از %3 (%4 واژه، که هیچ‌یک از A نیست). G² با شواهد تفاوت بزرگ می‌شود، اما برای واژه‌هایی که خوشه‌ای می‌آیند در آن اغراق می‌کند. هر واحد لگاریتم نسبت، بسامد را دو برابر می‌کند. زتا تفاوت سهم پاره‌های %5 واژه‌ایِ دارای آن مورد است. موردهایی که دست‌کم %6 بار آمده‌اند سنجیده می‌شوند: %7.</translation>
    </message>
    <message>
        <source>Keywords of %1 against %2</source>
        <translation>کلیدواژه‌های %1 در برابر %2</translation>
    </message>
    <message>
        <source>Log ratio to the other writers</source>
        <translation>لگاریتم نسبت به دیگر نویسندگان</translation>
    </message>
    <message>
        <source>Per 1,000 words</source>
        <translation>در هر 1000 واژه</translation>
    </message>
    <message>
        <source>Style profile of %1</source>
        <translation>نیم‌رخ سبکی %1</translation>
    </message>
    <message>
        <source>Characters in a word</source>
        <translation>نویسه‌های هر واژه</translation>
    </message>
    <message>
        <source>Words in a sentence</source>
        <translation>واژه‌های هر جمله</translation>
    </message>
    <message>
        <source>Different words in 100</source>
        <translation>واژه‌های متفاوت در هر 100</translation>
    </message>
    <message>
        <source>Share of function words</source>
        <translation>سهم واژه‌های دستوری</translation>
    </message>
    <message>
        <source>Marks per 1,000 words</source>
        <translation>نشانه‌ها در هر 1000 واژه</translation>
    </message>
    <message>
        <source>Measures of %1</source>
        <translation>سنجه‌های %1</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>سنجه</translation>
    </message>
    <message>
        <source>This writer</source>
        <translation>این نویسنده</translation>
    </message>
    <message>
        <source>Others: lowest</source>
        <translation>دیگران: کمینه</translation>
    </message>
    <message>
        <source>Others: median</source>
        <translation>دیگران: میانه</translation>
    </message>
    <message>
        <source>Others: highest</source>
        <translation>دیگران: بیشینه</translation>
    </message>
    <message>
        <source>by family of habit</source>
        <translation>بر پایهٔ خانوادهٔ عادت</translation>
    </message>
    <message>
        <source>by feature</source>
        <translation>بر پایهٔ ویژگی</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>ویژگی</translation>
    </message>
    <message>
        <source>by sentence</source>
        <translation>بر پایهٔ جمله</translation>
    </message>
    <message>
        <source>Sentence</source>
        <translation>جمله</translation>
    </message>
    <message>
        <source>by word</source>
        <translation>بر پایهٔ واژه</translation>
    </message>
    <message>
        <source>the score of %1</source>
        <translation>امتیاز %1</translation>
    </message>
    <message>
        <source>the lead of %1 over %2</source>
        <translation>برتری %1 بر %2</translation>
    </message>
    <message>
        <source>%1 %2: %3</source>
        <translation>%1 %2: %3</translation>
    </message>
    <message>
        <source>%1, in their known texts</source>
        <translation>‏%1، در متن‌های معلومش</translation>
    </message>
    <message>
        <source>The mean over %1 of the candidate&apos;s known texts. The model was trained on them, so their scores flatter it.</source>
        <translation>میانگین %1 متن از متن‌های معلوم نامزد. مدل روی آن‌ها آموزش دیده است، پس امتیازهایشان آن را بهتر از آنچه هست نشان می‌دهد.</translation>
    </message>
    <message>
        <source>Blue toward %1, red toward %2</source>
        <translation>آبی به سوی %1، قرمز به سوی %2</translation>
    </message>
    <message>
        <source>What if: the ranking for a scratch text</source>
        <translation>چه می‌شد اگر: رتبه‌بندی برای متن چرک‌نویس</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>تغییر</translation>
    </message>
    <message>
        <source>The table gives mean pushes.</source>
        <translation>جدول میانگین اثرها را می‌دهد.</translation>
    </message>
    <message>
        <source>The table gives the features&apos; mean values.</source>
        <translation>جدول میانگین مقدار ویژگی‌ها را می‌دهد.</translation>
    </message>
    <message>
        <source>Here a push is what hiding that habit alone changes.</source>
        <translation>اینجا اثر همان تغییری است که پنهان کردن تنها آن عادت پدید می‌آورد.</translation>
    </message>
    <message>
        <source>SHAP summary: %1 across known texts</source>
        <translation>خلاصهٔ SHAP: %1 در متن‌های معلوم</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>رقیب</translation>
    </message>
    <message>
        <source>%1: %2, at a value of %3</source>
        <translation>‏%1: %2، با مقدار %3</translation>
    </message>
    <message>
        <source>%1: %2, at %3 per 1,000 words</source>
        <translation>‏%1: %2، با %3 در هر 1000 واژه</translation>
    </message>
    <message>
        <source>How far to trust the explanations of %1</source>
        <translation>تا چه اندازه می‌توان به توضیح‌های %1 اعتماد کرد</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>پنهان</translation>
    </message>
    <message>
        <source>Strongest units hidden</source>
        <translation>قوی‌ترین واحدها پنهان</translation>
    </message>
    <message>
        <source>At random</source>
        <translation>تصادفی</translation>
    </message>
    <message>
        <source>No known texts could be kept from the search to test its winner on.</source>
        <translation>نشد هیچ متن معلومی را از جست‌وجو جدا نگه داشت تا برنده روی آن آزموده شود.</translation>
    </message>
    <message>
        <source>The winner was then tested on known texts that the search never saw.</source>
        <translation>سپس برنده روی متن‌های معلومی آزموده شد که جست‌وجو هرگز ندیده بود.</translation>
    </message>
    <message>
        <source>The case has too little known writing to compare these settings.</source>
        <translation>نوشتهٔ معلوم پرونده برای مقایسهٔ این تنظیمات بسیار کم است.</translation>
    </message>
    <message>
        <source>The winner is %1. Its figures in the table are optimistic, since it was chosen by them.</source>
        <translation>برنده %1 است. ارقامش در جدول خوش‌بینانه‌اند، چون با همان‌ها برگزیده شده است.</translation>
    </message>
    <message>
        <source>%1: mean %2, standard deviation %3, from %4 to %5.</source>
        <translation>‏%1: میانگین %2، انحراف معیار %3، از %4 تا %5.</translation>
    </message>
    <message>
        <source>The case has too little known writing to measure these runs.</source>
        <translation>نوشتهٔ معلوم پرونده برای سنجش این اجراها بسیار کم است.</translation>
    </message>
    <message>
        <source>The runs share their texts and folds, so this is the effect of the seed alone.</source>
        <translation>متن‌ها و بخش‌بندی اجراها یکسان است، پس این تنها اثر بذر است.</translation>
    </message>
    <message>
        <source>The choice of settings: these won a search among %1 on the same known texts, so the validation is optimistic.</source>
        <translation>انتخاب تنظیمات: این‌ها در جست‌وجویی میان %1 روی همین متن‌های معلوم برنده شدند، پس اعتبارسنجی خوش‌بینانه است.</translation>
    </message>
    <message>
        <source>The choice of settings: a search compared %1 for this method on the known texts. If it guided the choice of this model, the validation is optimistic.</source>
        <translation>انتخاب تنظیمات: جست‌وجویی %1 را برای این روش روی متن‌های معلوم مقایسه کرد. اگر راهنمای انتخاب این مدل بوده باشد، اعتبارسنجی خوش‌بینانه است.</translation>
    </message>
    <message>
        <source>Other seeds: over %1 runs with these settings, the accuracy ranged from %2 to %3. If the seed was chosen among them, the validation is optimistic.</source>
        <translation>بذرهای دیگر: در %1 اجرا با این تنظیمات، درستی از %2 تا %3 بود. اگر بذر از میان آن‌ها برگزیده شده باشد، اعتبارسنجی خوش‌بینانه است.</translation>
    </message>
    <message>
        <source>Training texts</source>
        <translation>متن‌های آموزشی</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>دوره</translation>
    </message>
    <message>
        <source>Held out</source>
        <translation>نگه‌داشته</translation>
    </message>
    <message>
        <source>Keep a model file as you keep the case. It names the case and the candidates, and it holds words and phrases of the known and reference writing; with some methods, passages can be rebuilt from it. Whoever has a text can tell whether the model learnt from it. Nothing in it comes from a questioned document.</source>
        <translation>از فایل مدل مانند خود پرونده نگهداری کنید. نام پرونده و نامزدها و واژه‌ها و عبارت‌هایی از نوشته‌های معلوم و مرجع را دارد؛ با برخی روش‌ها می‌توان قطعه‌هایی را از آن بازسازی کرد. هر کس متنی را داشته باشد می‌تواند دریابد که مدل از آن آموخته است یا نه. هیچ چیز آن از سند مورد تردید نیامده است.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; (%2)</source>
        <translation>«%1» (%2)</translation>
    </message>
    <message>
        <source>Loaded on %1 from the file &quot;%2&quot;. By that file&apos;s own account, it was trained as &quot;%3&quot; on %4 texts of the case %5. The file&apos;s SHA-256 is %6.</source>
        <translation>در %1 از فایل «%2» بارگذاری شد. به گفتهٔ خود آن فایل، با نام «%3» روی %4 متن از پروندهٔ %5 آموزش دیده است. SHA-256 فایل %6 است.</translation>
    </message>
    <message>
        <source>The model was loaded from a file. Its validation, probabilities and ratios were measured in the case &quot;%1&quot;, where it was trained, and hold only for writing like that case&apos;s.</source>
        <translation>مدل از فایل بارگذاری شده است. اعتبارسنجی، احتمال‌ها و نسبت‌هایش در پروندهٔ «%1»، که در آن آموزش دیده، سنجیده شده‌اند و تنها برای نوشته‌هایی مانند نوشته‌های آن پرونده معتبرند.</translation>
    </message>
    <message>
        <source>The model learnt from these questioned documents, so a conclusion on them would mean nothing: %1.</source>
        <translation>مدل از این سندهای مورد تردید آموخته است، پس نتیجه‌گیری دربارهٔ آن‌ها بی‌معنا خواهد بود: %1.</translation>
    </message>
    <message>
        <source>Texts: %1. Accuracy: %2. Macro-F1: %3.</source>
        <translation>متن‌ها: %1. درستی: %2. F1 کلان: %3.</translation>
    </message>
    <message>
        <source>It stopped after %1 of %2 runs. Start it again as before, and it carries on.</source>
        <translation>پس از %1 از %2 اجرا متوقف شد. آن را مانند پیش آغاز کنید تا ادامه یابد.</translation>
    </message>
    <message>
        <source>Search of settings for %1, %2</source>
        <translation>جست‌وجوی تنظیمات برای %1، %2</translation>
    </message>
    <message>
        <source>Repeated runs of %1, %2</source>
        <translation>اجراهای تکراری %1، %2</translation>
    </message>
    <message>
        <source>Loss by epoch</source>
        <translation>زیان در هر دوره</translation>
    </message>
    <message>
        <source>Lower is better. Where only the training loss still falls, the network is learning its texts by heart.</source>
        <translation>کمتر بهتر است. جایی که تنها زیان آموزش همچنان کم می‌شود، شبکه دارد متن‌هایش را از بر می‌کند.</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>زیان</translation>
    </message>
    <message>
        <source>Accuracy by epoch</source>
        <translation>درستی در هر دوره</translation>
    </message>
    <message>
        <source>These held-out texts decide when training stops, so their accuracy is optimistic. Quote the validation.</source>
        <translation>این متن‌های نگه‌داشته زمان توقف آموزش را تعیین می‌کنند، پس درستی‌شان خوش‌بینانه است. به اعتبارسنجی استناد کنید.</translation>
    </message>
    <message>
        <source>How often “%1” is used</source>
        <translation>‏«%1» چند بار به کار رفته است</translation>
    </message>
    <message>
        <source>A rate is a count, not a measure of the strength of the evidence. One that rests on few uses or few texts may be chance, and a habit that was picked because it stands out will stand out.</source>
        <translation>بسامد یک شمارش است، نه سنجهٔ قوت شواهد. بسامدی که بر کاربردها یا متن‌های اندک استوار باشد ممکن است تصادفی باشد، و عادتی که به‌خاطر برجسته بودنش برگزیده شده، برجسته خواهد نمود.</translation>
    </message>
    <message>
        <source>Writing</source>
        <translation>نوشته</translation>
    </message>
    <message>
        <source>Texts with it</source>
        <translation>متن‌های دارای آن</translation>
    </message>
    <message>
        <source>Uses per 1,000 words</source>
        <translation>کاربرد در هر 1000 واژه</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 از %2</translation>
    </message>
    <message>
        <source>In words</source>
        <translation>در واژه‌ها</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>یادداشت</translation>
    </message>
    <message>
        <source>The texts have no main directions of difference.</source>
        <translation>متن‌ها راستای اصلی تفاوتی ندارند.</translation>
    </message>
    <message>
        <source>No log entry has the hash %1. The log was rewritten or cut short, this is an older copy or another case, or the hash was copied wrongly.</source>
        <translation>هیچ مدخلی در دفتر درهم %1 را ندارد. یا دفتر بازنویسی یا کوتاه شده، یا این رونوشتی قدیمی‌تر یا پرونده‌ای دیگر است، یا درهم نادرست رونویسی شده است.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the hash of a log entry, which has 64 hexadecimal digits.</source>
        <translation>‏«%1» درهم مدخل دفتر نیست؛ درهم 64 رقم شانزده‌شانزدهی دارد.</translation>
    </message>
    <message>
        <source>Every hash matches. The case is intact.</source>
        <translation>همهٔ درهم‌ها همخوان‌اند. پرونده دست‌نخورده است.</translation>
    </message>
    <message>
        <source>Keep that hash somewhere else, to show later that the log was not rewritten.</source>
        <translation>آن درهم را جای دیگری نگه دارید تا بعدها نشان دهید دفتر بازنویسی نشده است.</translation>
    </message>
    <message>
        <source>The given hash is that of log entry %1 (%2), so the log up to there is as it was then.</source>
        <translation>درهم داده‌شده از آنِ مدخل %1 دفتر (%2) است، پس دفتر تا آنجا همان است که آن زمان بود.</translation>
    </message>
    <message>
        <source>It does not vouch for the later entries: %1.</source>
        <translation>مدخل‌های بعدی را تضمین نمی‌کند: %1.</translation>
    </message>
    <message>
        <source>They changed or removed: %1.</source>
        <translation>آن‌ها این‌ها را تغییر دادند یا حذف کردند: %1.</translation>
    </message>
    <message>
        <source>This comparison can no longer be made. %1</source>
        <translation>این مقایسه دیگر ممکن نیست. %1</translation>
    </message>
    <message>
        <source>The case already has a variant set &quot;%1&quot;. Choose another name.</source>
        <translation>پرونده از پیش مجموعهٔ صورت‌هایی به نام «%1» دارد. نام دیگری برگزینید.</translation>
    </message>
    <message>
        <source>The case has no variant set &quot;%1&quot;.</source>
        <translation>پرونده مجموعهٔ صورت‌هایی به نام «%1» ندارد.</translation>
    </message>
    <message>
        <source>A remark can have at most %L1 characters.</source>
        <translation>ملاحظه حداکثر می‌تواند %L1 نویسه داشته باشد.</translation>
    </message>
    <message>
        <source>The comparison &quot;%1&quot; is not in the report.</source>
        <translation>مقایسهٔ «%1» در گزارش نیست.</translation>
    </message>
    <message>
        <source>Run %1 of %2</source>
        <translation>اجرای %1 از %2</translation>
    </message>
    <message>
        <source>The search has no winner: the case has too little known writing to compare settings.</source>
        <translation>جست‌وجو برنده‌ای ندارد: نوشتهٔ معلوم پرونده برای مقایسهٔ تنظیمات بسیار کم است.</translation>
    </message>
    <message>
        <source>Counting</source>
        <translation>در حال شمردن</translation>
    </message>
    <message>
        <source>Models learn from the document &quot;%1&quot;, so they would only recognise it. To examine it, make it questioned and train again.</source>
        <translation>مدل‌ها از سند «%1» می‌آموزند، پس تنها آن را بازمی‌شناسند. برای بررسی، آن را مورد تردید کنید و دوباره آموزش دهید.</translation>
    </message>
    <message>
        <source>A note can have at most %L1 characters.</source>
        <translation>یادداشت حداکثر می‌تواند %L1 نویسه داشته باشد.</translation>
    </message>
    <message>
        <source>The habit &quot;%1&quot; is not pinned for the document &quot;%2&quot;.</source>
        <translation>عادت «%1» برای سند «%2» سنجاق نشده است.</translation>
    </message>
    <message>
        <source>The model &quot;%1&quot; is stale, so the case no longer shows which texts it learnt from. Train it again, then export it.</source>
        <translation>مدل «%1» کهنه شده است، پس پرونده دیگر نشان نمی‌دهد از کدام متن‌ها آموخته است. آن را دوباره آموزش دهید و سپس برون‌بری کنید.</translation>
    </message>
    <message>
        <source>The model &quot;%1&quot; has one candidate, so it has no ranking to test.</source>
        <translation>مدل «%1» یک نامزد دارد، پس رتبه‌بندی‌ای برای آزمودن ندارد.</translation>
    </message>
    <message>
        <source>This case has no known texts to test the model &quot;%1&quot; on. They must be under the names of its candidates: %2.</source>
        <translation>این پرونده متن معلومی برای آزمودن مدل «%1» ندارد. متن‌ها باید به نام نامزدهای آن باشند: %2.</translation>
    </message>
    <message>
        <source>The model &quot;%1&quot; was trained on this case&apos;s known texts by its candidates, or on others of their groups, so a validation on them would mean nothing. Add known texts that it never saw.</source>
        <translation>مدل «%1» روی متن‌های معلوم نامزدهایش در این پرونده، یا متن‌های دیگری از گروه‌های آن‌ها، آموزش دیده است، پس اعتبارسنجی روی آن‌ها بی‌معنا خواهد بود. متن‌های معلومی بیفزایید که هرگز ندیده باشد.</translation>
    </message>
    <message>
        <source>Checking the file</source>
        <translation>در حال بررسی فایل</translation>
    </message>
    <message>
        <source>The model in &quot;%1&quot; cannot be used. %2</source>
        <translation>مدل درون «%1» قابل استفاده نیست. %2</translation>
    </message>
    <message>
        <source>The model &quot;%1&quot; was trained on this case, and validated then.</source>
        <translation>مدل «%1» روی این پرونده آموزش دیده و همان زمان اعتبارسنجی شده است.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds tensors, but is not a model that Ductus exported.</source>
        <translation>‏«%1» تانسور دارد، اما مدلی نیست که Ductus برون‌بری کرده باشد.</translation>
    </message>
    <message>
        <source>The model file &quot;%1&quot; comes from a newer version of Ductus. Update Ductus to load it.</source>
        <translation>فایل مدل «%1» از نسخهٔ تازه‌تری از Ductus است. برای بارگذاری، Ductus را به‌روز کنید.</translation>
    </message>
    <message>
        <source>The model file &quot;%1&quot; is damaged: its contents do not match its checksum. Ask for a new copy.</source>
        <translation>فایل مدل «%1» آسیب دیده است: محتوایش با جمع کنترلی‌اش نمی‌خواند. رونوشت تازه‌ای بخواهید.</translation>
    </message>
    <message>
        <source>The model file &quot;%1&quot; is damaged: its description cannot be read.</source>
        <translation>فایل مدل «%1» آسیب دیده است: توصیفش خوانده نمی‌شود.</translation>
    </message>
    <message>
        <source>Its exclusions at import are not those that its exhibit gives.</source>
        <translation>استثناهای هنگام ورودش همان‌هایی نیست که از مدرکش به دست می‌آید.</translation>
    </message>
    <message>
        <source>Its field &quot;%1&quot; is stored as &quot;%2&quot;, but its exhibit says &quot;%3&quot;.</source>
        <translation>فیلد «%1» آن به‌صورت «%2» ذخیره شده، اما مدرکش «%3» می‌گوید.</translation>
    </message>
    <message>
        <source>It was typed from a scan. Compare it with its exhibit by eye.</source>
        <translation>از روی اسکن تایپ شده است. آن را چشمی با مدرکش مقایسه کنید.</translation>
    </message>
    <message>
        <source>It cannot be read again: %1</source>
        <translation>دوباره خوانده نمی‌شود: %1</translation>
    </message>
    <message>
        <source>Its exhibit does not give this text.</source>
        <translation>از مدرکش این متن به دست نمی‌آید.</translation>
    </message>
    <message>
        <source>Texts that it gives, and that the case neither holds nor logged as skipped: %1.</source>
        <translation>متن‌هایی که از آن به دست می‌آید و پرونده نه آن‌ها را دارد و نه ردشده ثبت کرده است: %1.</translation>
    </message>
    <message>
        <source>The documents that it was cut or joined from do not give its text, role and author.</source>
        <translation>از سندهایی که از آن‌ها بریده یا پیوسته شده، متن، نقش و نویسنده‌اش به دست نمی‌آید.</translation>
    </message>
    <message>
        <source>The case does not hold its exhibit.</source>
        <translation>پرونده مدرک آن را ندارد.</translation>
    </message>
    <message>
        <source>It is stale: the documents that it was trained on have changed since.</source>
        <translation>کهنه شده است: سندهایی که روی آن‌ها آموزش دیده از آن پس تغییر کرده‌اند.</translation>
    </message>
    <message>
        <source>It was loaded from the file &quot;%1&quot;, and the case does not hold the texts that it was trained on.</source>
        <translation>از فایل «%1» بارگذاری شده است و پرونده متن‌هایی را که روی آن‌ها آموزش دیده ندارد.</translation>
    </message>
    <message>
        <source>It was trained with: %1.</source>
        <translation>با این آموزش دیده است: %1.</translation>
    </message>
    <message>
        <source>The author that it is listed under</source>
        <translation>نویسنده‌ای که زیر نام او فهرست شده است</translation>
    </message>
    <message>
        <source>It follows from the stored weights of the model &quot;%1&quot;, but those were not rebuilt.</source>
        <translation>از وزن‌های ذخیره‌شدهٔ مدل «%1» به دست می‌آید، اما آن وزن‌ها بازسازی نشدند.</translation>
    </message>
    <message>
        <source>Rebuilding the model &quot;%1&quot;</source>
        <translation>در حال بازسازی مدل «%1»</translation>
    </message>
    <message>
        <source>The case&apos;s documents or models changed while it was being reproduced. Start again.</source>
        <translation>سندها یا مدل‌های پرونده هنگام بازتولید تغییر کردند. دوباره آغاز کنید.</translation>
    </message>
    <message>
        <source>The case is not intact</source>
        <translation>پرونده دست‌نخورده نیست</translation>
    </message>
    <message>
        <source>Reading the exhibits</source>
        <translation>در حال خواندن مدارک</translation>
    </message>
    <message>
        <source>The case does NOT reproduce.</source>
        <translation>پرونده بازتولید نمی‌شود.</translation>
    </message>
    <message>
        <source>No difference was found, but not everything could be reproduced.</source>
        <translation>تفاوتی یافت نشد، اما همه چیز را نشد بازتولید کرد.</translation>
    </message>
    <message>
        <source>The case reproduces.</source>
        <translation>پرونده بازتولید می‌شود.</translation>
    </message>
    <message>
        <source>Reproduced: documents %1; models %2 (%3 to the bit); findings %4.</source>
        <translation>بازتولیدشده: سندها %1؛ مدل‌ها %2 (%3 بیت‌به‌بیت)؛ یافته‌ها %4.</translation>
    </message>
    <message>
        <source>The largest deviation of a figure is %1, and the tolerance is %2.</source>
        <translation>بزرگ‌ترین انحراف یک رقم %1 و رواداری %2 است.</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>ناموجود</translation>
    </message>
    <message>
        <source>%1 is stored as %2, but comes out as %3.</source>
        <translation>‏%1 به‌صورت %2 ذخیره شده، اما %3 به دست می‌آید.</translation>
    </message>
    <message>
        <source>The result</source>
        <translation>نتیجه</translation>
    </message>
    <message>
        <source>The length of %1</source>
        <translation>طول %1</translation>
    </message>
    <message>
        <source>the list</source>
        <translation>فهرست</translation>
    </message>
    <message>
        <source>Further differences: %1.</source>
        <translation>تفاوت‌های دیگر: %1.</translation>
    </message>
    <message>
        <source>Its figures agree, but its wording does not, as if it was made in another language. %1</source>
        <translation>ارقامش همخوان است اما عبارت‌هایش نه، گویی به زبان دیگری ساخته شده است. %1</translation>
    </message>
    <message>
        <source>The case has no documents yet. Import some first.</source>
        <translation>پرونده هنوز سندی ندارد. نخست چند سند وارد کنید.</translation>
    </message>
    <message>
        <source>The case has no document that answers to &quot;%1&quot;.</source>
        <translation>پرونده سندی ندارد که با «%1» بخواند.</translation>
    </message>
    <message>
        <source>The set &quot;%1&quot; holds no document.</source>
        <translation>مجموعهٔ «%1» هیچ سندی ندارد.</translation>
    </message>
    <message>
        <source>The set &quot;%1&quot; holds no document that is not in &quot;%2&quot; too. Choose two different sets.</source>
        <translation>مجموعهٔ «%1» سندی ندارد که در «%2» هم نباشد. دو مجموعهٔ متفاوت برگزینید.</translation>
    </message>
    <message>
        <source>The case &quot;%1&quot; is damaged or has been altered, so Ductus does not use it. %2 Check the case to see all that differs, and go back to an earlier copy.</source>
        <translation>پروندهٔ «%1» آسیب دیده یا تغییر داده شده است، پس Ductus از آن استفاده نمی‌کند. %2 پرونده را بررسی کنید تا همهٔ تفاوت‌ها را ببینید و به رونوشتی پیشین بازگردید.</translation>
    </message>
    <message>
        <source>%1 cannot be set against themselves. Name another candidate.</source>
        <translation>‏%1 را نمی‌توان در برابر خودش گذاشت. نامزد دیگری را نام ببرید.</translation>
    </message>
    <message>
        <source>This case&apos;s writing.</source>
        <translation>نوشته‌های این پرونده.</translation>
    </message>
    <message>
        <source>Its ranking was also tested here, on known texts that it never saw.</source>
        <translation>رتبه‌بندی‌اش اینجا هم، روی متن‌های معلومی که هرگز ندیده بود، آزموده شد.</translation>
    </message>
    <message>
        <source>It has not been tested on this case&apos;s known texts.</source>
        <translation>روی متن‌های معلوم این پرونده آزموده نشده است.</translation>
    </message>
    <message>
        <source>The case has a model &quot;%1&quot; already. Choose another name.</source>
        <translation>پرونده از پیش مدلی به نام «%1» دارد. نام دیگری برگزینید.</translation>
    </message>
    <message>
        <source>struck out</source>
        <translation>خط‌خورده</translation>
    </message>
    <message>
        <source>The file &quot;%1&quot; cannot be read: %2</source>
        <translation>فایل «%1» خوانده نمی‌شود: %2</translation>
    </message>
    <message>
        <source>The file &quot;%1&quot; is larger than %2 MB.</source>
        <translation>فایل «%1» بزرگ‌تر از %2 مگابایت است.</translation>
    </message>
    <message>
        <source>Line %1 of &quot;%2&quot; is not one JSON object in UTF-8 with a &quot;text&quot;.</source>
        <translation>سطر %1 از «%2» یک شیء JSON با UTF-8 و دارای &quot;text&quot; نیست.</translation>
    </message>
    <message>
        <source>The file &quot;%1&quot; holds no text.</source>
        <translation>فایل «%1» متنی ندارد.</translation>
    </message>
    <message>
        <source>No text of the lesson&apos;s case is by &quot;%1&quot;.</source>
        <translation>هیچ متنی در پروندهٔ درس از «%1» نیست.</translation>
    </message>
    <message>
        <source>The lesson&apos;s case has no document &quot;%1&quot;.</source>
        <translation>پروندهٔ درس سندی به نام «%1» ندارد.</translation>
    </message>
    <message>
        <source>The lesson&apos;s case has several documents &quot;%1&quot;. Give each an id of its own.</source>
        <translation>پروندهٔ درس چند سند به نام «%1» دارد. به هر یک id جداگانه‌ای بدهید.</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is not in the lesson&apos;s folder, and is none of: %3.</source>
        <translation>‏%1: «%2» در پوشهٔ درس نیست و هیچ‌یک از این‌ها هم نیست: %3.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing or empty.</source>
        <translation>‏«%1» موجود نیست یا خالی است.</translation>
    </message>
    <message>
        <source>Case &quot;%1&quot;</source>
        <translation>پروندهٔ «%1»</translation>
    </message>
    <message>
        <source>A lesson cannot set &quot;%1&quot;, which names a file.</source>
        <translation>درس نمی‌تواند «%1» را، که نام یک فایل است، تنظیم کند.</translation>
    </message>
    <message>
        <source>%1, &quot;expect&quot;</source>
        <translation>%1، &quot;expect&quot;</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>گام %1</translation>
    </message>
    <message>
        <source>It is not valid JSON, at or before line %1: %2.</source>
        <translation>‏JSON معتبر نیست، در سطر %1 یا پیش از آن: %2.</translation>
    </message>
    <message>
        <source>The lesson</source>
        <translation>درس</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must hold at least one case, under a name of your choice.</source>
        <translation>‏«%1» باید دست‌کم یک پرونده، با نامی به انتخاب شما، داشته باشد.</translation>
    </message>
    <message>
        <source>&quot;%2&quot; must be a list of 1 to %1 steps.</source>
        <translation>‏«%2» باید فهرستی از 1 تا %1 گام باشد.</translation>
    </message>
    <message>
        <source>There is no lesson file &quot;%1&quot;. The built-in lessons are: %2.</source>
        <translation>فایل درسی به نام «%1» وجود ندارد. درس‌های درونی این‌هاست: %2.</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of 1 MB for a lesson. Put long texts in files beside it.</source>
        <translation>‏%1 از سقف 1 مگابایت برای یک درس بزرگ‌تر است. متن‌های بلند را در فایل‌هایی کنار آن بگذارید.</translation>
    </message>
    <message>
        <source>The lesson %1 cannot be used. %2</source>
        <translation>درس %1 قابل استفاده نیست. %2</translation>
    </message>
    <message>
        <source>%1 must be an object, in { and }.</source>
        <translation>‏%1 باید یک شیء باشد، میان { و }.</translation>
    </message>
    <message>
        <source>%1: there is no field &quot;%2&quot;. The fields are: %3.</source>
        <translation>‏%1: فیلدی به نام «%2» وجود ندارد. فیلدها این‌هاست: %3.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a text in quotes.</source>
        <translation>‏«%1» باید متنی درون گیومه باشد.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list of texts, such as [&quot;a&quot;, &quot;b&quot;].</source>
        <translation>‏«%1» باید فهرستی از متن‌ها باشد، مانند ‎[&quot;a&quot;, &quot;b&quot;]‎.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must give a text for each name, such as {&quot;a&quot;: &quot;b&quot;}.</source>
        <translation>‏«%1» باید برای هر نام متنی بدهد، مانند ‎{&quot;a&quot;: &quot;b&quot;}‎.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be true or false, with no quotes.</source>
        <translation>‏«%1» باید true یا false باشد، بدون گیومه.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a number from 0 to 1.</source>
        <translation>‏«%1» باید عددی از 0 تا 1 باشد.</translation>
    </message>
    <message>
        <source>&quot;%3&quot; must be a whole number from %1 to %2.</source>
        <translation>‏«%3» باید عددی صحیح از %1 تا %2 باشد.</translation>
    </message>
    <message>
        <source>&quot;%2&quot; must be one of: %1.</source>
        <translation>‏«%2» باید یکی از این‌ها باشد: %1.</translation>
    </message>
    <message>
        <source>LIME&apos;s samples, the newest first</source>
        <translation>نمونه‌های LIME، از تازه‌ترین</translation>
    </message>
    <message>
        <source>The newest %1 at most. A sample&apos;s weight is how much it counts in the fit.</source>
        <translation>حداکثر %1 نمونهٔ تازه‌تر. وزن هر نمونه میزان اثر آن در برازش است.</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>نمونه</translation>
    </message>
    <message>
        <source>Words shown</source>
        <translation>واژه‌های آشکار</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>نمونه‌ها</translation>
    </message>
    <message>
        <source>The kernel at a width of %1</source>
        <translation>هسته با پهنای %1</translation>
    </message>
    <message>
        <source>Together the %L1 samples weigh as much as %2 copies of the whole text.</source>
        <translation>‏%L1 نمونه روی هم به اندازهٔ %2 نسخه از کل متن وزن دارند.</translation>
    </message>
    <message>
        <source>Words shown (%)</source>
        <translation>واژه‌های آشکار (٪)</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>هسته</translation>
    </message>
    <message>
        <source>This step takes a text of up to %1 different words and marks, and this one has %2.</source>
        <translation>این گام متنی با حداکثر %1 واژه و نشانهٔ متفاوت می‌پذیرد و این متن %2 تا دارد.</translation>
    </message>
    <message>
        <source>Samples so far: %1, each scored for %2. The fit begins at %3.</source>
        <translation>نمونه‌ها تاکنون: %1، هر یک امتیازدهی‌شده برای %2. برازش از %3 آغاز می‌شود.</translation>
    </message>
    <message>
        <source>The score of every subset of the words</source>
        <translation>امتیاز هر زیرمجموعه از واژه‌ها</translation>
    </message>
    <message>
        <source>Each row is the text with some words hidden, scored by the model.</source>
        <translation>هر ردیف همان متن با چند واژهٔ پنهان است که مدل به آن امتیاز داده است.</translation>
    </message>
    <message>
        <source>Subsets</source>
        <translation>زیرمجموعه‌ها</translation>
    </message>
    <message>
        <source>What each word adds, in every order</source>
        <translation>آنچه هر واژه می‌افزاید، در هر ترتیب</translation>
    </message>
    <message>
        <source>The words are shown one by one, and each is credited with the change in the score. The last row holds the Shapley values.</source>
        <translation>واژه‌ها یکی‌یکی آشکار می‌شوند و تغییر امتیاز به حساب هر یک گذاشته می‌شود. ردیف آخر مقدارهای شپلی را دارد.</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>میانگین</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>ترتیب‌ها</translation>
    </message>
    <message>
        <source>Shapley values: the score of %1</source>
        <translation>مقدارهای شپلی: امتیاز %1</translation>
    </message>
    <message>
        <source>From the score with every word hidden to the score of the whole text.</source>
        <translation>از امتیاز با همهٔ واژه‌های پنهان تا امتیاز کل متن.</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>مقدارها</translation>
    </message>
    <message>
        <source>Type 2 to %1 words or marks. This text has %2.</source>
        <translation>2 تا %1 واژه یا نشانه بنویسید. این متن %2 تا دارد.</translation>
    </message>
    <message>
        <source>The score of %1 is %2 with every word hidden and %3 with none hidden. The Shapley values add up to %4.</source>
        <translation>امتیاز %1 با پنهان بودن همهٔ واژه‌ها %2 و بدون هیچ واژهٔ پنهان %3 است. مجموع مقدارهای شپلی %4 است.</translation>
    </message>
    <message>
        <source>Families</source>
        <translation>خانواده‌ها</translation>
    </message>
    <message>
        <source>What screening found</source>
        <translation>آنچه غربالگری یافت</translation>
    </message>
    <message>
        <source>In a real case these stand under Exhibits, on the Screening tab.</source>
        <translation>در پروندهٔ واقعی این‌ها زیر «مدارک»، در زبانهٔ «غربالگری» می‌آیند.</translation>
    </message>
    <message>
        <source>Remedy</source>
        <translation>چاره</translation>
    </message>
    <message>
        <source>Concerns from screening: %1.</source>
        <translation>نگرانی‌های غربالگری: %1.</translation>
    </message>
    <message>
        <source>Concerns</source>
        <translation>نگرانی‌ها</translation>
    </message>
    <message>
        <source>First place goes to %1.</source>
        <translation>رتبهٔ نخست به %1 می‌رسد.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not among the ten strongest pushes toward the candidate.</source>
        <translation>‏«%1» در میان ده اثر قوی‌تر به سوی نامزد نیست.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is among the ten strongest pushes toward the candidate.</source>
        <translation>‏«%1» در میان ده اثر قوی‌تر به سوی نامزد است.</translation>
    </message>
    <message>
        <source>Screening raises no concern of the kind &quot;%1&quot;.</source>
        <translation>غربالگری نگرانی‌ای از نوع «%1» مطرح نمی‌کند.</translation>
    </message>
    <message>
        <source>The stability is %1.</source>
        <translation>پایداری %1 است.</translation>
    </message>
    <message>
        <source>A lesson takes texts of up to %L1 characters. Shorten this one.</source>
        <translation>درس متن‌هایی تا %L1 نویسه می‌پذیرد. این متن را کوتاه کنید.</translation>
    </message>
    <message>
        <source>Whole words</source>
        <translation>واژه‌های کامل</translation>
    </message>
    <message>
        <source>Words with * and ?</source>
        <translation>واژه‌ها با * و ?</translation>
    </message>
    <message>
        <source>Regular expression</source>
        <translation>عبارت باقاعده</translation>
    </message>
    <message>
        <source>List the ways of writing one thing, each on a line of its own. Wherever one of them occurs, the writer could have chosen any.</source>
        <translation>شیوه‌های نوشتن یک چیز را، هر یک در سطری جدا، فهرست کنید. هر جا یکی از آن‌ها بیاید، نویسنده می‌توانسته هر کدام را برگزیند.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>ذخیره</translation>
    </message>
    <message>
        <source>dont
don&apos;t
do not</source>
        <translation>dont
don&apos;t
do not</translation>
    </message>
    <message>
        <source>Read them as</source>
        <translation>خوانده شوند به‌صورت</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>حساس به بزرگی حروف</translation>
    </message>
    <message>
        <source>Keep layout</source>
        <translation>حفظ چیدمان</translation>
    </message>
    <message>
        <source>Tell curly quotes from straight ones, and one space from two</source>
        <translation>تمایز گیومهٔ خمیده از راست، و یک فاصله از دو فاصله</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>نام</translation>
    </message>
    <message>
        <source>Its forms, unless you name it</source>
        <translation>صورت‌هایش، مگر آنکه نامی بدهید</translation>
    </message>
    <message>
        <source>Search settings for %1</source>
        <translation>جست‌وجوی تنظیمات برای %1</translation>
    </message>
    <message>
        <source>Give some settings several values, separated by commas, such as &quot;0.1, 1, 10&quot;. Every combination is trained and validated on the known texts. The latest fifth is kept back, to test the winner.</source>
        <translation>به برخی تنظیمات چند مقدار بدهید که با ویرگول جدا شده‌اند، مانند «‎0.1, 1, 10‎». هر ترکیب روی متن‌های معلوم آموزش می‌بیند و اعتبارسنجی می‌شود. تازه‌ترین یک‌پنجم برای آزمودن برنده نگه داشته می‌شود.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>جست‌وجو</translation>
    </message>
    <message>
        <source>Repeat %1</source>
        <translation>تکرار %1</translation>
    </message>
    <message>
        <source>Trains and validates with the settings in the form, once for each seed from %1 up, to show how much the figures owe to chance. No model is stored.</source>
        <translation>با تنظیمات فرم، برای هر بذر از %1 به بالا یک بار، آموزش می‌دهد و اعتبارسنجی می‌کند تا نشان دهد ارقام چقدر حاصل تصادف‌اند. هیچ مدلی ذخیره نمی‌شود.</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>تکرار</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>اجراها</translation>
    </message>
    <message>
        <source>Export &quot;%1&quot;</source>
        <translation>برون‌بری «%1»</translation>
    </message>
    <message>
        <source>Models (*.safetensors)</source>
        <translation>مدل‌ها (*.safetensors)</translation>
    </message>
    <message>
        <source>Load a model</source>
        <translation>بارگذاری مدل</translation>
    </message>
    <message>
        <source>Choose a model that another case exported. It keeps its own candidates and calibration, and nothing in the file is run.</source>
        <translation>مدلی را برگزینید که از پرونده‌ای دیگر برون‌بری شده است. نامزدها و واسنجی خودش را نگه می‌دارد و هیچ چیزِ درون فایل اجرا نمی‌شود.</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>بارگذاری</translation>
    </message>
    <message>
        <source>The one that it had</source>
        <translation>همان که داشت</translation>
    </message>
    <message>
        <source>%1 others</source>
        <translation>%1 مورد دیگر</translation>
    </message>
    <message>
        <source>Base %1</source>
        <translation>پایه %1</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>امتیاز %1</translation>
    </message>
    <message>
        <source>%1
%2: %3
%4: %5</source>
        <translation>%1
%2: %3
%4: %5</translation>
    </message>
    <message>
        <source>Its %1 is &quot;%2&quot;. Ductus reads only encoders where it is &quot;%3&quot;.</source>
        <translation>‏%1 آن «%2» است. Ductus تنها رمزگذارهایی را می‌خواند که این مقدار در آن‌ها «%3» باشد.</translation>
    </message>
    <message>
        <source>A size in it is missing, too large or at odds with another.</source>
        <translation>اندازه‌ای در آن موجود نیست، بیش از حد بزرگ است یا با اندازه‌ای دیگر ناسازگار است.</translation>
    </message>
    <message>
        <source>Its tensor &quot;%1&quot; is damaged.</source>
        <translation>تانسور «%1» آن آسیب دیده است.</translation>
    </message>
    <message>
        <source>There is no such file. Ductus reads no other form of weights, since a file such as pytorch_model.bin can run code.</source>
        <translation>چنین فایلی وجود ندارد. Ductus وزن‌ها را به هیچ شکل دیگری نمی‌خواند، چون فایلی مانند pytorch_model.bin می‌تواند کد اجرا کند.</translation>
    </message>
    <message>
        <source>There is no folder %1. The encoder is a folder on this computer that holds config.json, model.safetensors and the tokenizer&apos;s files.</source>
        <translation>پوشهٔ %1 وجود ندارد. رمزگذار پوشه‌ای در همین رایانه است که config.json، model.safetensors و فایل‌های توکن‌ساز را دارد.</translation>
    </message>
    <message>
        <source>Cannot use %1. %2</source>
        <translation>نمی‌توان از %1 استفاده کرد. %2</translation>
    </message>
    <message>
        <source>It is not a JSON object in UTF-8.</source>
        <translation>شیء JSON با UTF-8 نیست.</translation>
    </message>
    <message>
        <source>Its token &quot;%1&quot; has no place among the encoder&apos;s %2. The files may belong to different models.</source>
        <translation>توکن «%1» آن در میان %2 توکن رمزگذار جایی ندارد. شاید فایل‌ها از مدل‌های متفاوتی باشند.</translation>
    </message>
    <message>
        <source>The vocabulary lacks the token &quot;%1&quot;.</source>
        <translation>فهرست واژه‌ها توکن «%1» را ندارد.</translation>
    </message>
    <message>
        <source>The merge &quot;%1&quot; is not two tokens.</source>
        <translation>ادغام «%1» دو توکن نیست.</translation>
    </message>
    <message>
        <source>Encoder folder</source>
        <translation>پوشهٔ رمزگذار</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>بخش‌ها</translation>
    </message>
    <message>
        <source>Whether to use the encoder, the style features or both. &quot;features&quot; needs no folder.</source>
        <translation>اینکه رمزگذار به کار رود، یا ویژگی‌های سبکی، یا هر دو. «features» پوشه نمی‌خواهد.</translation>
    </message>
    <message>
        <source>Encoder layers</source>
        <translation>لایه‌های رمزگذار</translation>
    </message>
    <message>
        <source>How many of the encoder&apos;s layers to use, from the lowest; 0 for all. Higher layers take more time and say more about the topic.</source>
        <translation>چند لایهٔ رمزگذار، از پایین‌ترین، به کار رود؛ 0 برای همه. لایه‌های بالاتر زمان بیشتری می‌برند و بیشتر از موضوع می‌گویند.</translation>
    </message>
    <message>
        <source>Tuned layers</source>
        <translation>لایه‌های ریزتنظیم‌شده</translation>
    </message>
    <message>
        <source>How many of those, from the top, are fine-tuned. Each makes training far slower.</source>
        <translation>چند تا از آن‌ها، از بالا، ریزتنظیم شوند. هر یک آموزش را بسیار کندتر می‌کند.</translation>
    </message>
    <message>
        <source>Pooling</source>
        <translation>تجمیع</translation>
    </message>
    <message>
        <source>A window&apos;s vector is the mean of its tokens&apos; vectors, or that of its first token.</source>
        <translation>بردار پنجره میانگین بردارهای توکن‌هایش است، یا بردار نخستین توکنش.</translation>
    </message>
    <message>
        <source>The encoder reads about this many words and marks at a time.</source>
        <translation>رمزگذار هر بار حدود این شمار واژه و نشانه می‌خواند.</translation>
    </message>
    <message>
        <source>Passage</source>
        <translation>قطعه</translation>
    </message>
    <message>
        <source>The longest passage in a pair, in words and marks. Longer texts are cut, and their scores averaged.</source>
        <translation>بلندترین قطعه در یک جفت، به واژه و نشانه. متن‌های بلندتر بریده می‌شوند و از امتیازهایشان میانگین گرفته می‌شود.</translation>
    </message>
    <message>
        <source>Most text</source>
        <translation>بیشینهٔ متن</translation>
    </message>
    <message>
        <source>The most words and marks to read of the known texts, and again of the reference texts. The writers share them equally.</source>
        <translation>بیشترین شمار واژه و نشانه که از متن‌های معلوم، و باز از متن‌های مرجع، خوانده می‌شود. سهم نویسندگان از آن برابر است.</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>دوتایی‌ها</translation>
    </message>
    <message>
        <source>How many pairs to train on. Half are by one writer.</source>
        <translation>شمار جفت‌های آموزش. نیمی از آن‌ها هم‌نویسنده‌اند.</translation>
    </message>
    <message>
        <source>The size of the classifier&apos;s hidden layer.</source>
        <translation>اندازهٔ لایهٔ پنهان رده‌بند.</translation>
    </message>
    <message>
        <source>Hybrid verifier</source>
        <translation>راستی‌آزمای ترکیبی</translation>
    </message>
    <message>
        <source>Learns whether two passages are by one writer, from a pretrained encoder&apos;s vectors and style features, and compares the text with passages by each candidate.</source>
        <translation>از بردارهای رمزگذاری پیش‌آموخته و ویژگی‌های سبکی می‌آموزد که آیا دو قطعه از یک نویسنده‌اند، و متن را با قطعه‌های هر نامزد مقایسه می‌کند.</translation>
    </message>
    <message>
        <source>The hybrid verifier learns from pairs of passages, so it needs two writers who each have two texts, or one text of some 200 words. Add known or reference texts.</source>
        <translation>راستی‌آزمای ترکیبی از جفت‌های قطعه می‌آموزد، پس دو نویسنده می‌خواهد که هر یک دو متن، یا یک متن حدود 200 واژه‌ای، داشته باشند. متن معلوم یا مرجع بیفزایید.</translation>
    </message>
    <message>
        <source>Fewer than two writers have independent texts, so the verifier learnt from passages of one text. It may take a shared topic for a shared writer.</source>
        <translation>کمتر از دو نویسنده متن‌های مستقل دارند، پس راستی‌آزما از قطعه‌های یک متن آموخت. ممکن است موضوع مشترک را نویسندهٔ مشترک بپندارد.</translation>
    </message>
    <message>
        <source>There is no part-of-speech tagger for the language of these texts, so the style features hold no parts of speech and no dependencies.</source>
        <translation>برای زبان این متن‌ها برچسب‌زن مقولهٔ دستوری وجود ندارد، پس ویژگی‌های سبکی نه مقولهٔ دستوری دارند و نه وابستگی.</translation>
    </message>
    <message>
        <source>The chosen tagger file holds no parser, so the style features hold no dependencies.</source>
        <translation>فایل برچسب‌زن انتخاب‌شده تجزیه‌گر ندارد، پس ویژگی‌های سبکی وابستگی ندارند.</translation>
    </message>
    <message>
        <source>Tuning layers on so much text would take over %1 MB of memory, and the limit is %2 MB. Lower the setting &quot;text&quot;, or set &quot;tuned&quot; to 0.</source>
        <translation>ریزتنظیم لایه‌ها روی این همه متن بیش از %1 مگابایت حافظه می‌برد و سقف %2 مگابایت است. تنظیم «text» را کم کنید یا «tuned» را 0 بگذارید.</translation>
    </message>
    <message>
        <source>The setting &quot;tuned&quot; is %1, but only %2 of the encoder&apos;s layers are in use.</source>
        <translation>تنظیم «tuned» برابر %1 است، اما تنها %2 لایهٔ رمزگذار به کار می‌رود.</translation>
    </message>
    <message>
        <source>Letter sequences</source>
        <translation>دنباله‌های حروف</translation>
    </message>
    <message>
        <source>Whether a word&apos;s letter sequences add to its vector, as in fastText.</source>
        <translation>اینکه دنباله‌های حروف واژه، مانند fastText، به بردارش افزوده شوند یا نه.</translation>
    </message>
    <message>
        <source>The examiner&apos;s qualifications and experience.</source>
        <translation>صلاحیت‌ها و تجربهٔ کارشناس.</translation>
    </message>
    <message>
        <source>Who instructed the examiner, and to do what.</source>
        <translation>چه کسی کار را به کارشناس سپرد و برای چه.</translation>
    </message>
    <message>
        <source>Who the reference writers are, and why they were chosen.</source>
        <translation>نویسندگان مرجع چه کسانی‌اند و چرا برگزیده شدند.</translation>
    </message>
    <message>
        <source>Any other assumptions.</source>
        <translation>هر فرض دیگر.</translation>
    </message>
    <message>
        <source>The examiner&apos;s opinion.</source>
        <translation>نظر کارشناس.</translation>
    </message>
    <message>
        <source>A document to report on, with a section of its own.</source>
        <translation>سندی که در بخشی جداگانه گزارش می‌شود.</translation>
    </message>
    <message>
        <source>Report on every questioned document.</source>
        <translation>گزارش دربارهٔ همهٔ سندهای مورد تردید.</translation>
    </message>
    <message>
        <source>Do not assume that.</source>
        <translation>چنین فرضی نشود.</translation>
    </message>
    <message>
        <source>The size of the pages.</source>
        <translation>اندازهٔ صفحه‌ها.</translation>
    </message>
    <message>
        <source>Do not replace them.</source>
        <translation>جایگزین نشوند.</translation>
    </message>
    <message>
        <source>Another name to replace; &quot;Ann Lee = Annie&quot; adds to one person&apos;s names.</source>
        <translation>نام دیگری برای جایگزینی؛ &quot;Ann Lee = Annie&quot; به نام‌های یک نفر می‌افزاید.</translation>
    </message>
    <message>
        <source>Give --%1 or --%2, not both.</source>
        <translation>یا ‎--%1 را بدهید یا ‎--%2 را، نه هر دو.</translation>
    </message>
    <message>
        <source>--table needs a file name that ends in .csv.</source>
        <translation>‎--table نام فایلی می‌خواهد که به ‎.csv پایان یابد.</translation>
    </message>
    <message>
        <source>The case has no model &quot;%1&quot;.</source>
        <translation>پرونده مدلی به نام «%1» ندارد.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; names no pinned habit. Give DOCUMENT=HABIT.</source>
        <translation>‏«%1» هیچ عادت سنجاق‌شده‌ای نیست. DOCUMENT=HABIT بدهید.</translation>
    </message>
    <message>
        <source>the primary one</source>
        <translation>مدل اصلی</translation>
    </message>
    <message>
        <source>every questioned one</source>
        <translation>همهٔ موردهای مورد تردید</translation>
    </message>
    <message>
        <source>The table for a .csv file; by default the findings.</source>
        <translation>جدول برای فایل ‎.csv؛ پیش‌فرض یافته‌هاست.</translation>
    </message>
    <message>
        <source>The grounds for that answer.</source>
        <translation>مبنای آن پاسخ.</translation>
    </message>
    <message>
        <source>A pinned habit to leave out.</source>
        <translation>عادت سنجاق‌شده‌ای که کنار گذاشته شود.</translation>
    </message>
    <message>
        <source>Show or change what the examiner writes and chooses for the report.</source>
        <translation>نمایش یا تغییر آنچه کارشناس برای گزارش می‌نویسد و برمی‌گزیند.</translation>
    </message>
    <message>
        <source>For the figures of the case that trained the model, use: ductus validate --home</source>
        <translation>برای ارقام پرونده‌ای که مدل را آموزش داده است: ductus validate --home</translation>
    </message>
    <message>
        <source>Outsiders, text lengths and likelihood ratios.</source>
        <translation>افراد بیرونی، طول متن‌ها و نسبت‌های درست‌نمایی.</translation>
    </message>
    <message>
        <source>Documents left out for having under %1 words: %L2.</source>
        <translation>سندهای کنارگذاشته به دلیل داشتن کمتر از %1 واژه: %L2.</translation>
    </message>
    <message>
        <source>not stated</source>
        <translation>ذکر نشده</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>نام‌ها</translation>
    </message>
    <message>
        <source>Replaced by pseudonyms after the analysis, and in square brackets within texts</source>
        <translation>پس از تحلیل با نام‌های مستعار جایگزین شده‌اند و درون متن‌ها در قلاب می‌آیند</translation>
    </message>
    <message>
        <source>%1 to under %2</source>
        <translation>از %1 تا کمتر از %2</translation>
    </message>
    <message>
        <source>A likelihood ratio says how many times more probable the findings are under one proposition than under the other. Above 1 it supports the first. Below 1, such as 1/50, it supports the alternative, in the words given here for its inverse. Ratios are rounded toward 1. The words are a convention, and other examiners use others.</source>
        <translation>نسبت درست‌نمایی می‌گوید یافته‌ها با یک گزاره چند برابر محتمل‌ترند تا با دیگری. بالای 1 از گزارهٔ نخست پشتیبانی می‌کند. زیر 1، مانند 1/50، از گزارهٔ جایگزین پشتیبانی می‌کند، با واژه‌هایی که اینجا برای وارون آن آمده است. نسبت‌ها به سوی 1 گرد می‌شوند. این واژه‌ها قراردادی‌اند و کارشناسان دیگر واژه‌های دیگری به کار می‌برند.</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>دلیل</translation>
    </message>
    <message>
        <source>Strength of the evidence</source>
        <translation>قوت شواهد</translation>
    </message>
    <message>
        <source>Lead</source>
        <translation>سرنخ</translation>
    </message>
    <message>
        <source>Results for each document</source>
        <translation>نتایج هر سند</translation>
    </message>
    <message>
        <source>Limitations</source>
        <translation>محدودیت‌ها</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>یافته‌ها</translation>
    </message>
    <message>
        <source>The examiner and the instructions</source>
        <translation>کارشناس و مأموریت</translation>
    </message>
    <message>
        <source>Qualifications</source>
        <translation>صلاحیت‌ها</translation>
    </message>
    <message>
        <source>The examiner has stated no qualifications.</source>
        <translation>کارشناس صلاحیتی ذکر نکرده است.</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>مأموریت</translation>
    </message>
    <message>
        <source>The examiner has recorded no instructions.</source>
        <translation>کارشناس مأموریتی ثبت نکرده است.</translation>
    </message>
    <message>
        <source>Notes on the case</source>
        <translation>یادداشت‌های پرونده</translation>
    </message>
    <message>
        <source>Assumptions</source>
        <translation>فرض‌ها</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>پرسش</translation>
    </message>
    <message>
        <source>The examiner&apos;s answer</source>
        <translation>پاسخ کارشناس</translation>
    </message>
    <message>
        <source>Grounds</source>
        <translation>مبنا</translation>
    </message>
    <message>
        <source>none stated</source>
        <translation>چیزی ذکر نشده</translation>
    </message>
    <message>
        <source>The examiner&apos;s opinion</source>
        <translation>نظر کارشناس</translation>
    </message>
    <message>
        <source>The case&apos;s documents or models have changed since this opinion was written, so it may rest on findings other than those in this report.</source>
        <translation>سندها یا مدل‌های پرونده پس از نوشتن این نظر تغییر کرده‌اند، پس ممکن است بر یافته‌هایی جز یافته‌های این گزارش استوار باشد.</translation>
    </message>
    <message>
        <source>The examiner has given no opinion.</source>
        <translation>کارشناس نظری نداده است.</translation>
    </message>
    <message>
        <source>Declaration</source>
        <translation>اظهارنامه</translation>
    </message>
    <message>
        <source>I understand that my duty is to help the court impartially, whoever instructs or pays me.</source>
        <translation>می‌دانم که وظیفه‌ام یاری بی‌طرفانه به دادگاه است، هر کس که کار را به من سپرده یا دستمزدم را بپردازد.</translation>
    </message>
    <message>
        <source>I have read this report. The facts that I state are true to the best of my knowledge, and the opinion is my own and within my expertise.</source>
        <translation>این گزارش را خوانده‌ام. آنچه بیان می‌کنم تا جایی که می‌دانم درست است و این نظر از آنِ خودم و در حوزهٔ تخصص من است.</translation>
    </message>
    <message>
        <source>I have left out nothing that might count against my opinion, and have run no analysis of this material that the report does not disclose.</source>
        <translation>چیزی را که ممکن است خلاف نظرم باشد حذف نکرده‌ام و هیچ تحلیلی روی این مواد انجام نداده‌ام که گزارش فاش نکند.</translation>
    </message>
    <message>
        <source>I have no conflict of interest, and my fee does not depend on the outcome.</source>
        <translation>تعارض منافعی ندارم و دستمزدم به نتیجه وابسته نیست.</translation>
    </message>
    <message>
        <source>If my opinion changes, I will say so at once and in writing.</source>
        <translation>اگر نظرم تغییر کند، بی‌درنگ و کتبی اعلام می‌کنم.</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>امضا</translation>
    </message>
    <message>
        <source>Place and date</source>
        <translation>مکان و تاریخ</translation>
    </message>
    <message>
        <source>Candidates ranked lower: %1.</source>
        <translation>نامزدهای با رتبهٔ پایین‌تر: %1.</translation>
    </message>
    <message>
        <source>The claimed author, %1, is in place %2 of %3.</source>
        <translation>نویسندهٔ ادعایی، %1، در رتبهٔ %2 از %3 است.</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>نتیجه</translation>
    </message>
    <message>
        <source>Contrary to this report</source>
        <translation>خلاف این گزارش</translation>
    </message>
    <message>
        <source>Passages that are grey and struck through were left out of the analysis: %1.</source>
        <translation>بخش‌های خاکستری و خط‌خورده از تحلیل کنار گذاشته شده‌اند: %1.</translation>
    </message>
    <message>
        <source>Examples from this document, and from a sample of the known writing of the candidate and of the best-ranked other candidate. They do not show how often anyone uses a word.</source>
        <translation>مثال‌هایی از این سند و از نمونه‌ای از نوشته‌های معلوم نامزد و بهترین نامزد دیگر. نشان نمی‌دهند هر کس واژه‌ای را چند بار به کار می‌برد.</translation>
    </message>
    <message>
        <source>From exhibit %1</source>
        <translation>از مدرک %1</translation>
    </message>
    <message>
        <source>First document</source>
        <translation>سند نخست</translation>
    </message>
    <message>
        <source>Second document</source>
        <translation>سند دوم</translation>
    </message>
    <message>
        <source>Words compared</source>
        <translation>واژه‌های مقایسه‌شده</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>نسبت</translation>
    </message>
    <message>
        <source>Documents compared with each other</source>
        <translation>سندهای مقایسه‌شده با یکدیگر</translation>
    </message>
    <message>
        <source>Tests on pairs of known and reference texts</source>
        <translation>آزمون روی جفت‌هایی از متن‌های معلوم و مرجع</translation>
    </message>
    <message>
        <source>Cllr is 0 for perfect ratios and 1 for useless ones. Its limit is the upper 95% one.</source>
        <translation>‏Cllr برای نسبت‌های بی‌نقص 0 و برای نسبت‌های بی‌فایده 1 است. حد آن، حد بالای 95٪ است.</translation>
    </message>
    <message>
        <source>Habits that the examiner picked</source>
        <translation>عادت‌هایی که کارشناس برگزیده است</translation>
    </message>
    <message>
        <source>These are counts, and no further evidence: a likelihood ratio already allows for the habits that its model sees.</source>
        <translation>این‌ها شمارش‌اند و شاهد افزون‌تری نیستند: نسبت درست‌نمایی عادت‌هایی را که مدلش می‌بیند از پیش به حساب آورده است.</translation>
    </message>
    <message>
        <source>“%1” in %2</source>
        <translation>«%1» در %2</translation>
    </message>
    <message>
        <source>These are %1 of %2 uses, spread evenly over each writer&apos;s texts.</source>
        <translation>این‌ها %1 از %2 کاربردند که یکنواخت از متن‌های هر نویسنده برگرفته شده‌اند.</translation>
    </message>
    <message>
        <source>Description: %1</source>
        <translation>توصیف: %1</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>لغو شد</translation>
    </message>
    <message>
        <source>failed: %1</source>
        <translation>ناموفق: %1</translation>
    </message>
    <message>
        <source>finished, with an accuracy of %1</source>
        <translation>پایان یافت، با درستی %1</translation>
    </message>
    <message>
        <source>finished, with no text to test on</source>
        <translation>پایان یافت، بدون متنی برای آزمون</translation>
    </message>
    <message>
        <source>Log entry</source>
        <translation>مدخل دفتر</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>آغاز</translation>
    </message>
    <message>
        <source>Method, seed and settings</source>
        <translation>روش، بذر و تنظیمات</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>نتیجه</translation>
    </message>
    <message>
        <source>no end is recorded</source>
        <translation>پایانی ثبت نشده است</translation>
    </message>
    <message>
        <source>Trainings</source>
        <translation>آموزش‌ها</translation>
    </message>
    <message>
        <source>No model was trained in this case.</source>
        <translation>در این پرونده مدلی آموزش ندیده است.</translation>
    </message>
    <message>
        <source>The models that the case holds</source>
        <translation>مدل‌های موجود در پرونده</translation>
    </message>
    <message>
        <source>another model</source>
        <translation>مدلی دیگر</translation>
    </message>
    <message>
        <source>document not chosen</source>
        <translation>سند برگزیده نشده</translation>
    </message>
    <message>
        <source>another assumption</source>
        <translation>فرضی دیگر</translation>
    </message>
    <message>
        <source>Why not used</source>
        <translation>دلیل به کار نرفتن</translation>
    </message>
    <message>
        <source>Stale</source>
        <translation>کهنه</translation>
    </message>
    <message>
        <source>Findings that this report does not rest on</source>
        <translation>یافته‌هایی که این گزارش بر آن‌ها استوار نیست</translation>
    </message>
    <message>
        <source>A stale finding was made from documents or a model that have since changed. It is listed for disclosure only, and no longer holds.</source>
        <translation>یافتهٔ کهنه از سندها یا مدلی به دست آمده که از آن پس تغییر کرده‌اند. تنها برای افشا آمده است و دیگر معتبر نیست.</translation>
    </message>
    <message>
        <source>Explanations</source>
        <translation>توضیح‌ها</translation>
    </message>
    <message>
        <source>Imports, edits and other actions</source>
        <translation>ورودها، ویرایش‌ها و دیگر اقدام‌ها</translation>
    </message>
    <message>
        <source>All entries</source>
        <translation>همهٔ مدخل‌ها</translation>
    </message>
    <message>
        <source>Every analysis that was run</source>
        <translation>همهٔ تحلیل‌های انجام‌شده</translation>
    </message>
    <message>
        <source>This report was made from a case that was opened read-only. Findings that the case lacked were computed for it, and neither they nor the report are in the log.</source>
        <translation>این گزارش از پرونده‌ای ساخته شده که فقط‌خواندنی باز شده بود. یافته‌هایی که پرونده نداشت برای آن محاسبه شدند و نه آن‌ها و نه گزارش در دفتر نیامده‌اند.</translation>
    </message>
    <message>
        <source>Writers</source>
        <translation>نویسندگان</translation>
    </message>
    <message>
        <source>Propositions</source>
        <translation>گزاره‌ها</translation>
    </message>
    <message>
        <source>The examiner has not said who these writers are, or how they were chosen.</source>
        <translation>کارشناس نگفته است این نویسندگان چه کسانی‌اند یا چگونه برگزیده شده‌اند.</translation>
    </message>
    <message>
        <source>The case holds no writing by other people to compare with.</source>
        <translation>پرونده نوشته‌ای از دیگران برای مقایسه ندارد.</translation>
    </message>
    <message>
        <source>Imported from</source>
        <translation>واردشده از</translation>
    </message>
    <message>
        <source>Reason for exclusion</source>
        <translation>دلیل استثنا</translation>
    </message>
    <message>
        <source>Passages</source>
        <translation>قطعه‌ها</translation>
    </message>
    <message>
        <source>Withdrawn document</source>
        <translation>سند کنارگذاشته</translation>
    </message>
    <message>
        <source>Further concerns: %1.</source>
        <translation>نگرانی‌های دیگر: %1.</translation>
    </message>
    <message>
        <source>Plots</source>
        <translation>نمودارها</translation>
    </message>
    <message>
        <source>Trials by someone else</source>
        <translation>آزمون‌های نوشتهٔ کس دیگر</translation>
    </message>
    <message>
        <source>Wrongly supported</source>
        <translation>پشتیبانی نادرست</translation>
    </message>
    <message>
        <source>Trials by the candidate</source>
        <translation>آزمون‌های نوشتهٔ نامزد</translation>
    </message>
    <message>
        <source>Wrongly opposed</source>
        <translation>مخالفت نادرست</translation>
    </message>
    <message>
        <source>Misleading ratios, by text length</source>
        <translation>نسبت‌های گمراه‌کننده بر پایهٔ طول متن</translation>
    </message>
    <message>
        <source>The model was loaded from a file. Its training and validation were done in another case, and are given as that file states them.</source>
        <translation>مدل از یک فایل بارگذاری شده است. آموزش و اعتبارسنجی آن در پرونده‌ای دیگر انجام شده و همان‌گونه که در آن فایل آمده نقل می‌شود.</translation>
    </message>
    <message>
        <source>Trained in the case</source>
        <translation>آموزش‌دیده در پروندهٔ</translation>
    </message>
    <message>
        <source>Its reference</source>
        <translation>شمارهٔ آن</translation>
    </message>
    <message>
        <source>Its label there</source>
        <translation>نام آن در آنجا</translation>
    </message>
    <message>
        <source>Texts learnt from</source>
        <translation>متن‌های آموخته</translation>
    </message>
    <message>
        <source>SHA-256 of the file</source>
        <translation>SHA-256 فایل</translation>
    </message>
    <message>
        <source>Loaded</source>
        <translation>بارگذاری</translation>
    </message>
    <message>
        <source>Trained with</source>
        <translation>آموزش‌دیده با</translation>
    </message>
    <message>
        <source>Reported with</source>
        <translation>گزارش‌شده با</translation>
    </message>
    <message>
        <source>It was also tested on this case&apos;s known texts.</source>
        <translation>روی متن‌های معلوم این پرونده هم آزموده شده است.</translation>
    </message>
    <message>
        <source>one document</source>
        <translation>یک سند</translation>
    </message>
    <message>
        <source>%1 people</source>
        <translation>%1 نفر</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 و %2</translation>
    </message>
    <message>
        <source>The question is who wrote %1. A computer program compared the style with writing known to be by %2. A person whose writing was compared is called a candidate.</source>
        <translation>پرسش این است که چه کسی %1 را نوشته است. یک برنامهٔ رایانه‌ای سبک را با نوشته‌هایی که معلوم است از %2 است مقایسه کرد. کسی که نوشته‌اش مقایسه شده نامزد نامیده می‌شود.</translation>
    </message>
    <message>
        <source>Each result weighs two explanations: that the candidate wrote the document, or that someone else did, who writes like the %1 other people whose writing was collected for comparison.</source>
        <translation>هر نتیجه دو توضیح را می‌سنجد: اینکه نامزد سند را نوشته، یا اینکه کس دیگری نوشته که مانند %1 نفر دیگری می‌نویسد که نوشته‌هایشان برای مقایسه گردآوری شده است.</translation>
    </message>
    <message>
        <source>No strength of evidence is given.</source>
        <translation>قوتی برای شواهد ارائه نمی‌شود.</translation>
    </message>
    <message>
        <source>What the writing shows</source>
        <translation>آنچه نوشته نشان می‌دهد</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>نتایج</translation>
    </message>
    <message>
        <source>%1 that the candidate wrote the document</source>
        <translation>‏%1 از اینکه نامزد سند را نوشته است</translation>
    </message>
    <message>
        <source>%1 that someone else wrote it</source>
        <translation>‏%1 از اینکه کس دیگری آن را نوشته است</translation>
    </message>
    <message>
        <source>none given, because it would not be reliable</source>
        <translation>ارائه نشد، چون قابل اعتماد نمی‌بود</translation>
    </message>
    <message>
        <source>none given, because no candidate stood out or was put forward</source>
        <translation>ارائه نشد، چون هیچ نامزدی برجسته نبود یا مطرح نشده بود</translation>
    </message>
    <message>
        <source>It may do worse on the documents in question.</source>
        <translation>ممکن است روی سندهای مورد تردید بدتر عمل کند.</translation>
    </message>
    <message>
        <source>The scale runs: %1. Style alone never proves who wrote a text.</source>
        <translation>مقیاس چنین است: %1. سبک به‌تنهایی هرگز ثابت نمی‌کند چه کسی متنی را نوشته است.</translation>
    </message>
    <message>
        <source>Where no strength is given, the writing counts neither for nor against anyone.</source>
        <translation>جایی که قوتی ارائه نشده، نوشته نه به سود کسی است و نه به زیان او.</translation>
    </message>
    <message>
        <source>How to read this</source>
        <translation>راهنمای خواندن</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>خلاصه</translation>
    </message>
    <message>
        <source>Whether some of the documents share one writer is weighed under “Documents compared with each other”.</source>
        <translation>اینکه برخی سندها نویسندهٔ مشترک دارند یا نه، در «سندهای مقایسه‌شده با یکدیگر» سنجیده شده است.</translation>
    </message>
    <message>
        <source>The sections headed “Description” count the habits that two sets of texts share, and those that they do not.</source>
        <translation>بخش‌های «توصیف» عادت‌های مشترک و غیرمشترک دو مجموعه متن را می‌شمارند.</translation>
    </message>
    <message>
        <source>The main limitations</source>
        <translation>محدودیت‌های اصلی</translation>
    </message>
    <message>
        <source>Further rows: %1.</source>
        <translation>ردیف‌های دیگر: %1.</translation>
    </message>
    <message>
        <source>So few words can show few habits, and the lack of one means little.</source>
        <translation>این شمار اندک واژه عادت‌های اندکی را نشان می‌دهد و نبودِ یکی معنای چندانی ندارد.</translation>
    </message>
    <message>
        <source>Counts, and rates per 1,000 words. &quot;Expected&quot; is how many the side that lacks a habit would have at the other side&apos;s rate: under about 3, the lack says little. With under 1 expected, only the questioned side&apos;s spelling is listed; left out: %L1. Two texts by one person always differ in some of so many habits.</source>
        <translation>شمارها و بسامدها در هر 1000 واژه. «مورد انتظار» شماری است که طرفِ فاقد عادت با بسامد طرف دیگر می‌داشت: زیر حدود 3، نبودِ آن چیز زیادی نمی‌گوید. با کمتر از 1 مورد انتظار، تنها املای طرف مورد تردید می‌آید؛ کنارگذاشته: %L1. دو متنِ یک نفر همیشه در برخی از این همه عادت تفاوت دارند.</translation>
    </message>
    <message>
        <source>Hits: %L1, in %L2 of %L3 documents. Words searched: %L4.</source>
        <translation>موردها: %L1، در %L2 از %L3 سند. واژه‌های جست‌وجوشده: %L4.</translation>
    </message>
    <message>
        <source>The map shows %1 of the variance.</source>
        <translation>نقشه %1 از واریانس را نشان می‌دهد.</translation>
    </message>
    <message>
        <source>The map&apos;s distances correlate with %1 at %2.</source>
        <translation>همبستگی فاصله‌های نقشه با %1 برابر %2 است.</translation>
    </message>
    <message>
        <source>The model would name nobody for any one window, so these lines may be noise.</source>
        <translation>مدل برای هیچ پنجره‌ای به‌تنهایی از کسی نام نمی‌برد، پس این خط‌ها ممکن است نوفه باشند.</translation>
    </message>
    <message>
        <source>The model would name somebody for %L1 of the %L2 windows.</source>
        <translation>مدل برای %L1 از %L2 پنجره از کسی نام می‌برد.</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>بسامد</translation>
    </message>
    <message>
        <source>Users</source>
        <translation>کاربران</translation>
    </message>
    <message>
        <source>Function words, marks and ways of spelling, those that differ most surely first (by G²). Rates are per 1,000 words. &quot;Others&quot; is the mean of this case&apos;s other writers (of three or more, without the highest and lowest), and &quot;Users&quot; how many of them have the habit. Each unit of log ratio doubles the rate. A habit of few texts may belong to their topic.</source>
        <translation>واژه‌های دستوری، نشانه‌ها و شیوه‌های املا، از مطمئن‌ترین تفاوت‌ها (بر پایهٔ G²). بسامدها در هر 1000 واژه‌اند. «دیگران» میانگین دیگر نویسندگان این پرونده است (از سه نفر به بالا، بدون بیشترین و کمترین) و «کاربران» شمار کسانی از آن‌ها که این عادت را دارند. هر واحد لگاریتم نسبت، بسامد را دو برابر می‌کند. عادتی که در متن‌های اندکی آمده ممکن است به موضوع آن‌ها مربوط باشد.</translation>
    </message>
    <message>
        <source>The most frequent function words, marks and ways of spelling, per 1,000 words. The case has no other writer to show which of them are unusual.</source>
        <translation>پربسامدترین واژه‌های دستوری، نشانه‌ها و شیوه‌های املا، در هر 1000 واژه. پرونده نویسندهٔ دیگری ندارد که نشان دهد کدام‌ها غیرعادی‌اند.</translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <translation>%1، در %2</translation>
    </message>
    <message>
        <source>all %1 documents</source>
        <translation>هر %1 سند</translation>
    </message>
    <message>
        <source>Another analysis of the same material gave a contrary result.</source>
        <translation>تحلیل دیگری از همین مواد نتیجه‌ای مخالف داد.</translation>
    </message>
    <message>
        <source>The examiner has assumed that the author is one of the candidates. If that is not so, a result may point to an innocent person.</source>
        <translation>کارشناس فرض کرده نویسنده یکی از نامزدهاست. اگر چنین نباشد، نتیجه ممکن است به فردی بی‌گناه اشاره کند.</translation>
    </message>
    <message>
        <source>The model was trained and tested in another case, on writing that this case does not hold. Its error rates cannot be checked from this case file.</source>
        <translation>مدل در پرونده‌ای دیگر و با نوشته‌هایی که این پرونده ندارد آموزش دیده و آزموده شده است. نرخ خطای آن را نمی‌توان از این فایل پرونده بررسی کرد.</translation>
    </message>
    <message>
        <source>Models were trained %1 times in this case. The more that are tried, the likelier it is that one gives a wanted answer by chance.</source>
        <translation>در این پرونده %1 بار مدل آموزش داده شده است. هرچه بیشتر آزموده شود، محتمل‌تر است یکی تصادفاً پاسخ دلخواه را بدهد.</translation>
    </message>
    <message>
        <source>The examiner picked the habits in this report after seeing the texts. Among the thousands of habits in any text, some will match any candidate by chance.</source>
        <translation>کارشناس عادت‌های این گزارش را پس از دیدن متن‌ها برگزیده است. از هزاران عادت هر متن، برخی تصادفاً با هر نامزدی همخوان می‌شوند.</translation>
    </message>
    <message>
        <source>The examiner reports %1.</source>
        <translation>کارشناس %1 را گزارش می‌کند.</translation>
    </message>
    <message>
        <source>The examiner cannot rule out %1.</source>
        <translation>کارشناس نمی‌تواند %1 را رد کند.</translation>
    </message>
    <message>
        <source>The examiner has not answered the question about %1.</source>
        <translation>کارشناس به پرسش دربارهٔ %1 پاسخ نداده است.</translation>
    </message>
    <message>
        <source>Not ruled out: %1.</source>
        <translation>رد نشده: %1.</translation>
    </message>
    <message>
        <source>The style of a text may then not be its author&apos;s.</source>
        <translation>در این صورت ممکن است سبک متن از آنِ نویسنده‌اش نباشد.</translation>
    </message>
    <message>
        <source>The examiner has not said why the people used for comparison are like those who could have written the documents. If they are not, the support may be overstated.</source>
        <translation>کارشناس نگفته است چرا افراد مورد مقایسه به کسانی که ممکن است سندها را نوشته باشند شبیه‌اند. اگر نباشند، پشتیبانی ممکن است بیش از واقع باشد.</translation>
    </message>
    <message>
        <source>The candidate whose ratio is given was picked as the best match among all candidates, and not put forward beforehand, for: %1. A search makes a chance match likelier, and the ratio does not allow for that.</source>
        <translation>برای این موارد، نامزدی که نسبتش آمده به‌عنوان بهترین همخوانی از میان همه برگزیده شده و از پیش مطرح نبوده است: %1. جست‌وجو همخوانی تصادفی را محتمل‌تر می‌کند و نسبت این را به حساب نمی‌آورد.</translation>
    </message>
    <message>
        <source>A candidate who was picked as the best match among several is likelier to match by chance.</source>
        <translation>نامزدی که به‌عنوان بهترین همخوانی از میان چند نفر برگزیده شده، بیشتر احتمال دارد تصادفاً همخوان باشد.</translation>
    </message>
    <message>
        <source>Fewer than %1 words could be analysed in: %2. A short text shows few habits.</source>
        <translation>در این موارد کمتر از %1 واژه قابل تحلیل بود: %2. متن کوتاه عادت‌های اندکی نشان می‌دهد.</translation>
    </message>
    <message>
        <source>Candidates with fewer than %1 words of known writing: %2 of %3. The least is %4 words, by %5. So small a sample may not show how a person&apos;s writing varies.</source>
        <translation>نامزدهای با کمتر از %1 واژه نوشتهٔ معلوم: %2 از %3. کمترین، %4 واژه از %5 است. نمونه‌ای چنین کوچک شاید گوناگونی نوشتار یک فرد را نشان ندهد.</translation>
    </message>
    <message>
        <source>For lack of dates, the time between the known writing and these is unknown: %1. Style changes over the years.</source>
        <translation>به دلیل نبود تاریخ، فاصلهٔ زمانی نوشته‌های معلوم با این موارد نامعلوم است: %1. سبک در گذر سال‌ها تغییر می‌کند.</translation>
    </message>
    <message>
        <source>The known writing dates from %1 to %2. These are from more than a year outside that time: %3. Style changes over the years.</source>
        <translation>نوشته‌های معلوم از %1 تا %2 هستند. این موارد بیش از یک سال بیرون از آن بازه‌اند: %3. سبک در گذر سال‌ها تغییر می‌کند.</translation>
    </message>
    <message>
        <source>These were typed from an image, so their spelling and punctuation may be the transcriber&apos;s: %1.</source>
        <translation>این موارد از روی تصویر تایپ شده‌اند، پس املا و نشانه‌گذاری‌شان ممکن است از رونویس‌کننده باشد: %1.</translation>
    </message>
    <message>
        <source>The ratios of different documents must not be multiplied: they rest on the same known writing, and are not independent.</source>
        <translation>نسبت‌های سندهای مختلف را نباید در هم ضرب کرد: بر نوشته‌های معلوم یکسانی استوارند و مستقل نیستند.</translation>
    </message>
    <message>
        <source>The error rates were measured on known writing. They are likely to be higher for a text of another time, topic or kind.</source>
        <translation>نرخ‌های خطا روی نوشته‌های معلوم سنجیده شده‌اند. برای متنی از زمان، موضوع یا نوع دیگر احتمالاً بیشترند.</translation>
    </message>
    <message>
        <source>Checks of the material raised serious concerns that have not been put right.</source>
        <translation>بررسی مواد نگرانی‌های جدی پدید آورد که برطرف نشده‌اند.</translation>
    </message>
    <message>
        <source>The examiner&apos;s opinion was written before the documents or models last changed.</source>
        <translation>نظر کارشناس پیش از آخرین تغییر سندها یا مدل‌ها نوشته شده است.</translation>
    </message>
    <message>
        <source>A writer can disguise their style or imitate another&apos;s. No test in this report covers that, and a disguised text can be given to the wrong person.</source>
        <translation>نویسنده می‌تواند سبک خود را پنهان یا از دیگری تقلید کند. هیچ آزمونی در این گزارش آن را پوشش نمی‌دهد و متنی با سبک پنهان‌شده ممکن است به فرد نادرستی نسبت داده شود.</translation>
    </message>
    <message>
        <source>A writer can disguise their style or imitate another&apos;s, and this was not tested.</source>
        <translation>نویسنده می‌تواند سبک خود را پنهان یا از دیگری تقلید کند و این آزموده نشده است.</translation>
    </message>
    <message>
        <source>Who wrote the known documents was taken from the case as given, and was not tested.</source>
        <translation>نویسندهٔ سندهای معلوم از پرونده مسلّم گرفته شده و آزموده نشده است.</translation>
    </message>
    <message>
        <source>Nothing in this report measures how common a habit is among other writers, or how often such a comparison misleads.</source>
        <translation>هیچ چیز در این گزارش نمی‌سنجد که عادتی میان دیگر نویسندگان چقدر رایج است یا چنین مقایسه‌ای چند بار گمراه می‌کند.</translation>
    </message>
    <message>
        <source>Other settings lie within its interval, so its lead may be chance.</source>
        <translation>تنظیمات دیگری درون بازهٔ آن قرار دارند، پس برتری‌اش ممکن است تصادفی باشد.</translation>
    </message>
    <message>
        <source>Person %1</source>
        <translation>شخص %1</translation>
    </message>
    <message>
        <source>name</source>
        <translation>نام</translation>
    </message>
    <message>
        <source>e-mail address</source>
        <translation>نشانی ایمیل</translation>
    </message>
    <message>
        <source>dictation</source>
        <translation>دیکته کردن</translation>
    </message>
    <message>
        <source>Was any text dictated, or written down by someone else?</source>
        <translation>آیا متنی دیکته شده یا کس دیگری آن را نوشته است؟</translation>
    </message>
    <message>
        <source>The spelling and punctuation of a dictated text belong to whoever wrote it down.</source>
        <translation>املا و نشانه‌گذاری متن دیکته‌شده از آنِ کسی است که آن را نوشته.</translation>
    </message>
    <message>
        <source>drafting by others</source>
        <translation>نگارش به دست دیگران</translation>
    </message>
    <message>
        <source>Did anyone else draft, edit or translate any text?</source>
        <translation>آیا کس دیگری متنی را پیش‌نویس، ویرایش یا ترجمه کرده است؟</translation>
    </message>
    <message>
        <source>A text that others drafted or edited mixes their habits with its author&apos;s.</source>
        <translation>متنی که دیگران پیش‌نویس یا ویرایش کرده‌اند عادت‌های آن‌ها را با عادت‌های نویسنده می‌آمیزد.</translation>
    </message>
    <message>
        <source>shared accounts</source>
        <translation>حساب‌های مشترک</translation>
    </message>
    <message>
        <source>Did more than one person use any account or device?</source>
        <translation>آیا بیش از یک نفر از حساب یا دستگاهی استفاده کرده است؟</translation>
    </message>
    <message>
        <source>Known writing from a shared account may not be the candidate&apos;s.</source>
        <translation>نوشتهٔ معلوم از حساب مشترک ممکن است از آنِ نامزد نباشد.</translation>
    </message>
    <message>
        <source>machine assistance</source>
        <translation>کمک ماشینی</translation>
    </message>
    <message>
        <source>Did software correct, complete, translate or generate any text?</source>
        <translation>آیا نرم‌افزاری متنی را تصحیح، تکمیل، ترجمه یا تولید کرده است؟</translation>
    </message>
    <message>
        <source>Software can remove a writer&apos;s habits, and can give different writers the same ones.</source>
        <translation>نرم‌افزار می‌تواند عادت‌های نویسنده را بزداید و به نویسندگان مختلف عادت‌های یکسان بدهد.</translation>
    </message>
    <message>
        <source>No</source>
        <translation>خیر</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>نامعلوم</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>بله</translation>
    </message>
    <message>
        <source>Not answered</source>
        <translation>بی‌پاسخ</translation>
    </message>
    <message>
        <source>%1 is no ordinary file. Choose another name.</source>
        <translation>‏%1 فایل معمولی نیست. نام دیگری برگزینید.</translation>
    </message>
    <message>
        <source>none given (%1)</source>
        <translation>ارائه نشد (%1)</translation>
    </message>
    <message>
        <source>%1 that %2 wrote it</source>
        <translation>‏%1 از اینکه %2 آن را نوشته است</translation>
    </message>
    <message>
        <source>%1 for one writer</source>
        <translation>‏%1 از یک نویسنده</translation>
    </message>
    <message>
        <source>%1 for two writers</source>
        <translation>‏%1 از دو نویسنده</translation>
    </message>
    <message>
        <source>%1 ranked first</source>
        <translation>‏%1 در رتبهٔ نخست</translation>
    </message>
    <message>
        <source>assuming that a candidate wrote it</source>
        <translation>با این فرض که یکی از نامزدها آن را نوشته است</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>جدول</translation>
    </message>
    <message>
        <source>The report has no table &quot;%1&quot;. Its tables are: %2.</source>
        <translation>گزارش جدولی به نام «%1» ندارد. جدول‌های آن: %2.</translation>
    </message>
    <message>
        <source>Withdraw them, or use another model.</source>
        <translation>آن‌ها را کنار بگذارید یا مدل دیگری به کار ببرید.</translation>
    </message>
    <message>
        <source>The text is too short to judge, so its score is not explained.</source>
        <translation>متن برای داوری بسیار کوتاه است، پس امتیازش توضیح داده نمی‌شود.</translation>
    </message>
    <message>
        <source>This model takes long to explain, so the report holds only the explanations that the examiner had already made. There was none for this document.</source>
        <translation>توضیح این مدل زمان می‌برد، پس گزارش تنها توضیح‌هایی را دارد که کارشناس از پیش ساخته بود. برای این سند توضیحی نبود.</translation>
    </message>
    <message>
        <source>The case&apos;s documents or models changed while the report was being made. Make it again.</source>
        <translation>سندها یا مدل‌های پرونده هنگام ساخت گزارش تغییر کردند. آن را دوباره بسازید.</translation>
    </message>
    <message>
        <source>Counting habits</source>
        <translation>در حال شمردن عادت‌ها</translation>
    </message>
    <message>
        <source>The runs of a search or of repeats are not made again. The log gives each one&apos;s settings, seed and figures.</source>
        <translation>اجراهای جست‌وجو یا تکرار دوباره انجام نمی‌شوند. دفتر، تنظیمات، بذر و ارقام هر یک را دارد.</translation>
    </message>
    <message>
        <source>A model was trained with another build, processor or thread count. Rounding alone can then move a count or a bound by a step, or tip a close decision, so judge each difference by its size.</source>
        <translation>یک مدل با ساخت، پردازنده یا شمار رشتهٔ دیگری آموزش دیده است. در این حالت تنها گرد کردن می‌تواند شمار یا حدی را یک گام جابه‌جا کند یا تصمیمی نزدیک را برگرداند، پس هر تفاوت را با اندازه‌اش بسنجید.</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>فهرست</translation>
    </message>
    <message>
        <source>Page %1 of the report cannot be shown.</source>
        <translation>صفحهٔ %1 گزارش را نمی‌توان نشان داد.</translation>
    </message>
    <message>
        <source>The PDF cannot be completed: %1</source>
        <translation>‏PDF را نمی‌توان کامل کرد: %1</translation>
    </message>
    <message>
        <source>%1 is complete, but the case&apos;s log cannot record it. %2</source>
        <translation>‏%1 کامل است، اما دفتر پرونده نمی‌تواند آن را ثبت کند. %2</translation>
    </message>
    <message>
        <source>Only the words or sentences of one document can be highlighted.</source>
        <translation>تنها واژه‌ها یا جمله‌های یک سند را می‌توان برجسته کرد.</translation>
    </message>
    <message>
        <source>LIME has only the bars and the text of one document. Use --with shap.</source>
        <translation>برای LIME تنها میله‌ها و متن یک سند هست. از ‎--with shap استفاده کنید.</translation>
    </message>
    <message>
        <source>One of bars (the default), waterfall, force, summary, and text for the highlighted text.</source>
        <translation>یکی از bars (پیش‌فرض)، waterfall، force، summary و text برای متن برجسته‌شده.</translation>
    </message>
    <message>
        <source>The name of the file must end in .png or .pdf, unlike &quot;%1&quot;.</source>
        <translation>نام فایل باید به ‎.png یا ‎.pdf ختم شود، برخلاف «%1».</translation>
    </message>
    <message>
        <source>The tables of the case &quot;%1&quot; were changed outside Ductus. Go back to an earlier copy of it.</source>
        <translation>جدول‌های پروندهٔ «%1» بیرون از Ductus تغییر کرده‌اند. به نسخه‌ای پیشین از آن بازگردید.</translation>
    </message>
    <message>
        <source>Check the case to see all that differs, and go back to an earlier copy.</source>
        <translation>پرونده را بررسی کنید تا همهٔ تفاوت‌ها را ببینید، و به نسخه‌ای پیشین بازگردید.</translation>
    </message>
    <message>
        <source>Footnotes and endnotes</source>
        <translation>پانویس‌ها و پی‌نوشت‌ها</translation>
    </message>
    <message>
        <source>The known texts of %1 seem to be in %2, but questioned text (%3) in %4.</source>
        <translation>متن‌های معلوم %1 به نظر به %2 هستند، اما متن مورد تردید (%3) به %4.</translation>
    </message>
    <message>
        <source>%1 script (an unrecognised language, or lists and not prose)</source>
        <translation>خط %1 (زبانی ناشناخته، یا فهرست به جای نثر)</translation>
    </message>
    <message>
        <source>Push on the score:</source>
        <translation>اثر بر امتیاز:</translation>
    </message>
    <message>
        <source>A word&apos;s colour shows the push of all its uses together.</source>
        <translation>رنگ هر واژه اثر همهٔ کاربردهای آن را با هم نشان می‌دهد.</translation>
    </message>
    <message>
        <source>Unlike the ratio, they are not kept within what the tests can support.</source>
        <translation>برخلاف نسبت، این‌ها به آنچه آزمون‌ها پشتیبانی می‌کنند محدود نشده‌اند.</translation>
    </message>
    <message>
        <source>Analyses that left no finding</source>
        <translation>تحلیل‌هایی که یافته‌ای به جا نگذاشتند</translation>
    </message>
    <message>
        <source>none</source>
        <comment>of the trials</comment>
        <translation>0</translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>حدود %1</translation>
    </message>
    <message>
        <source>The method can be wrong. In tests on passages of %1 words and up whose writers were known, it pointed to the wrong person in %2 comparisons, and away from the true writer in %3.</source>
        <translation>روش ممکن است خطا کند. در آزمون بر قطعه‌های %1 واژه‌ای و بلندتر که نویسندگانشان معلوم بودند، در %2 مقایسه به شخص نادرست اشاره کرد و در %3 از نویسندهٔ واقعی دور شد.</translation>
    </message>
    <message>
        <source>A ratio such as 1/50 points away from the candidate: the style is 50 times more probable if someone else wrote the document.</source>
        <translation>نسبتی مانند 1/50 از نامزد دور می‌شود: اگر کس دیگری سند را نوشته باشد، این سبک 50 برابر محتمل‌تر است.</translation>
    </message>
    <message>
        <source>not in the known (too few uses to judge)</source>
        <translation>در معلوم‌ها نیست (کاربردها برای داوری کم است)</translation>
    </message>
    <message>
        <source>not in the questioned (too few uses to judge)</source>
        <translation>در مورد تردیدها نیست (کاربردها برای داوری کم است)</translation>
    </message>
    <message>
        <source>Within a family, pushes toward and away cancel out.</source>
        <translation>درون هر خانواده، اثرهای موافق و مخالف یکدیگر را خنثی می‌کنند.</translation>
    </message>
    <message>
        <source>Each mark is one text. The model was trained on the known ones, so the candidate&apos;s lie further to the right than new texts of theirs would.</source>
        <translation>هر نشانه یک متن است. مدل با متن‌های معلوم آموزش دیده، پس متن‌های نامزد راست‌تر از جایی‌اند که متن‌های تازهٔ او می‌بودند.</translation>
    </message>
    <message>
        <source>This concerns %1.</source>
        <translation>این مربوط است به %1.</translation>
    </message>
    <message>
        <source>If the true author is none of the candidates, a result may still point to one of them.</source>
        <translation>اگر نویسندهٔ واقعی هیچ‌یک از نامزدها نباشد، باز ممکن است نتیجه‌ای به یکی از آنان اشاره کند.</translation>
    </message>
    <message>
        <source>A short document shows few habits.</source>
        <translation>سند کوتاه عادت‌های کمی نشان می‌دهد.</translation>
    </message>
    <message>
        <source>With words about the subject hidden, the evidence weakens or points another way.</source>
        <translation>با پنهان کردن واژه‌های مربوط به موضوع، شواهد ضعیف می‌شود یا به سوی دیگری اشاره می‌کند.</translation>
    </message>
    <message>
        <source>One word, which may be a name, a signature or the subject, carries much of the result for: %1.</source>
        <translation>یک واژه، که شاید نام، امضا یا موضوع باشد، بخش بزرگی از نتیجه را می‌سازد، برای: %1.</translation>
    </message>
    <message>
        <source>A result rests largely on one word, and so perhaps not on style.</source>
        <translation>یک نتیجه بیشتر بر یک واژه استوار است، و از این رو شاید نه بر سبک.</translation>
    </message>
    <message>
        <source>Rolling attribution</source>
        <translation>انتساب غلتان</translation>
    </message>
    <message>
        <source>Explanation by %1 of the lead of %2 over %3, which was %4</source>
        <translation>توضیح با %1 برای پیشتازی %2 بر %3، که %4 بود</translation>
    </message>
    <message>
        <source>Ranking of the candidates</source>
        <translation>رتبه‌بندی نامزدها</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>تحلیل</translation>
    </message>
    <message>
        <source>%1 that someone other than %2 wrote it</source>
        <translation>‏%1 برای اینکه کسی جز %2 آن را نوشته است</translation>
    </message>
    <message>
        <source>%1 (ratio %2)</source>
        <translation>%1 (نسبت %2)</translation>
    </message>
    <message>
        <source>Names allowed</source>
        <translation>نام بردن مجاز</translation>
    </message>
    <message>
        <source>Do not rely on it: go back to an earlier copy. Exhibits that are not named here can still be exported.</source>
        <translation>به آن تکیه نکنید: به نسخه‌ای پیشین بازگردید. مدارکی را که اینجا نام برده نشده‌اند هنوز می‌توان برون برد.</translation>
    </message>
    <message>
        <source>A result that is stored in the case is damaged, or comes from another version of Ductus. Check the case: if it is intact, open it with the version that made it.</source>
        <translation>نتیجه‌ای که در پرونده ذخیره شده آسیب دیده یا از نسخهٔ دیگری از Ductus است. پرونده را بررسی کنید: اگر سالم است، آن را با نسخه‌ای که آن را ساخته باز کنید.</translation>
    </message>
    <message>
        <source>The text is too long for one picture. Write it as a PDF.</source>
        <translation>متن برای یک تصویر بیش از اندازه بلند است. آن را به صورت PDF بنویسید.</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>مرور…</translation>
    </message>
    <message>
        <source>Select the unassigned documents that could be reference texts.</source>
        <translation>سندهای بدون نقشی را برگزینید که می‌توانند متن مرجع باشند.</translation>
    </message>
    <message>
        <source>No sender could serve as a reference writer. That takes a case with known texts, and %1 unassigned words by a sender who is tied to no known or questioned document.</source>
        <translation>هیچ فرستنده‌ای نمی‌تواند نویسندهٔ مرجع باشد. این کار به پرونده‌ای با متن‌های معلوم نیاز دارد، و به %1 واژه در سندهای بدون نقش از فرستنده‌ای که با هیچ سند معلوم یا مورد تردیدی پیوند ندارد.</translation>
    </message>
    <message>
        <source>Senders who are not candidates: %1</source>
        <translation>فرستندگانی که نامزد نیستند: %1</translation>
    </message>
    <message>
        <source>Other senders&apos; documents could serve as reference texts. To use them: ductus assign CASE --other-senders --role reference</source>
        <translation>سندهای دیگر فرستندگان می‌توانند متن مرجع باشند. برای استفاده از آن‌ها: ductus assign CASE --other-senders --role reference</translation>
    </message>
    <message>
        <source>A wider population: that needs reference texts of the same kind by %1 or more people.</source>
        <translation>جمعیتی گسترده‌تر: این به متن‌های مرجعی از همان نوع، از دست‌کم %1 نفر، نیاز دارد.</translation>
    </message>
    <message>
        <source>Candidates whose kind of text nobody else in the case writes, and who therefore cannot be named: %1.</source>
        <translation>نامزدهایی که هیچ کس دیگری در پرونده نوع متن آنان را نمی‌نویسد و از این رو نمی‌توان از آنان نام برد: %1.</translation>
    </message>
    <message>
        <source>Kinds of text: only in English, German and Persian is it checked that the known, reference and questioned texts are of one kind.</source>
        <translation>نوع متن: تنها در انگلیسی، آلمانی و فارسی بررسی می‌شود که متن‌های معلوم، مرجع و مورد تردید از یک نوع باشند.</translation>
    </message>
    <message>
        <source>Copied wording</source>
        <translation>عبارت‌های رونویسی‌شده</translation>
    </message>
    <message>
        <source>the text repeats passages of the known or reference writing, which anyone could have copied</source>
        <translation>متن بخش‌هایی از نوشته‌های معلوم یا مرجع را تکرار می‌کند که هر کسی می‌توانسته رونویسی کند</translation>
    </message>
    <message>
        <source>Repetitive</source>
        <translation>تکراری</translation>
    </message>
    <message>
        <source>the text mostly repeats itself, so it shows too little of anyone&apos;s way of writing</source>
        <translation>متن بیشتر خود را تکرار می‌کند و از این رو از شیوهٔ نوشتن هیچ‌کس چندان چیزی نشان نمی‌دهد</translation>
    </message>
    <message>
        <source>Suspiciously alike</source>
        <translation>شباهت مشکوک</translation>
    </message>
    <message>
        <source>the text is more like a candidate than that candidate&apos;s own texts are, as a copy or an imitation would be</source>
        <translation>متن بیش از متن‌های خودِ یک نامزد به او شبیه است، چنان‌که از رونوشت یا تقلید انتظار می‌رود</translation>
    </message>
    <message>
        <source>No fitting reference</source>
        <translation>بدون مرجع مناسب</translation>
    </message>
    <message>
        <source>the case holds no other people&apos;s writing of this kind to compare with</source>
        <translation>پرونده نوشته‌ای از این نوع از افراد دیگر برای مقایسه ندارد</translation>
    </message>
    <message>
        <source>Another is named</source>
        <translation>از دیگری نام برده شده</translation>
    </message>
    <message>
        <source>the writing points to another candidate</source>
        <translation>نوشته به نامزد دیگری اشاره می‌کند</translation>
    </message>
    <message>
        <source>With topic words masked, %1 is a little ahead instead.</source>
        <translation>با پوشاندن واژه‌های موضوعی، در عوض %1 اندکی پیش است.</translation>
    </message>
    <message>
        <source>With topic words masked, the text is no more like %1 than other people&apos;s are.</source>
        <translation>با پوشاندن واژه‌های موضوعی، این متن بیش از متن‌های دیگران به %1 شبیه نیست.</translation>
    </message>
    <message>
        <source>Someone who imitated this person well, or had a language model do it, would look the same.</source>
        <translation>کسی که از این شخص خوب تقلید کرده یا این کار را به یک مدل زبانی سپرده باشد، همین‌گونه به نظر می‌رسد.</translation>
    </message>
    <message>
        <source>Reference texts of the same kind and language, by ten or more other people, would help.</source>
        <translation>متن‌های مرجعی از همان نوع و زبان، از دست‌کم ده نفر دیگر، کمک می‌کند.</translation>
    </message>
    <message>
        <source>Known and reference texts of this text&apos;s kind and language would help.</source>
        <translation>متن‌های معلوم و مرجعی از نوع و زبان این متن کمک می‌کند.</translation>
    </message>
    <message>
        <source>Do not rely on the ranking. With those passages excluded, the rest could be judged.</source>
        <translation>به رتبه‌بندی تکیه نکنید. با استثنا کردن آن بخش‌ها می‌توان دربارهٔ بقیه داوری کرد.</translation>
    </message>
    <message>
        <source>Known texts on other subjects, and reference texts on this one, would help.</source>
        <translation>متن‌های معلوم دربارهٔ موضوع‌های دیگر، و متن‌های مرجع دربارهٔ همین موضوع، کمک می‌کند.</translation>
    </message>
    <message>
        <source>The reference texts are in another language than the known texts, so they were not used as a population. Texts in the candidates&apos; language are needed.</source>
        <translation>زبان متن‌های مرجع با متن‌های معلوم فرق دارد، پس به‌عنوان جمعیت به کار نرفتند. متن‌هایی به زبان نامزدها لازم است.</translation>
    </message>
    <message>
        <source>The reference texts are of another kind than the known texts, so they were not used as a population. Texts of the kind that the candidates wrote are needed.</source>
        <translation>نوع متن‌های مرجع با متن‌های معلوم فرق دارد، پس به‌عنوان جمعیت به کار نرفتند. متن‌هایی از همان نوعی که نامزدها نوشته‌اند لازم است.</translation>
    </message>
    <message>
        <source>The findings are about %1 times more probable if %2 than if %3.</source>
        <translation>احتمال یافته‌ها با فرض «%2» حدود %1 برابر احتمال آن‌ها با فرض «%3» است.</translation>
    </message>
    <message>
        <source>On the cautious scale, that is too little to count as support.</source>
        <translation>در مقیاس محتاطانه، این کمتر از آن است که پشتیبانی به شمار آید.</translation>
    </message>
    <message>
        <source>So short a text seldom earns a name. Messages that are known to have one author can be joined and judged as one text.</source>
        <translation>متنی به این کوتاهی به‌ندرت به نام می‌رسد. پیام‌هایی را که معلوم است یک نویسنده دارند می‌توان به هم پیوست و همچون یک متن داوری کرد.</translation>
    </message>
    <message>
        <source>Words in passages that the known or reference writing also holds: %L1. They count for the ranking, but not for the conclusion.</source>
        <translation>واژه‌های بخش‌هایی که در نوشته‌های معلوم یا مرجع هم هست: %L1. این‌ها در رتبه‌بندی به حساب می‌آیند، اما در نتیجه‌گیری نه.</translation>
    </message>
    <message>
        <source>another candidate, or someone like the %1 reference writers, wrote it</source>
        <translation>نامزدی دیگر، یا کسی همانند %1 نویسندهٔ مرجع، آن را نوشته است</translation>
    </message>
    <message>
        <source>%1, or someone else who writes this kind of text, wrote it</source>
        <translation>‏%1، یا کس دیگری که این نوع متن را می‌نویسد، آن را نوشته است</translation>
    </message>
    <message>
        <source>another candidate, or someone else who writes this kind of text, wrote it</source>
        <translation>نامزدی دیگر، یا کس دیگری که این نوع متن را می‌نویسد، آن را نوشته است</translation>
    </message>
    <message>
        <source>That is %1 for %2 as the author.</source>
        <translation>این به معنای %1 از نویسنده بودن %2 است.</translation>
    </message>
    <message>
        <source>That is %1 against %2 as the author.</source>
        <translation>این به معنای %1 از نویسنده نبودن %2 است.</translation>
    </message>
    <message>
        <source>People who wrote the different-author trials: %L1.</source>
        <translation>شمار نویسندگان آزمون‌های با نویسندهٔ متفاوت: %L1.</translation>
    </message>
    <message>
        <source>%1 is not named: %2.</source>
        <translation>از %1 نام برده نمی‌شود: %2.</translation>
    </message>
    <message>
        <source>The ratio is held down, since a stranger&apos;s text could match so well by chance.</source>
        <translation>نسبت پایین نگه داشته شده است، زیرا متن یک غریبه هم می‌تواند تصادفاً همین‌قدر همخوان باشد.</translation>
    </message>
    <message>
        <source>That is %1 for one author.</source>
        <translation>این به معنای %1 از یکی بودن نویسنده است.</translation>
    </message>
    <message>
        <source>That is %1 against one author.</source>
        <translation>این به معنای %1 از یکی نبودن نویسنده است.</translation>
    </message>
    <message>
        <source>Copies count the same evidence twice, and flatter validation if they are tested against each other. Training keeps one of each writer&apos;s.</source>
        <translation>رونوشت‌ها یک شاهد را دو بار می‌شمارند و اگر با یکدیگر آزموده شوند اعتبارسنجی را بهتر از واقع نشان می‌دهند. آموزش از رونوشت‌های هر نویسنده یکی را نگه می‌دارد.</translation>
    </message>
    <message>
        <source>Habits do not carry over between languages, so if one of them wrote it, they would be missed.</source>
        <translation>عادت‌ها از زبانی به زبان دیگر منتقل نمی‌شوند، پس اگر یکی از آنان آن را نوشته باشد نادیده می‌ماند.</translation>
    </message>
    <message>
        <source>%1 (up to %2; writers: %3)</source>
        <translation>‏%1 (تا %2؛ نویسندگان: %3)</translation>
    </message>
    <message>
        <source>%1 (limit unknown)</source>
        <translation>‏%1 (حد نامعلوم)</translation>
    </message>
    <message>
        <source>Serious concerns</source>
        <translation>نگرانی‌های جدی</translation>
    </message>
    <message>
        <source>another candidate wrote it</source>
        <translation>نامزدی دیگر آن را نوشته است</translation>
    </message>
    <message>
        <source>Each result weighs two explanations: that the candidate wrote the document, or that someone else did.</source>
        <translation>هر نتیجه دو توضیح را می‌سنجد: اینکه نامزد سند را نوشته، یا کس دیگری.</translation>
    </message>
    <message>
        <source>Each result weighs two explanations: that this candidate wrote the document, or that another candidate did, or someone like the %1 other people whose writing was used for comparison.</source>
        <translation>هر نتیجه دو توضیح را می‌سنجد: اینکه این نامزد سند را نوشته، یا اینکه نامزدی دیگر یا کسی همانند %1 نفر دیگری که نوشته‌هایشان برای مقایسه به کار رفت آن را نوشته است.</translation>
    </message>
    <message>
        <source>Each result weighs two explanations: that this candidate wrote the document, or that another candidate did. It says nothing about anyone else.</source>
        <translation>هر نتیجه دو توضیح را می‌سنجد: اینکه این نامزد سند را نوشته، یا نامزدی دیگر. دربارهٔ هیچ کس دیگری چیزی نمی‌گوید.</translation>
    </message>
    <message>
        <source>Each result weighs two explanations: that this candidate wrote the document, or that another candidate did, or someone else who writes this kind of text.</source>
        <translation>هر نتیجه دو توضیح را می‌سنجد: اینکه این نامزد سند را نوشته، یا اینکه نامزدی دیگر یا کس دیگری که این نوع متن را می‌نویسد آن را نوشته است.</translation>
    </message>
    <message>
        <source>Serious concern about %1: %2</source>
        <translation>نگرانی جدی دربارهٔ %1: %2</translation>
    </message>
    <message>
        <source>The other writers in those tests numbered %1, so the first rate could be as high as %2.</source>
        <translation>شمار دیگر نویسندگان در آن آزمون‌ها %1 بود، پس نرخ نخست ممکن است تا %2 باشد.</translation>
    </message>
    <message>
        <source>Where the writer was not among the candidates, it singled one of them out in %1 tests; as those writers numbered %2, the rate could be as high as %3.</source>
        <translation>هرجا نویسنده در میان نامزدها نبود، در %1 آزمون یکی از آنان را برگزید؛ چون شمار آن نویسندگان %2 بود، این نرخ ممکن است تا %3 باشد.</translation>
    </message>
    <message>
        <source>The number of people whose writing was compared sets a ceiling on the ratio. %1 of the results reached that ceiling.</source>
        <translation>شمار کسانی که نوشته‌هایشان مقایسه شد سقفی برای نسبت می‌گذارد. %1 مورد از نتایج به این سقف رسید.</translation>
    </message>
    <message>
        <source>made under earlier rules</source>
        <translation>به‌دست‌آمده با قواعد پیشین</translation>
    </message>
    <message>
        <source>The model &quot;%1&quot; was trained under earlier rules for conclusions. It still ranks and explains, but names nobody and gives no ratio.</source>
        <translation>مدل «%1» با قواعد پیشین نتیجه‌گیری آموزش دیده است. همچنان رتبه‌بندی می‌کند و توضیح می‌دهد، اما از کسی نام نمی‌برد و نسبتی نمی‌دهد.</translation>
    </message>
    <message>
        <source>Train it again in the case that it came from, and load the new file.</source>
        <translation>آن را در پرونده‌ای که از آن آمده دوباره آموزش دهید و فایل تازه را بارگذاری کنید.</translation>
    </message>
    <message>
        <source>Train it again to draw conclusions.</source>
        <translation>برای نتیجه‌گیری، آن را دوباره آموزش دهید.</translation>
    </message>
    <message>
        <source>The present rules for conclusions. This model was trained under earlier ones, and its figures for names and ratios describe those.</source>
        <translation>قواعد کنونی نتیجه‌گیری. این مدل با قواعد پیشین آموزش دیده است و عددهای آن دربارهٔ نام‌ها و نسبت‌ها همان قواعد را توصیف می‌کنند.</translation>
    </message>
    <message>
        <source>A finding that was made under earlier rules comes from an earlier version of Ductus, which decided otherwise when to give a name or a ratio. It is listed for disclosure only, and is not a current conclusion.</source>
        <translation>یافته‌ای که با قواعد پیشین به دست آمده از نسخهٔ پیشین Ductus است که دربارهٔ دادن نام یا نسبت به شیوه‌ای دیگر تصمیم می‌گرفت. تنها برای افشا فهرست شده است و نتیجه‌گیری کنونی نیست.</translation>
    </message>
    <message>
        <source>Findings made under earlier rules</source>
        <translation>یافته‌های به‌دست‌آمده با قواعد پیشین</translation>
    </message>
    <message>
        <source>Windows of %L1 words, every %L2 words. A lead, never a conclusion: someone always ranks first, among many windows some mislead by chance, and a quotation or a new topic can look like a change of hand.</source>
        <translation>پنجره‌های %L1 واژه‌ای، هر %L2 واژه. سرنخ است و هرگز نتیجه‌گیری نیست: همیشه کسی نخست می‌شود، از میان پنجره‌های بسیار برخی تصادفاً گمراه می‌کنند، و نقل‌قول یا موضوع تازه ممکن است به تغییر نویسنده بماند.</translation>
    </message>
    <message>
        <source>This is an experiment on a scratch copy, and no finding. Someone always ranks first.</source>
        <translation>این آزمایشی روی نسخهٔ چرک‌نویس است، نه یافته. همیشه کسی نخست می‌شود.</translation>
    </message>
    <message>
        <source>Nobody is named. Someone always ranks first, and that is no finding against them. The scores only put the candidates in order.</source>
        <translation>از کسی نام برده نمی‌شود. همیشه کسی نخست می‌شود و این یافته‌ای علیه او نیست. امتیازها تنها نامزدها را مرتب می‌کنند.</translation>
    </message>
    <message>
        <source>Serious concern: %1</source>
        <translation>نگرانی جدی: %1</translation>
    </message>
    <message>
        <source>copied wording</source>
        <translation>عبارت‌های رونویسی‌شده</translation>
    </message>
    <message>
        <source>another language</source>
        <translation>زبانی دیگر</translation>
    </message>
    <message>
        <source>a language that some candidates lack</source>
        <translation>زبانی که برخی نامزدها متنی به آن ندارند</translation>
    </message>
    <message>
        <source>another genre</source>
        <translation>گونه‌ای دیگر</translation>
    </message>
    <message>
        <source>Style cannot tell a writer from a good imitator: a text by someone who imitated a candidate would look the same as that candidate&apos;s own. A writer can also disguise their style. Neither was tested.</source>
        <translation>سبک نمی‌تواند نویسنده را از مقلدی چیره‌دست بازشناسد: متن کسی که از نامزدی تقلید کرده باشد همانند متن خود آن نامزد به نظر می‌رسد. نویسنده می‌تواند سبک خود را پنهان هم بکند. هیچ‌یک آزموده نشد.</translation>
    </message>
    <message>
        <source>It stopped after %1 of %2 runs.</source>
        <translation>پس از %1 اجرا از %2 اجرا متوقف شد.</translation>
    </message>
    <message>
        <source>The known or reference texts, or the rules for conclusions, have changed since.</source>
        <translation>متن‌های معلوم یا مرجع، یا قواعد نتیجه‌گیری، از آن پس تغییر کرده‌اند.</translation>
    </message>
    <message>
        <source>The case holds no other people&apos;s writing of this kind to test this model against, so its error rates are unknown.</source>
        <translation>پرونده نوشته‌ای از این نوع از افراد دیگر برای آزمودن این مدل ندارد، پس نرخ‌های خطای آن نامعلوم است.</translation>
    </message>
    <message>
        <source>The reference texts were set aside: they are in another language than the known texts.</source>
        <translation>متن‌های مرجع کنار گذاشته شدند: زبانشان با متن‌های معلوم فرق دارد.</translation>
    </message>
    <message>
        <source>The reference texts were set aside: they are another kind of writing than the known texts.</source>
        <translation>متن‌های مرجع کنار گذاشته شدند: نوع نوشتارشان با متن‌های معلوم فرق دارد.</translation>
    </message>
    <message>
        <source>Other writers</source>
        <translation>دیگر نویسندگان</translation>
    </message>
    <message>
        <source>Other writers: the people who wrote the different-author trials.</source>
        <translation>دیگر نویسندگان: کسانی که آزمون‌های با نویسندهٔ متفاوت را نوشته‌اند.</translation>
    </message>
    <message>
        <source>primary, earlier rules</source>
        <translation>اصلی، قواعد پیشین</translation>
    </message>
    <message>
        <source>earlier rules</source>
        <translation>قواعد پیشین</translation>
    </message>
    <message>
        <source>It was kept under earlier rules.</source>
        <translation>با قواعد پیشین نگه داشته شده است.</translation>
    </message>
    <message>
        <source>A stored result comes from a newer version of Ductus. Update Ductus to read it.</source>
        <translation>یکی از نتیجه‌های ذخیره‌شده از نسخهٔ تازه‌تر Ductus است. برای خواندن آن Ductus را به‌روز کنید.</translation>
    </message>
    <message>
        <source>Unassigned documents by senders who are not candidates could serve as reference texts. Senders: %L1. Documents: %L2.</source>
        <translation>سندهای بدون نقشِ فرستندگانی که نامزد نیستند می‌توانند متن مرجع باشند. فرستندگان: %L1. سندها: %L2.</translation>
    </message>
    <message>
        <source>The fewer other people&apos;s texts there are to compare with, the less can be concluded.</source>
        <translation>هرچه متن‌های دیگران برای مقایسه کمتر باشد، کمتر می‌توان نتیجه گرفت.</translation>
    </message>
    <message>
        <source>Make them reference texts, with each sender as the writer, unless one is a candidate under another name: %1.</source>
        <translation>آن‌ها را متن مرجع کنید و هر فرستنده را نویسنده بگیرید، مگر آنکه یکی از آنان نامزدی با نام دیگر باشد: %1.</translation>
    </message>
    <message>
        <source>It was made under earlier rules, so this version of Ductus cannot recompute it. Ductus %1 can, from a copy of the case that no later version has written to.</source>
        <translation>با قواعد پیشین به دست آمده است، پس این نسخهٔ Ductus نمی‌تواند آن را دوباره محاسبه کند. Ductus %1 می‌تواند، از روی رونوشتی از پرونده که هیچ نسخهٔ بعدی در آن ننوشته باشد.</translation>
    </message>
    <message>
        <source>The text shares long passages with known or reference text. Copied wording points to the writer of the source, whoever did the copying. Exclude those passages, or withdraw their source.</source>
        <translation>متن بخش‌های بلندی مشترک با متن معلوم یا مرجع دارد. عبارت رونویسی‌شده به نویسندهٔ منبع اشاره می‌کند، هر که رونویسی کرده باشد. آن بخش‌ها را استثنا کنید یا منبعشان را کنار بگذارید.</translation>
    </message>
    <message>
        <source>The text seems to be in %1, but the known texts of %2 in %3.</source>
        <translation>به نظر می‌رسد متن به %1 باشد، اما متن‌های معلوم %2 به %3.</translation>
    </message>
    <message>
        <source>The text is of a genre (%1) that the known texts of %2 lack. People write differently in different genres, so the error rates of the validation may not hold for it.</source>
        <translation>متن از گونه‌ای (%1) است که در متن‌های معلوم %2 نیست. مردم در گونه‌های گوناگون متفاوت می‌نویسند، پس نرخ‌های خطای اعتبارسنجی ممکن است برای آن معتبر نباشد.</translation>
    </message>
    <message>
        <source>First place: %1. The colours explain the score of %2.</source>
        <translation>رتبهٔ نخست: %1. رنگ‌ها امتیاز %2 را توضیح می‌دهند.</translation>
    </message>
    <message>
        <source>Strangers who write on a candidate&apos;s own subject: they get a name more often.</source>
        <translation>افراد بیرون از فهرست که دربارهٔ همان موضوع یک نامزد می‌نویسند: برای متن آنان بیشتر نامی اعلام می‌شود.</translation>
    </message>
    <message>
        <source>Nothing was added: the case holds this scan and its draft already.</source>
        <translation>چیزی افزوده نشد: پرونده این اسکن و پیش‌نویس آن را از پیش دارد.</translation>
    </message>
    <message>
        <source>The recognised text is the draft &quot;%1&quot;, which is not analysed. Check it against the picture with &quot;ductus draft&quot;, and then use &quot;ductus confirm&quot;.</source>
        <translation>متن بازشناسی‌شده پیش‌نویس «%1» است که تحلیل نمی‌شود. آن را با «ductus draft» با تصویر مقایسه کنید و سپس «ductus confirm» را به کار ببرید.</translation>
    </message>
    <message>
        <source>Doubtful words, in ⟦brackets⟧: %1. The others can be wrong too.</source>
        <translation>واژه‌های نامطمئن، درون ⟦قلاب⟧: %1. بقیه هم ممکن است نادرست باشند.</translation>
    </message>
    <message>
        <source>Give either the corrected text with --text, or --unchanged.</source>
        <translation>یا متن اصلاح‌شده را با ‎--text بدهید یا ‎--unchanged را.</translation>
    </message>
    <message>
        <source>The transcription is &quot;%1&quot;. Give it a role with &quot;ductus assign&quot;.</source>
        <translation>رونویس «%1» است. با «ductus assign» به آن نقش بدهید.</translation>
    </message>
    <message>
        <source>Give either --exhibit or --doc.</source>
        <translation>یا ‎--exhibit را بدهید یا ‎--doc را.</translation>
    </message>
    <message>
        <source>The draft.</source>
        <translation>پیش‌نویس.</translation>
    </message>
    <message>
        <source>Keep a scan, photograph or screenshot, with a draft of its text.</source>
        <translation>نگهداری اسکن، عکس یا نماگرفت همراه با پیش‌نویس متن آن.</translation>
    </message>
    <message>
        <source>eng, deu or fas; by default each is tried.</source>
        <translation>‏eng، deu یا fas؛ به‌طور پیش‌فرض همه آزموده می‌شوند.</translation>
    </message>
    <message>
        <source>Show a draft of recognised text, with its doubtful words.</source>
        <translation>نمایش پیش‌نویس متن بازشناسی‌شده با واژه‌های نامطمئن آن.</translation>
    </message>
    <message>
        <source>A new file with the text, for you to correct.</source>
        <translation>فایلی تازه حاوی متن، تا آن را اصلاح کنید.</translation>
    </message>
    <message>
        <source>Confirm a draft that you have compared with its picture.</source>
        <translation>تأیید پیش‌نویسی که با تصویرش مقایسه کرده‌اید.</translation>
    </message>
    <message>
        <source>Who compared it.</source>
        <translation>کسی که آن را مقایسه کرده است.</translation>
    </message>
    <message>
        <source>The corrected text.</source>
        <translation>متن اصلاح‌شده.</translation>
    </message>
    <message>
        <source>The draft needs no correction.</source>
        <translation>پیش‌نویس نیازی به اصلاح ندارد.</translation>
    </message>
    <message>
        <source>Show an exhibit&apos;s mail headers, or its author and editing history.</source>
        <translation>نمایش سرآیندهای ایمیل یک مدرک، یا نویسنده و تاریخچهٔ ویرایش آن.</translation>
    </message>
    <message>
        <source>A document, in place of its exhibit.</source>
        <translation>یک سند، به‌جای مدرک آن.</translation>
    </message>
    <message>
        <source>More of this kind, which --json and the import&apos;s log entry name: %1.</source>
        <translation>موارد دیگر از این نوع، که ‎--json و مدخل این وارد کردن در دفتر نام می‌برند: %1.</translation>
    </message>
    <message>
        <source>Passed over %1: %2</source>
        <translation>‏%1 نادیده ماند: %2</translation>
    </message>
    <message>
        <source>Possible tampering in %1: %2</source>
        <translation>احتمال دست‌کاری در %1: %2</translation>
    </message>
    <message>
        <source>To see which concerns remain, screen again.</source>
        <translation>برای دیدن نگرانی‌های باقی‌مانده دوباره غربال کنید.</translation>
    </message>
    <message>
        <source>Give --apply or --apply-safe, not both.</source>
        <translation>یا ‎--apply را بدهید یا ‎--apply-safe را، نه هر دو.</translation>
    </message>
    <message>
        <source>Remedies that need no judgement: %1. To apply them all, screen again with: --apply-safe</source>
        <translation>چاره‌هایی که به داوری نیاز ندارند: %1. برای اعمال همه دوباره غربال کنید با: ‎--apply-safe</translation>
    </message>
    <message>
        <source>Apply all remedies that need no judgement, as one edit.</source>
        <translation>اعمال همهٔ چاره‌هایی که به داوری نیاز ندارند، در یک ویرایش.</translation>
    </message>
    <message>
        <source>%1 is not a web page. Save it as a file of its own.</source>
        <translation>‏%1 صفحهٔ وب نیست. آن را در فایلی جداگانه ذخیره کنید.</translation>
    </message>
    <message>
        <source>The crawler kept only the beginning of %1.</source>
        <translation>خزنده تنها آغاز %1 را نگه داشته است.</translation>
    </message>
    <message>
        <source>Added by Discord</source>
        <translation>افزودهٔ Discord</translation>
    </message>
    <message>
        <source>Discord account with message %1</source>
        <translation>حساب Discord دارای پیام %1</translation>
    </message>
    <message>
        <source>It is not a message.</source>
        <translation>پیام نیست.</translation>
    </message>
    <message>
        <source>It lacks the header of a Discord export.</source>
        <translation>سرآیند خروجی Discord را ندارد.</translation>
    </message>
    <message>
        <source>It belongs to a chat export, but holds no messages.</source>
        <translation>بخشی از خروجی گفت‌وگوست، اما پیامی ندارد.</translation>
    </message>
    <message>
        <source>It was attached to a message, and anyone may have written it. To read it, import it on its own.</source>
        <translation>پیوست یک پیام بوده و هر کسی ممکن است آن را نوشته باشد. برای خواندن، آن را جداگانه وارد کنید.</translation>
    </message>
    <message>
        <source>Another version of a message</source>
        <translation>نسخهٔ دیگری از یک پیام</translation>
    </message>
    <message>
        <source>Edited by someone else</source>
        <translation>ویرایش‌شده به دست دیگری</translation>
    </message>
    <message>
        <source>This page of a Telegram export holds no messages.</source>
        <translation>این صفحه از خروجی Telegram پیامی ندارد.</translation>
    </message>
    <message>
        <source>its end</source>
        <translation>پایان آن</translation>
    </message>
    <message>
        <source>The file is cut short, and its last message may be too.</source>
        <translation>فایل ناقص است و شاید آخرین پیامش هم ناقص باشد.</translation>
    </message>
    <message>
        <source>It is an export from %1 in a form that Ductus does not read, and several people&apos;s messages would be taken for one person&apos;s text. Export it again as JSON.</source>
        <translation>خروجی %1 در قالبی است که Ductus نمی‌خواند، و پیام‌های چند نفر متن یک نفر پنداشته می‌شد. آن را دوباره در قالب JSON برون‌بری کنید.</translation>
    </message>
    <message>
        <source>Its name gives no author. Name it Author_Title.txt, or name the author (--author).</source>
        <translation>نام آن نویسنده‌ای را مشخص نمی‌کند. نامش را Author_Title.txt بگذارید یا نویسنده را نام ببرید (--author).</translation>
    </message>
    <message>
        <source>Either its name or a folder above it could name the author. Import its folder on its own, with --author if it is one person&apos;s.</source>
        <translation>هم نام آن و هم پوشه‌ای بالاتر ممکن است نام نویسنده باشد. پوشه‌اش را جداگانه وارد کنید، و اگر از آنِ یک نفر است با ‎--author.</translation>
    </message>
    <message>
        <source>It belongs to a corpus or an export, and is not one of its texts.</source>
        <translation>بخشی از یک پیکره یا خروجی است، اما از متن‌های آن نیست.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; and &quot;%2&quot; may be two people, or two titles by &quot;%3&quot;. Put _-_ after the author in each file&apos;s name, or give each author a folder.</source>
        <translation>‏«%1» و «%2» ممکن است دو نفر باشند یا دو عنوان از «%3». در نام هر فایل پس از نویسنده _-_ بگذارید، یا به هر نویسنده یک پوشه بدهید.</translation>
    </message>
    <message>
        <source>It is named like a Word file, but holds no Word document.</source>
        <translation>نامش مانند فایل Word است، اما سند Word در آن نیست.</translation>
    </message>
    <message>
        <source>object %1</source>
        <translation>شیء %1</translation>
    </message>
    <message>
        <source>It is damaged or cut short, and cannot be read as a Word file.</source>
        <translation>آسیب‌دیده یا ناقص است و به‌عنوان فایل Word خوانده نمی‌شود.</translation>
    </message>
    <message>
        <source>It was saved by Word 95 or earlier. Save it again as DOCX.</source>
        <translation>با Word 95 یا قدیمی‌تر ذخیره شده است. آن را دوباره در قالب DOCX ذخیره کنید.</translation>
    </message>
    <message>
        <source>It holds messages or several texts, which may be by other writers.</source>
        <translation>حاوی پیام‌ها یا چند متن است که ممکن است از نویسندگان دیگر باشند.</translation>
    </message>
    <message>
        <source>It has no text, and may be a scan. Have its text recognised (import-scan), or type it and import the two together as a transcription.</source>
        <translation>متنی ندارد و شاید اسکن باشد. متنش را بازشناسی کنید (import-scan)، یا آن را تایپ کنید و هر دو را با هم به‌عنوان رونویس وارد کنید.</translation>
    </message>
    <message>
        <source>attachment %1</source>
        <translation>پیوست %1</translation>
    </message>
    <message>
        <source>Watermark, stamp or text at an angle</source>
        <translation>ته‌نقش، مهر یا متن مورب</translation>
    </message>
    <message>
        <source>It includes the file %1, which must be imported by itself.</source>
        <translation>فایل %1 را در بر می‌گیرد که باید جداگانه وارد شود.</translation>
    </message>
    <message>
        <source>Front or back matter</source>
        <translation>بخش‌های آغازین یا پایانی</translation>
    </message>
    <message>
        <source>Supplied by the editor</source>
        <translation>افزودهٔ مصحح</translation>
    </message>
    <message>
        <source>Name of a speaker</source>
        <translation>نام گوینده</translation>
    </message>
    <message>
        <source>Unnamed speaker in line %1</source>
        <translation>گویندهٔ بی‌نام در سطر %1</translation>
    </message>
    <message>
        <source>It is a transcription by zones of the page (sourceDoc), which Ductus does not read.</source>
        <translation>رونویسی بر پایهٔ ناحیه‌های صفحه (sourceDoc) است که Ductus آن را نمی‌خواند.</translation>
    </message>
    <message>
        <source>It is a picture. Have its text recognised (import-scan), or type it and import the two together as a transcription.</source>
        <translation>تصویر است. متنش را بازشناسی کنید (import-scan)، یا آن را تایپ کنید و هر دو را با هم به‌عنوان رونویس وارد کنید.</translation>
    </message>
    <message>
        <source>It is damaged: one of its fields never ends. Open it in a word processor and save it again.</source>
        <translation>آسیب دیده است: یکی از فیلدهایش پایان ندارد. آن را در واژه‌پرداز باز و دوباره ذخیره کنید.</translation>
    </message>
    <message>
        <source>Prompt of a form that was not filled in</source>
        <translation>متن راهنمای فرمی که پر نشده است</translation>
    </message>
    <message>
        <source>Table of contents, index or references, made by the word processor</source>
        <translation>فهرست مطالب، نمایه یا منابع، ساختهٔ واژه‌پرداز</translation>
    </message>
    <message>
        <source>It is an embedded file, object or diagram, whose text is not read. Save it as a file of its own.</source>
        <translation>فایل، شیء یا نموداری جاسازی‌شده است که متنش خوانده نمی‌شود. آن را در فایلی جداگانه ذخیره کنید.</translation>
    </message>
    <message>
        <source>It cannot be copied to a temporary file in %1: %2. TMPDIR can name another folder.</source>
        <translation>نمی‌توان آن را در فایلی موقت در %1 کپی کرد: %2. با TMPDIR می‌توان پوشهٔ دیگری تعیین کرد.</translation>
    </message>
    <message>
        <source>It is a link to a folder above the imported one.</source>
        <translation>پیوندی به پوشه‌ای بالاتر از پوشهٔ واردشده است.</translation>
    </message>
    <message>
        <source>It leads to a folder that is read under another name.</source>
        <translation>به پوشه‌ای می‌رسد که با نامی دیگر خوانده می‌شود.</translation>
    </message>
    <message>
        <source>The folder cannot be read: %1.</source>
        <translation>پوشه خوانده نمی‌شود: %1.</translation>
    </message>
    <message>
        <source>A program keeps it for its own use.</source>
        <translation>برنامه‌ای آن را برای کار خودش نگه می‌دارد.</translation>
    </message>
    <message>
        <source>It is hidden. If it is evidence, import it on its own.</source>
        <translation>پنهان است. اگر مدرک است، آن را جداگانه وارد کنید.</translation>
    </message>
    <message>
        <source>It is a link that cannot be followed: %1.</source>
        <translation>پیوندی است که نمی‌توان دنبالش کرد: %1.</translation>
    </message>
    <message>
        <source>It is a link, and holds only another file&apos;s name.</source>
        <translation>پیوند است و تنها نام فایلی دیگر را در خود دارد.</translation>
    </message>
    <message>
        <source>Added by Project Gutenberg</source>
        <translation>افزودهٔ پروژهٔ گوتنبرگ</translation>
    </message>
    <message>
        <source>Mailing-list footer</source>
        <translation>پانویس فهرست پستی</translation>
    </message>
    <message>
        <source>The name %1 is not valid UTF-8. Import the folder that holds it.</source>
        <translation>نام %1 با UTF-8 معتبر نوشته نشده است. پوشهٔ حاوی آن را وارد کنید.</translation>
    </message>
    <message>
        <source>It is the case itself.</source>
        <translation>خودِ پرونده است.</translation>
    </message>
    <message>
        <source>To read it, save it and import it on its own.</source>
        <translation>برای خواندن، آن را ذخیره و جداگانه وارد کنید.</translation>
    </message>
    <message>
        <source>It is a picture. To read its text, save it and import it on its own.</source>
        <translation>تصویر است. برای خواندن متنش، آن را ذخیره و جداگانه وارد کنید.</translation>
    </message>
    <message>
        <source>It is empty, or the mail was saved without it.</source>
        <translation>خالی است، یا ایمیل بدون آن ذخیره شده است.</translation>
    </message>
    <message>
        <source>It is no document of a kind that Ductus reads.</source>
        <translation>از نوع سندهایی نیست که Ductus می‌خواند.</translation>
    </message>
    <message>
        <source>It lies inside more than the limit of %1 attachments.</source>
        <translation>درون بیش از حد مجازِ %1 پیوست تودرتو قرار دارد.</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <translation>‏%1 از %2</translation>
    </message>
    <message>
        <source>%1, attached to &quot;%2&quot; from %3</source>
        <translation>‏%1، پیوستِ «%2» از %3</translation>
    </message>
    <message>
        <source>What was not read in %1</source>
        <translation>آنچه در %1 خوانده نشد</translation>
    </message>
    <message>
        <source>Not read (%1): %2</source>
        <translation>خوانده نشد (%1): %2</translation>
    </message>
    <message>
        <source>(attachment)</source>
        <translation>(پیوست)</translation>
    </message>
    <message>
        <source>Its compressed text is damaged.</source>
        <translation>متن فشردهٔ آن آسیب دیده است.</translation>
    </message>
    <message>
        <source>It is damaged or cut short: its first line does not give the size of its message.</source>
        <translation>آسیب‌دیده یا ناقص است: سطر نخستش اندازهٔ پیام را نمی‌دهد.</translation>
    </message>
    <message>
        <source>(spam) %1</source>
        <translation>(هرزنامه) %1</translation>
    </message>
    <message>
        <source>Filed as spam, so its sender may be forged</source>
        <translation>در هرزنامه‌ها بوده، پس شاید فرستنده‌اش جعلی باشد</translation>
    </message>
    <message>
        <source>The sender typed no text.</source>
        <translation>فرستنده متنی تایپ نکرده است.</translation>
    </message>
    <message>
        <source>It holds no saved web page.</source>
        <translation>صفحهٔ وب ذخیره‌شده‌ای در آن نیست.</translation>
    </message>
    <message>
        <source>part %1</source>
        <translation>بخش %1</translation>
    </message>
    <message>
        <source>It is a frame inside the page, which may be by another writer. Save it on its own to read it.</source>
        <translation>قابی درون صفحه است که شاید از نویسندهٔ دیگری باشد. برای خواندن، آن را جداگانه ذخیره کنید.</translation>
    </message>
    <message>
        <source>It is not an Outlook message.</source>
        <translation>پیام Outlook نیست.</translation>
    </message>
    <message>
        <source>It is no mail, but an Outlook item of the class &quot;%1&quot;.</source>
        <translation>ایمیل نیست، بلکه موردی در Outlook از ردهٔ «%1» است.</translation>
    </message>
    <message>
        <source>It has more than the limit of %L1 recipients or attachments.</source>
        <translation>بیش از حد مجازِ %L1 گیرنده یا پیوست دارد.</translation>
    </message>
    <message>
        <source>%1, message %2</source>
        <translation>‏%1، پیام %2</translation>
    </message>
    <message>
        <source>%1, folder &quot;%2&quot;, message %3</source>
        <translation>‏%1، پوشهٔ «%2»، پیام %3</translation>
    </message>
    <message>
        <source>%1: %2, at %3</source>
        <translation>‏%1: %2، در %3</translation>
    </message>
    <message>
        <source>%1: %2, from %3 to %4</source>
        <translation>‏%1: %2، از %3 تا %4</translation>
    </message>
    <message>
        <source>Tracked insertions</source>
        <translation>درج‌های ردگیری‌شده</translation>
    </message>
    <message>
        <source>Tracked deletions</source>
        <translation>حذف‌های ردگیری‌شده</translation>
    </message>
    <message>
        <source>Comments</source>
        <translation>نظرها</translation>
    </message>
    <message>
        <source>Other tracked changes</source>
        <translation>دیگر تغییرهای ردگیری‌شده</translation>
    </message>
    <message>
        <source>Its page %1 is damaged, or too large to be opened.</source>
        <translation>صفحهٔ %1 آن آسیب دیده یا برای باز شدن بیش از حد بزرگ است.</translation>
    </message>
    <message>
        <source>It cannot be opened as a PNG, JPEG, TIFF or PDF file. TIFF needs the package qt6-image-formats-plugins.</source>
        <translation>به‌عنوان فایل PNG، JPEG، TIFF یا PDF باز نمی‌شود. TIFF به بستهٔ qt6-image-formats-plugins نیاز دارد.</translation>
    </message>
    <message>
        <source>It has no page %1.</source>
        <translation>صفحهٔ %1 ندارد.</translation>
    </message>
    <message>
        <source>Recognising text needs the program Tesseract, which cannot be started. Install the packages tesseract-ocr, tesseract-ocr-deu and tesseract-ocr-fas.</source>
        <translation>بازشناسی متن به برنامهٔ Tesseract نیاز دارد که اجرا نمی‌شود. بسته‌های tesseract-ocr، tesseract-ocr-deu و tesseract-ocr-fas را نصب کنید.</translation>
    </message>
    <message>
        <source>Tesseract failed: %1</source>
        <translation>اجرای Tesseract ناموفق بود: %1</translation>
    </message>
    <message>
        <source>Tesseract lacks the language &quot;%1&quot;. Install the package tesseract-ocr-%1, or choose another language.</source>
        <translation>‏Tesseract زبان «%1» را ندارد. بستهٔ tesseract-ocr-%1 را نصب کنید یا زبان دیگری انتخاب کنید.</translation>
    </message>
    <message>
        <source>The wording of a program or a form would be learnt as a person&apos;s habits.</source>
        <translation>عبارت‌های یک برنامه یا فرم به‌عنوان عادت‌های یک شخص آموخته می‌شد.</translation>
    </message>
    <message>
        <source>These texts come from an address that programs send from: %1.</source>
        <translation>این متن‌ها از نشانی‌ای آمده‌اند که برنامه‌ها از آن پیام می‌فرستند: %1.</translation>
    </message>
    <message>
        <source>Withdraw the texts of automated senders.</source>
        <translation>متن‌های فرستندگان خودکار را کنار بگذارید.</translation>
    </message>
    <message>
        <source>These texts look like bulk mail or automatic notices: %1.</source>
        <translation>این متن‌ها به ایمیل انبوه یا اعلان خودکار می‌مانند: %1.</translation>
    </message>
    <message>
        <source>Read them, and withdraw them unless their writer typed them. If only a footer was added, exclude that instead.</source>
        <translation>آن‌ها را بخوانید و کنار بگذارید، مگر آنکه نویسنده خودش تایپشان کرده باشد. اگر تنها پانویسی افزوده شده است، به‌جای آن همان را مستثنا کنید.</translation>
    </message>
    <message>
        <source>These short texts repeat another by the same writer, with the same date or with none: %1.</source>
        <translation>این متن‌های کوتاه تکرار متن دیگری از همان نویسنده‌اند، با همان تاریخ یا بی‌تاریخ: %1.</translation>
    </message>
    <message>
        <source>A message that is in the case twice counts twice in word counts and in training.</source>
        <translation>پیامی که دو بار در پرونده باشد، در شمارش واژه‌ها و در آموزش دو بار به حساب می‌آید.</translation>
    </message>
    <message>
        <source>Withdraw the repeats. The first of each stays.</source>
        <translation>تکرارها را کنار بگذارید. نخستین نسخهٔ هر کدام می‌ماند.</translation>
    </message>
    <message>
        <source>In %1, %2 of %3 words are left (%4).</source>
        <translation>در %1، %2 واژه از %3 واژه مانده است (%4).</translation>
    </message>
    <message>
        <source>If the writer&apos;s own words were taken for a quotation or a notice, evidence is lost.</source>
        <translation>اگر نوشتهٔ خود نویسنده نقل‌قول یا اعلان پنداشته شده باشد، شواهد از دست می‌رود.</translation>
    </message>
    <message>
        <source>Read the excluded passages, and analyse again those that the writer typed.</source>
        <translation>بخش‌های مستثناشده را بخوانید و آن‌هایی را که نویسنده تایپ کرده است به تحلیل برگردانید.</translation>
    </message>
    <message>
        <source>More than half of a questioned text is excluded: %1.</source>
        <translation>بیش از نیمی از یک متن مورد تردید مستثنا شده است: %1.</translation>
    </message>
    <message>
        <source>More than half of a known or reference text is excluded: %1.</source>
        <translation>بیش از نیمی از یک متن معلوم یا مرجع مستثنا شده است: %1.</translation>
    </message>
    <message>
        <source>(%1)</source>
        <translation>(%1)</translation>
    </message>
    <message>
        <source>By their names or addresses, these writers may be one person: %1.</source>
        <translation>بر پایهٔ نام یا نشانی، این نویسندگان ممکن است یک نفر باشند: %1.</translation>
    </message>
    <message>
        <source>One person under two names is weighed against themselves, and counts as two writers.</source>
        <translation>یک نفر با دو نام در برابر خودش سنجیده می‌شود و دو نویسنده به حساب می‌آید.</translation>
    </message>
    <message>
        <source>Find out whether they are one person. If so, merge them by giving them one name and one role.</source>
        <translation>روشن کنید که آیا یک نفرند. اگر چنین است، با دادن یک نام و یک نقش ادغامشان کنید.</translation>
    </message>
    <message>
        <source>It has the same Message-ID as the document &quot;%1&quot;, but differs in: %2. Both are kept, as either may have been altered.</source>
        <translation>همان Message-ID سند «%1» را دارد، اما در این موارد متفاوت است: %2. هر دو نگه داشته می‌شوند، چون هر کدام ممکن است دست‌کاری شده باشد.</translation>
    </message>
    <message>
        <source>The document &quot;%1&quot; is not a draft of recognised text.</source>
        <translation>سند «%1» پیش‌نویس متن بازشناسی‌شده نیست.</translation>
    </message>
    <message>
        <source>It is missing, unreadable or not a file.</source>
        <translation>موجود نیست، خوانده نمی‌شود یا فایل نیست.</translation>
    </message>
    <message>
        <source>Recognising text</source>
        <translation>در حال بازشناسی متن</translation>
    </message>
    <message>
        <source>No text was recognised in it. Type its text, and import the two together as a transcription.</source>
        <translation>متنی در آن بازشناسی نشد. متنش را تایپ کنید و هر دو را با هم به‌عنوان رونویس وارد کنید.</translation>
    </message>
    <message>
        <source>%1, page %2</source>
        <translation>‏%1، صفحهٔ %2</translation>
    </message>
    <message>
        <source>No text was recognised on it.</source>
        <translation>متنی در آن بازشناسی نشد.</translation>
    </message>
    <message>
        <source>A draft is confirmed in the name of whoever compared it with the picture.</source>
        <translation>پیش‌نویس به نام کسی تأیید می‌شود که آن را با تصویر مقایسه کرده است.</translation>
    </message>
    <message>
        <source>The corrected text is empty.</source>
        <translation>متن اصلاح‌شده خالی است.</translation>
    </message>
    <message>
        <source>Confirm %1</source>
        <translation>تأیید %1</translation>
    </message>
    <message>
        <source>The document &quot;%1&quot; is a draft of recognised text, whose errors would look like spelling habits. Compare it with its picture and confirm it first.</source>
        <translation>سند «%1» پیش‌نویس متن بازشناسی‌شده است و خطاهایش عادت املایی به نظر می‌رسد. نخست آن را با تصویرش مقایسه و تأیید کنید.</translation>
    </message>
    <message>
        <source>That reason is kept for drafts of recognised text. Choose another.</source>
        <translation>این دلیل ویژهٔ پیش‌نویس‌های متن بازشناسی‌شده است. دلیل دیگری انتخاب کنید.</translation>
    </message>
    <message>
        <source>A draft of recognised text cannot be cut or joined. Confirm it first.</source>
        <translation>پیش‌نویس متن بازشناسی‌شده را نمی‌توان برید یا به هم پیوست. نخست آن را تأیید کنید.</translation>
    </message>
    <message>
        <source>Apply all safe remedies</source>
        <translation>اعمال همهٔ چاره‌های بی‌خطر</translation>
    </message>
    <message>
        <source>Ductus found no metadata. It shows the headers of mail in EML, EMLX, mbox and PST files, and the properties of DOCX, ODT and PDF files.</source>
        <translation>‏Ductus فراداده‌ای نیافت. سرآیندهای ایمیل در فایل‌های EML، EMLX، mbox و PST و مشخصات فایل‌های DOCX، ODT و PDF نمایش داده می‌شوند.</translation>
    </message>
    <message>
        <source>The joined document would be longer than the limit of %L1 characters. Join fewer documents.</source>
        <translation>سند پیوسته از حد مجازِ %L1 نویسه بلندتر می‌شد. سندهای کمتری را به هم بپیوندید.</translation>
    </message>
    <message>
        <source>text</source>
        <translation>متن</translation>
    </message>
    <message>
        <source>sender</source>
        <translation>فرستنده</translation>
    </message>
    <message>
        <source>date</source>
        <translation>تاریخ</translation>
    </message>
    <message>
        <source>subject</source>
        <translation>موضوع</translation>
    </message>
    <message>
        <source>recipients</source>
        <translation>گیرندگان</translation>
    </message>
    <message>
        <source>%1, the role of document &quot;%2&quot;</source>
        <translation>‏%1، نقش سند «%2»</translation>
    </message>
    <message>
        <source>A different message has the same Message-ID, so this one is kept with no role. Compare the two before you rely on either.</source>
        <translation>پیام متفاوتی همین Message-ID را دارد، پس این یکی بدون نقش نگه داشته می‌شود. پیش از تکیه بر هر کدام، آن دو را مقایسه کنید.</translation>
    </message>
    <message>
        <source>An earlier version, Ductus %1, imported it, and this version reads it differently.</source>
        <translation>نسخه‌ای قدیمی‌تر، Ductus %1، آن را وارد کرده است و این نسخه آن را به‌گونه‌ای دیگر می‌خواند.</translation>
    </message>
    <message>
        <source>A later version, Ductus %1, imported it, and this version reads it differently.</source>
        <translation>نسخه‌ای جدیدتر، Ductus %1، آن را وارد کرده است و این نسخه آن را به‌گونه‌ای دیگر می‌خواند.</translation>
    </message>
    <message>
        <source>Its bytes and its documents match their hashes. Import it into a new case to compare the two readings. %1</source>
        <translation>بایت‌ها و سندهای آن با درهم‌هایشان می‌خوانند. برای مقایسهٔ دو خوانش، آن را در پرونده‌ای تازه وارد کنید. %1</translation>
    </message>
    <message>
        <source>It is a draft that is never analysed, and recognition differs between versions of Tesseract.</source>
        <translation>پیش‌نویسی است که هرگز تحلیل نمی‌شود، و بازشناسی در نسخه‌های مختلف Tesseract فرق دارد.</translation>
    </message>
    <message>
        <source>Differences: %1. One of them: %2: %3</source>
        <translation>تفاوت‌ها: %1. یکی از آن‌ها: %2: %3</translation>
    </message>
    <message>
        <source>It was recognised in a scan and confirmed by a person. Compare it with its exhibit by eye.</source>
        <translation>از روی اسکن بازشناسی شده و شخصی آن را تأیید کرده است. آن را با چشم با مدرکش مقایسه کنید.</translation>
    </message>
    <message>
        <source>Waiting for another program</source>
        <translation>در انتظار برنامه‌ای دیگر</translation>
    </message>
    <message>
        <source>These are the first %L1 of %L2. To see the headers of one mail, select it under Documents.</source>
        <translation>این‌ها %L1 مورد نخست از %L2 موردند. برای دیدن سرآیندهای یک ایمیل، آن را در «سندها» انتخاب کنید.</translation>
    </message>
    <message>
        <source>Metadata</source>
        <translation>فراداده</translation>
    </message>
    <message>
        <source>This is what the original file says about itself. Whoever had the file could have changed it.</source>
        <translation>این چیزی است که فایل اصلی دربارهٔ خودش می‌گوید. هر کس فایل را داشته، می‌توانسته آن را تغییر دهد.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>بستن</translation>
    </message>
    <message>
        <source>It was taken to begin with its year, like all in this chat. If that is wrong, choose the date order (--dates).</source>
        <translation>فرض شد که مانند همهٔ تاریخ‌های این گفت‌وگو با سال آغاز می‌شود. اگر نادرست است، ترتیب تاریخ را انتخاب کنید (‎--dates).</translation>
    </message>
    <message>
        <source>It is no date, or its year cannot be right, so its message has none.</source>
        <translation>تاریخ نیست یا سالش نمی‌تواند درست باشد، پس پیامش بی‌تاریخ می‌ماند.</translation>
    </message>
    <message>
        <source>Probably written by WhatsApp</source>
        <translation>احتمالاً نوشتهٔ WhatsApp</translation>
    </message>
    <message>
        <source>It names no sender, and was taken for a notice of the chat program.</source>
        <translation>فرستنده‌ای را نام نمی‌برد و اعلان برنامهٔ گفت‌وگو به شمار آمد.</translation>
    </message>
    <message>
        <source>Probably written by the chat program</source>
        <translation>احتمالاً نوشتهٔ برنامهٔ گفت‌وگو</translation>
    </message>
    <message>
        <source>It begins with a mail&apos;s headers, but who wrote which part is not certain. Import the original mail (.eml or mbox), or a table with the columns sender, date and text.</source>
        <translation>با سرآیندهای ایمیل آغاز می‌شود، اما معلوم نیست هر بخش را چه کسی نوشته است. ایمیل اصلی (‎.eml یا mbox) یا جدولی با ستون‌های sender، date و text را وارد کنید.</translation>
    </message>
    <message>
        <source>It holds a mail&apos;s headers, but no text.</source>
        <translation>سرآیندهای ایمیل را دارد، اما متنی ندارد.</translation>
    </message>
    <message>
        <source>Verbal scale: %1.</source>
        <translation>مقیاس کلامی: %1.</translation>
    </message>
    <message>
        <source>Word all ratios as standard or cautious; if empty, as each model was trained.</source>
        <translation>همهٔ نسبت‌ها با مقیاس standard یا cautious بیان شوند؛ اگر خالی باشد، همان‌گونه که هر مدل آموزش دیده است.</translation>
    </message>
    <message>
        <source>It looks like a chat, so all of it is excluded. Bring back one person&apos;s words with &quot;ductus include&quot;, or undo and confirm a text that holds only those.</source>
        <translation>متن شبیه گفت‌وگوست، پس همهٔ آن مستثنا شده است. واژه‌های یک نفر را با «ductus include» بازگردانید، یا این کار را واگردانید و متنی را تأیید کنید که تنها همان‌ها را دارد.</translation>
    </message>
    <message>
        <source>State that one person wrote all of each text, even if it looks like a chat.</source>
        <translation>اعلام کنید که همهٔ هر متن را یک نفر نوشته است، حتی اگر شبیه گفت‌وگو باشد.</translation>
    </message>
    <message>
        <source>The users&apos; names cannot be read from it: it is damaged, or too large.</source>
        <translation>نام کاربران را نمی‌توان از آن خواند: آسیب دیده یا بیش از اندازه بزرگ است.</translation>
    </message>
    <message>
        <source>the sender &quot;%1&quot;</source>
        <translation>فرستندهٔ «%1»</translation>
    </message>
    <message>
        <source>It may be one contact&apos;s name, or another contact may have typed the words after the colon. Its messages were given a sender of their own. Check the name on the phone.</source>
        <translation>شاید نام یک مخاطب باشد، یا شاید مخاطب دیگری واژه‌های پس از دونقطه را نوشته باشد. به پیام‌های آن فرستنده‌ای جداگانه داده شد. نام را در گوشی بررسی کنید.</translation>
    </message>
    <message>
        <source>It has more than the limit of %L1 parts.</source>
        <translation>بیش از حد مجاز %L1 بخش دارد.</translation>
    </message>
    <message>
        <source>It is RTF that was saved again as Unicode text. Import the original file.</source>
        <translation>این RTF دوباره به صورت متن یونیکد ذخیره شده است. فایل اصلی را وارد کنید.</translation>
    </message>
    <message>
        <source>It looks like a conversation, with %1 turns such as &quot;%2&quot;, but who wrote which line is not certain. Import the program&apos;s own export, or a table with the columns sender, date and text. If one person wrote it all, say so (--one-writer), or give it the genre fiction, drama or diary if it is one.</source>
        <translation>شبیه گفت‌وگوست، با %1 نوبت مانند «%2»، اما روشن نیست هر سطر را چه کسی نوشته است. خروجی خود برنامه یا جدولی با ستون‌های sender، date و text را وارد کنید. اگر همه را یک نفر نوشته است، آن را اعلام کنید (--one-writer)، یا اگر چنین است، ژانر fiction، drama یا diary را به آن بدهید.</translation>
    </message>
    <message>
        <source>Messages with no typed words, such as pictures, calls and the chat program&apos;s own notices: %1.</source>
        <translation>پیام‌های بدون واژهٔ تایپ‌شده، مانند تصویرها، تماس‌ها و اعلان‌های خود برنامهٔ گفت‌وگو: %1.</translation>
    </message>
    <message>
        <source>Bulk mail, according to its headers</source>
        <translation>نامهٔ انبوه، بر پایهٔ سرایندهای آن</translation>
    </message>
    <message>
        <source>These messages share their Message-ID with a different message: %1.</source>
        <translation>Message-ID این پیام‌ها با پیام دیگری یکی است: %1.</translation>
    </message>
    <message>
        <source>One version may have been altered, and would then hold another person&apos;s words.</source>
        <translation>شاید یکی از نسخه‌ها دست‌کاری شده باشد و در آن صورت واژه‌های شخص دیگری را دارد.</translation>
    </message>
    <message>
        <source>Compare the versions and their headers, and withdraw any that is not genuine.</source>
        <translation>نسخه‌ها و سرایندهایشان را مقایسه کنید و هر کدام را که اصیل نیست کنار بگذارید.</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>واردشده</translation>
    </message>
    <message>
        <source>Pseudonym</source>
        <translation>نام مستعار</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>پیام‌ها</translation>
    </message>
    <message>
        <source>With no role</source>
        <translation>بدون نقش</translation>
    </message>
    <message>
        <source>Hash</source>
        <translation>درهم</translation>
    </message>
    <message>
        <source>primary, loaded</source>
        <translation>اصلی، بارگذاری‌شده</translation>
    </message>
    <message>
        <source>loaded</source>
        <translation>بارگذاری‌شده</translation>
    </message>
    <message>
        <source>%1 elsewhere</source>
        <translation>‏%1 در جای دیگر</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>وضعیت</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1٪</translation>
    </message>
    <message>
        <source>A chat, which several people may have written</source>
        <translation>گفت‌وگویی که شاید چند نفر آن را نوشته باشند</translation>
    </message>
    <message>
        <source>One of %1; if empty, as the material suggests.</source>
        <translation>یکی از %1؛ اگر خالی باشد، بر پایهٔ مواد پرونده.</translation>
    </message>
    <message>
        <source>Question: %1</source>
        <translation>پرسش: %1</translation>
    </message>
    <message>
        <source>Question, as the material suggests: %1</source>
        <translation>پرسش، بر پایهٔ مواد پرونده: %1</translation>
    </message>
    <message>
        <source>Take the case as it stood at the log entry with this hash, such as a report states.</source>
        <translation>در نظر گرفتن پرونده چنان‌که در مدخل دارای این درهم بود، مانند درهمی که گزارش می‌آورد.</translation>
    </message>
    <message>
        <source>--hit needs --find.</source>
        <translation>گزینهٔ ‎--hit به ‎--find نیاز دارد.</translation>
    </message>
    <message>
        <source>Give --find, or --start and --end, not both.</source>
        <translation>یا ‎--find را بدهید یا ‎--start و ‎--end را، نه هر دو.</translation>
    </message>
    <message>
        <source>The document &quot;%1&quot; has no &quot;%2&quot;.</source>
        <translation>سند «%1» «%2» ندارد.</translation>
    </message>
    <message>
        <source>Done. Places: %L1.</source>
        <translation>انجام شد. جاها: %L1.</translation>
    </message>
    <message>
        <source>Where the span starts, in code points from 0.</source>
        <translation>آغاز پاره، به نقطه‌کد از 0.</translation>
    </message>
    <message>
        <source>Where it ends.</source>
        <translation>پایان آن.</translation>
    </message>
    <message>
        <source>In place of a span: each hit of this habit in the document.</source>
        <translation>به‌جای پاره: هر مورد این عادت در سند.</translation>
    </message>
    <message>
        <source>Only the Nth of those hits, counting the struck ones too.</source>
        <translation>تنها مورد Nام از آن‌ها، با احتساب خط‌خورده‌ها.</translation>
    </message>
    <message>
        <source>Tag a span with a category of your own.</source>
        <translation>برچسب زدن به یک پاره با دسته‌ای از خودتان.</translation>
    </message>
    <message>
        <source>The category.</source>
        <translation>دسته.</translation>
    </message>
    <message>
        <source>A remark for the report.</source>
        <translation>توضیحی برای گزارش.</translation>
    </message>
    <message>
        <source>Remove the tags there.</source>
        <translation>حذف برچسب‌های آنجا.</translation>
    </message>
    <message>
        <source>Strike a false hit, so that no count includes it.</source>
        <translation>خط زدن مورد نادرست تا در هیچ شمارشی نیاید.</translation>
    </message>
    <message>
        <source>Why it is false, for the report.</source>
        <translation>دلیل نادرستی آن، برای گزارش.</translation>
    </message>
    <message>
        <source>Take the strike back.</source>
        <translation>پس گرفتن خط‌زدگی.</translation>
    </message>
    <message>
        <source>List what was tagged and struck by hand.</source>
        <translation>فهرست آنچه دستی برچسب یا خط خورده است.</translation>
    </message>
    <message>
        <source>One of categories (the default), tags and strikes.</source>
        <translation>یکی از categories (پیش‌فرض)، tags و strikes.</translation>
    </message>
    <message>
        <source>These are the first %L1 of %L2 sets. Ask for more with --top.</source>
        <translation>این‌ها %L1 مجموعهٔ نخست از %L2 هستند. با ‎--top بیشتر بخواهید.</translation>
    </message>
    <message>
        <source>Either find and adopt sets, or add and remove your own.</source>
        <translation>یا مجموعه‌ها را بیابید و بپذیرید، یا مجموعه‌های خود را بیفزایید و حذف کنید.</translation>
    </message>
    <message>
        <source>The options --in, --kind, --top and -o need --find.</source>
        <translation>گزینه‌های ‎--in، ‎--kind، ‎--top و ‎-o به ‎--find نیاز دارند.</translation>
    </message>
    <message>
        <source>List or find variant sets, or add one such as: u you.</source>
        <translation>فهرست کردن یا یافتن مجموعه‌های صورت‌ها، یا افزودن یکی مانند: u you.</translation>
    </message>
    <message>
        <source>Propose sets, with each writer&apos;s choices.</source>
        <translation>پیشنهاد مجموعه‌ها، با گزینش‌های هر نویسنده.</translation>
    </message>
    <message>
        <source>Where to find them; by default the questioned and known texts.</source>
        <translation>جای جست‌وجو؛ به‌طور پیش‌فرض متن‌های مورد تردید و معلوم.</translation>
    </message>
    <message>
        <source>Only one kind: %1.</source>
        <translation>تنها یک نوع: %1.</translation>
    </message>
    <message>
        <source>How many sets; by default 25.</source>
        <translation>شمار مجموعه‌ها؛ به‌طور پیش‌فرض 25.</translation>
    </message>
    <message>
        <source>Make this found set one of the case&apos;s.</source>
        <translation>افزودن این مجموعهٔ یافته به مجموعه‌های پرونده.</translation>
    </message>
    <message>
        <source>timeline</source>
        <translation>خط زمانی</translation>
    </message>
    <message>
        <source>No message matches. A message is a document with a sender or a time of day, and &quot;ductus list CASE conversations&quot; names the conversations.</source>
        <translation>هیچ پیامی نمی‌خواند. پیام سندی است که فرستنده یا ساعت دارد، و «ductus list CASE conversations» گفت‌وگوها را نام می‌برد.</translation>
    </message>
    <message>
        <source>List the documents, authors, senders, conversations, exhibits, models, findings or log.</source>
        <translation>فهرست سندها، نویسندگان، فرستندگان، گفت‌وگوها، مدارک، مدل‌ها، یافته‌ها یا دفتر رویدادها.</translation>
    </message>
    <message>
        <source>Print messages in the order of their times.</source>
        <translation>چاپ پیام‌ها به ترتیب زمان.</translation>
    </message>
    <message>
        <source>Shown are %L1 of %L2 rows; --top gives more.</source>
        <translation>%L1 ردیف از %L2 نشان داده شده است؛ ‎--top بیشتر می‌دهد.</translation>
    </message>
    <message>
        <source>The contrast has no row number %1.</source>
        <translation>مقابله ردیف شمارهٔ %1 ندارد.</translation>
    </message>
    <message>
        <source>A note belongs to a pin, so it needs --pin.</source>
        <translation>یادداشت به سنجاق تعلق دارد، پس به ‎--pin نیاز دارد.</translation>
    </message>
    <message>
        <source>Pinned: %1.</source>
        <translation>سنجاق شد: %1.</translation>
    </message>
    <message>
        <source>This contrast will be in the report.</source>
        <translation>این مقابله در گزارش خواهد آمد.</translation>
    </message>
    <message>
        <source>The report has no contrast number %1.</source>
        <translation>گزارش مقابلهٔ شمارهٔ %1 ندارد.</translation>
    </message>
    <message>
        <source>Contrast</source>
        <translation>مقابله</translation>
    </message>
    <message>
        <source>Set the questioned writing beside several people, habit by habit.</source>
        <translation>گذاشتن نوشته‌های مورد تردید در کنار چند نفر، عادت به عادت.</translation>
    </message>
    <message>
        <source>Only the questioned texts from this date or time on.</source>
        <translation>تنها متن‌های مورد تردید از این تاریخ یا ساعت به بعد.</translation>
    </message>
    <message>
        <source>Only the questioned texts up to this date or time.</source>
        <translation>تنها متن‌های مورد تردید تا این تاریخ یا ساعت.</translation>
    </message>
    <message>
        <source>The people&apos;s texts; by default those of every candidate.</source>
        <translation>متن‌های افراد؛ به‌طور پیش‌فرض از همهٔ نامزدها.</translation>
    </message>
    <message>
        <source>How many rows; by default 30, and all in a file.</source>
        <translation>شمار ردیف‌ها؛ به‌طور پیش‌فرض 30، و در فایل همه.</translation>
    </message>
    <message>
        <source>Give the concordance of this row instead.</source>
        <translation>دادن بافت‌نمای این ردیف به‌جای آن.</translation>
    </message>
    <message>
        <source>Pin this row for the report.</source>
        <translation>سنجاق کردن این ردیف برای گزارش.</translation>
    </message>
    <message>
        <source>What the report says about the pinned row.</source>
        <translation>آنچه گزارش دربارهٔ ردیف سنجاق‌شده می‌گوید.</translation>
    </message>
    <message>
        <source>Put this contrast into the report.</source>
        <translation>آوردن این مقابله در گزارش.</translation>
    </message>
    <message>
        <source>List the contrasts that go into the report.</source>
        <translation>فهرست مقابله‌هایی که در گزارش می‌آیند.</translation>
    </message>
    <message>
        <source>Redone: %1</source>
        <translation>دوباره انجام شد: %1</translation>
    </message>
    <message>
        <source>Say what to record: --reference, --note or --reviewed.</source>
        <translation>بگویید چه ثبت شود: ‎--reference، ‎--note یا ‎--reviewed.</translation>
    </message>
    <message>
        <source>Documents annotated: %1</source>
        <translation>سندهای یادداشت‌گذاری‌شده: %1</translation>
    </message>
    <message>
        <source>Redo the edit that was undone last.</source>
        <translation>انجام دوبارهٔ آخرین ویرایش واگردشده.</translation>
    </message>
    <message>
        <source>Give the selected documents an exhibit reference, a note or the reviewed mark.</source>
        <translation>دادن شناسهٔ مدرک، یادداشت یا علامت بازبینی به سندهای انتخاب‌شده.</translation>
    </message>
    <message>
        <source>Your own exhibit reference, which the report shows.</source>
        <translation>شناسهٔ مدرک خودتان، که گزارش نشانش می‌دهد.</translation>
    </message>
    <message>
        <source>Your note. An empty one removes it.</source>
        <translation>یادداشت شما. مقدار خالی آن را حذف می‌کند.</translation>
    </message>
    <message>
        <source>Whether you have reviewed them.</source>
        <translation>اینکه آن‌ها را بازبینی کرده‌اید یا نه.</translation>
    </message>
    <message>
        <source>--sort takes up to three of source, hit, L1 to L5, R1 to R5, before and after, divided by commas, not &quot;%1&quot;.</source>
        <translation>گزینهٔ ‎--sort تا سه مورد از source، hit، L1 تا L5، R1 تا R5، before و after را جداشده با ویرگول می‌پذیرد، نه «%1».</translation>
    </message>
    <message>
        <source>The documents; by default all but the unassigned ones.</source>
        <translation>سندها؛ به‌طور پیش‌فرض همه جز سندهای بدون نقش.</translation>
    </message>
    <message>
        <source>Up to three of source (the default), hit, L1 to L5, R1 to R5, before and after, such as R1,L1.</source>
        <translation>تا سه مورد از source (پیش‌فرض)، hit، L1 تا L5، R1 تا R5، before و after، مانند R1,L1.</translation>
    </message>
    <message>
        <source>Weigh whether an account changed hands, and when.</source>
        <translation>سنجیدن اینکه آیا حسابی دست‌به‌دست شده است، و کی.</translation>
    </message>
    <message>
        <source>The account&apos;s owner.</source>
        <translation>صاحب حساب.</translation>
    </message>
    <message>
        <source>The person who may have taken it over.</source>
        <translation>کسی که شاید آن را در دست گرفته باشد.</translation>
    </message>
    <message>
        <source>The document; by default all the questioned ones.</source>
        <translation>سند؛ به‌طور پیش‌فرض همهٔ سندهای مورد تردید.</translation>
    </message>
    <message>
        <source>A word, mark or phrase, a regular expression between slashes, or a name such as &quot;space before a comma&quot;.</source>
        <translation>واژه، نشانه یا عبارت، عبارت باقاعده میان دو خط مورب، یا نامی مانند «space before a comma».</translation>
    </message>
    <message>
        <source>Pin a habit for the report.</source>
        <translation>سنجاق کردن یک عادت برای گزارش.</translation>
    </message>
    <message>
        <source>How many items; by default %1, or all with -o.</source>
        <translation>شمار مدخل‌ها؛ به‌طور پیش‌فرض %1، یا با ‎-o همه.</translation>
    </message>
    <message>
        <source>List words or n-grams with their frequency and range.</source>
        <translation>فهرست واژه‌ها یا n-گرام‌ها با بسامد و گسترهٔ آن‌ها.</translation>
    </message>
    <message>
        <source>Words in a row, from 1 (the default) to %1.</source>
        <translation>واژه‌های پیاپی، از 1 (پیش‌فرض) تا %1.</translation>
    </message>
    <message>
        <source>List marks too, and let n-grams hold them.</source>
        <translation>فهرست کردن نشانه‌ها نیز، و پذیرفتن آن‌ها در n-گرام‌ها.</translation>
    </message>
    <message>
        <source>Only the items that hold these words.</source>
        <translation>تنها مدخل‌هایی که این واژه‌ها را دارند.</translation>
    </message>
    <message>
        <source>One of frequency (the default), documents, writers and alphabet.</source>
        <translation>یکی از frequency (پیش‌فرض)، documents، writers و alphabet.</translation>
    </message>
    <message>
        <source>List the words that occur near a word, phrase or pattern.</source>
        <translation>فهرست واژه‌هایی که نزدیک یک واژه، عبارت یا الگو می‌آیند.</translation>
    </message>
    <message>
        <source>Words before a hit; by default %1.</source>
        <translation>واژه‌های پیش از هر مورد؛ به‌طور پیش‌فرض %1.</translation>
    </message>
    <message>
        <source>Words after a hit; by default %1.</source>
        <translation>واژه‌های پس از هر مورد؛ به‌طور پیش‌فرض %1.</translation>
    </message>
    <message>
        <source>Rank by log-likelihood (the default), mi, log-dice or frequency.</source>
        <translation>رتبه‌بندی بر پایهٔ log-likelihood (پیش‌فرض)، mi، log-dice یا frequency.</translation>
    </message>
    <message>
        <source>Give the lines of this collocate in place of the list.</source>
        <translation>دادن سطرهای این هم‌آیند به‌جای فهرست.</translation>
    </message>
    <message>
        <source>Show how evenly a word, phrase or pattern is spread.</source>
        <translation>نمایش یکنواختی پراکندگی یک واژه، عبارت یا الگو.</translation>
    </message>
    <message>
        <source>A bar code for each writer (the default) or document.</source>
        <translation>یک بارکد برای هر writer (پیش‌فرض) یا document.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is set aside. Reports disclose it, but do not rest on it.</source>
        <translation>«%1» کنار گذاشته شد. گزارش‌ها آن را اعلام می‌کنند اما بر آن تکیه ندارند.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is back. It is the primary model.</source>
        <translation>«%1» بازگشت و مدل اصلی است.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is back. The primary model is unchanged.</source>
        <translation>«%1» بازگشت. مدل اصلی تغییری نکرده است.</translation>
    </message>
    <message>
        <source>Set a model aside, so that reports disclose it but do not rest on it.</source>
        <translation>کنار گذاشتن مدل تا گزارش‌ها آن را اعلام کنند اما بر آن تکیه نکنند.</translation>
    </message>
    <message>
        <source>Use a model again that was set aside.</source>
        <translation>به‌کارگیری دوبارهٔ مدل کنارگذاشته.</translation>
    </message>
    <message>
        <source>Replace the case&apos;s people, addresses and paths.</source>
        <translation>جایگزینی افراد، نشانی‌ها و مسیرهای پرونده.</translation>
    </message>
    <message>
        <source>Manifest</source>
        <translation>سیاههٔ مدارک</translation>
    </message>
    <message>
        <source>The words that would remain cannot be listed. %1</source>
        <translation>واژه‌هایی را که می‌مانند نمی‌توان فهرست کرد. %1</translation>
    </message>
    <message>
        <source>These capitalised words remain in the report. To hide one, add it with report-form --hide.</source>
        <translation>این واژه‌های دارای حرف بزرگ در گزارش می‌مانند. برای پنهان کردن هر یک، آن را با report-form --hide بیفزایید.</translation>
    </message>
    <message>
        <source>The manifest of these %1 exhibits has the hash %2, not the one given. For a report of fewer exhibits use --first, and for one with pseudonyms, --pseudonyms.</source>
        <translation>درهم سیاههٔ این %1 مدرک %2 است، نه درهم داده‌شده. برای گزارشی با مدارک کمتر ‎--first و برای گزارشی با نام مستعار ‎--pseudonyms را به کار ببرید.</translation>
    </message>
    <message>
        <source>The file to create: .pdf, .docx, .html, .json, .zip (each table as CSV) or .csv.</source>
        <translation>فایلی که ساخته می‌شود: ‎.pdf، ‎.docx، ‎.html، ‎.json، ‎.zip (هر جدول یک CSV) یا ‎.csv.</translation>
    </message>
    <message>
        <source>Write the report as PDF, DOCX or HTML, or its tables as CSV or JSON.</source>
        <translation>نوشتن گزارش به‌صورت PDF، DOCX یا HTML، یا جدول‌هایش به‌صورت CSV یا JSON.</translation>
    </message>
    <message>
        <source>Compute the manifest of exhibits that a report refers to, and its hash.</source>
        <translation>محاسبهٔ سیاههٔ مدارکی که گزارش به آن ارجاع می‌دهد، و درهم آن.</translation>
    </message>
    <message>
        <source>Fail unless it has this hash.</source>
        <translation>پایان با خطا، مگر این درهم را داشته باشد.</translation>
    </message>
    <message>
        <source>The report&apos;s number of exhibits, if more were imported since.</source>
        <translation>شمار مدارک گزارش، اگر پس از آن مدارک دیگری وارد شده است.</translation>
    </message>
    <message>
        <source>Leave the file names out, as a report with pseudonyms does.</source>
        <translation>نیاوردن نام فایل‌ها، مانند گزارش با نام‌های مستعار.</translation>
    </message>
    <message>
        <source>A new CSV file to write it to.</source>
        <translation>فایل CSV تازه‌ای برای نوشتن آن.</translation>
    </message>
    <message>
        <source>Show what each pseudonym stands for, and the capitalised words that remain.</source>
        <translation>نمایش آنچه هر نام مستعار به جایش نشسته، و واژه‌های مانده با حرف بزرگ.</translation>
    </message>
    <message>
        <source>Try this name as hidden too, without storing it.</source>
        <translation>پنهان کردن آزمایشی این نام نیز، بدون ذخیرهٔ آن.</translation>
    </message>
    <message>
        <source>--section takes TITLE=TEXT, not &quot;%1&quot;.</source>
        <translation>گزینهٔ ‎--section مقدار TITLE=TEXT می‌پذیرد، نه «%1».</translation>
    </message>
    <message>
        <source>Each --move needs one --after.</source>
        <translation>هر ‎--move به یک ‎--after نیاز دارد.</translation>
    </message>
    <message>
        <source>Add a section of your own, or replace the one with that title.</source>
        <translation>افزودن بخشی از خودتان، یا جایگزینی بخش دارای آن عنوان.</translation>
    </message>
    <message>
        <source>Remove a section of your own, by its key or title.</source>
        <translation>حذف بخشی از خودتان، با کلید یا عنوان آن.</translation>
    </message>
    <message>
        <source>Leave an optional section out; the report then says so.</source>
        <translation>نیاوردن یک بخش اختیاری؛ گزارش این را اعلام می‌کند.</translation>
    </message>
    <message>
        <source>Put it back.</source>
        <translation>بازگرداندن آن.</translation>
    </message>
    <message>
        <source>An optional section to move.</source>
        <translation>بخشی اختیاری برای جابه‌جایی.</translation>
    </message>
    <message>
        <source>The section that it is to follow, or &quot;summary&quot;.</source>
        <translation>بخشی که باید پس از آن بیاید، یا «summary».</translation>
    </message>
    <message>
        <source>Undo all moves.</source>
        <translation>واگرد همهٔ جابه‌جایی‌ها.</translation>
    </message>
    <message>
        <source>A line of the letterhead; an empty one alone removes the lines.</source>
        <translation>سطری از سربرگ؛ یک سطر خالی به‌تنهایی سطرها را حذف می‌کند.</translation>
    </message>
    <message>
        <source>A PNG or JPEG logo for the letterhead; an empty name removes it.</source>
        <translation>نشان PNG یا JPEG برای سربرگ؛ نام خالی آن را حذف می‌کند.</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>بخش</translation>
    </message>
    <message>
        <source>Appendix</source>
        <translation>پیوست</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>اختیاری</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>نیامده</translation>
    </message>
    <message>
        <source>How to read a form: words (the default), wildcards, characters, pattern or category.</source>
        <translation>شیوهٔ خواندن صورت: words (پیش‌فرض)، wildcards، characters، pattern یا category.</translation>
    </message>
    <message>
        <source>Select by chat or subject.</source>
        <translation>انتخاب بر پایهٔ گفت‌وگو یا موضوع نامه.</translation>
    </message>
    <message>
        <source>Select from this date or time on, such as 2001-05-14 or 2001-05-14T16:39.</source>
        <translation>انتخاب از این تاریخ یا ساعت به بعد، مانند ‎2001-05-14 یا ‎2001-05-14T16:39.</translation>
    </message>
    <message>
        <source>Select up to this date or time, and including it.</source>
        <translation>انتخاب تا این تاریخ یا ساعت، با خود آن.</translation>
    </message>
    <message>
        <source>Select by part of the text, in any letter case.</source>
        <translation>انتخاب بر پایهٔ بخشی از متن، بی‌توجه به بزرگی و کوچکی حروف.</translation>
    </message>
    <message>
        <source>A timeline has from 2 to %L1 messages; %L2 were chosen.</source>
        <translation>خط زمانی از 2 تا %L1 پیام دارد؛ %L2 پیام برگزیده شد.</translation>
    </message>
    <message>
        <source>Authors from outside the list: with only %1 writers, one who is left out is a poor stand-in, and an outsider who writes like a candidate could be named.</source>
        <translation>نویسندگان بیرون از فهرست: با تنها %1 نویسنده، آن که بیرون گذاشته می‌شود جانشین خوبی نیست، و برای فردی بیرونی که مانند یک نامزد می‌نویسد ممکن است نامی اعلام شود.</translation>
    </message>
    <message>
        <source>the text is of a genre on which the method was not tested</source>
        <translation>متن از گونه‌ای است که روش بر آن آزموده نشده است</translation>
    </message>
    <message>
        <source>with the words about its subject hidden the text points another way, so topic may be the cause</source>
        <translation>با پوشاندن واژه‌های موضوعی، متن به سوی دیگری اشاره می‌کند، پس شاید علت موضوع باشد</translation>
    </message>
    <message>
        <source>Earlier rules</source>
        <translation>قاعده‌های پیشین</translation>
    </message>
    <message>
        <source>the model was trained under earlier rules, and so draws no conclusion</source>
        <translation>مدل با قاعده‌های پیشین آموزش دیده است و از این رو نتیجه‌ای نمی‌گیرد</translation>
    </message>
    <message>
        <source>With the words about its subject hidden, the text is most like %1&apos;s writing.</source>
        <translation>با پوشاندن واژه‌های موضوعی، متن بیش از همه به نوشته‌های %1 می‌ماند.</translation>
    </message>
    <message>
        <source>With the words about its subject hidden, the text is still most like %1&apos;s writing.</source>
        <translation>با پوشاندن واژه‌های موضوعی، متن همچنان بیش از همه به نوشته‌های %1 می‌ماند.</translation>
    </message>
    <message>
        <source>With the words about its subject hidden, the text is no more like %1&apos;s writing than other people&apos;s is.</source>
        <translation>با پوشاندن واژه‌های موضوعی، متن بیش از نوشته‌های دیگران به نوشته‌های %1 نمی‌ماند.</translation>
    </message>
    <message>
        <source>The case lacks enough separate texts by each candidate, so the order of the candidates cannot be relied on.</source>
        <translation>پرونده از هر نامزد متن‌های جداگانهٔ کافی ندارد، پس نمی‌توان به ترتیب نامزدها تکیه کرد.</translation>
    </message>
    <message>
        <source>The case lacks writing of the same kind and language by ten or more other people.</source>
        <translation>پرونده نوشته‌هایی هم‌گونه و هم‌زبان از دست‌کم ده فرد دیگر ندارد.</translation>
    </message>
    <message>
        <source>The case lacks writing of this text&apos;s kind and language to compare it with.</source>
        <translation>پرونده نوشته‌ای به گونه و زبان این متن برای مقایسه ندارد.</translation>
    </message>
    <message>
        <source>Those passages were not left out of the analysis, so the order of the candidates cannot be relied on.</source>
        <translation>آن قطعه‌ها از تحلیل مستثنا نشدند، پس نمی‌توان به ترتیب نامزدها تکیه کرد.</translation>
    </message>
    <message>
        <source>The case lacks enough writing by the candidates on other subjects, and by other people on this one, to tell style from subject.</source>
        <translation>پرونده برای جدا کردن سبک از موضوع، نوشتهٔ کافی از نامزدها در موضوع‌های دیگر و از دیگران در این موضوع ندارد.</translation>
    </message>
    <message>
        <source>The other people&apos;s writing in the case is in another language than the candidates&apos;, so it was not used for comparison.</source>
        <translation>نوشته‌های دیگران در پرونده به زبانی جز زبان نامزدهاست، پس در مقایسه به کار نرفت.</translation>
    </message>
    <message>
        <source>The other people&apos;s writing in the case is of another kind than the candidates&apos;, so it was not used for comparison.</source>
        <translation>نوشته‌های دیگران در پرونده از گونه‌ای جز گونهٔ نوشته‌های نامزدهاست، پس در مقایسه به کار نرفت.</translation>
    </message>
    <message>
        <source>In tests, up to %2 of texts by people who are not candidates matched one of the %1 candidates at least this well.</source>
        <translation>در آزمون‌ها، تا %2 از متن‌های کسانی که نامزد نیستند دست‌کم به همین خوبی با یکی از %1 نامزد خواند.</translation>
    </message>
    <message>
        <source>So short a text seldom singles anyone out.</source>
        <translation>متنی به این کوتاهی به‌ندرت کسی را متمایز می‌کند.</translation>
    </message>
    <message>
        <source>someone else, like the one reference writer, wrote it</source>
        <translation>کس دیگری، مانند تنها نویسندهٔ مرجع، آن را نوشته است</translation>
    </message>
    <message>
        <source>another candidate, or someone like the one reference writer, wrote it</source>
        <translation>نامزدی دیگر، یا کسی مانند تنها نویسندهٔ مرجع، آن را نوشته است</translation>
    </message>
    <message>
        <source>With the words about the subject hidden, the evidence is much weaker, so the ratio is held down.</source>
        <translation>با پوشاندن واژه‌های موضوعی، شواهد بسیار ضعیف‌تر است، پس نسبت پایین نگه داشته می‌شود.</translation>
    </message>
    <message>
        <source>With the words about the subject hidden, the evidence does not point the other way.</source>
        <translation>با پوشاندن واژه‌های موضوعی، شواهد به سوی مخالف اشاره نمی‌کند.</translation>
    </message>
    <message>
        <source>No likelihood ratio is given: the messages fit neither “%1 wrote them all” nor “%2 took over”. Someone else may have written some, the account may have changed hands more than once, or the subject may have changed.</source>
        <translation>نسبت درست‌نمایی داده نمی‌شود: پیام‌ها نه با «%1 همه را نوشته است» می‌خوانند و نه با «%2 حساب را در دست گرفته است». شاید کس دیگری برخی را نوشته، حساب بیش از یک بار دست‌به‌دست شده، یا موضوع تغییر کرده باشد.</translation>
    </message>
    <message>
        <source>That is %1 for a change of writer.</source>
        <translation>این یعنی %1 از تغییر نویسنده.</translation>
    </message>
    <message>
        <source>That is %1 for no change of writer.</source>
        <translation>این یعنی %1 از تغییر نکردن نویسنده.</translation>
    </message>
    <message>
        <source>%1 took over</source>
        <translation>‏%1 حساب را در دست گرفته است</translation>
    </message>
    <message>
        <source>%1 wrote all the messages</source>
        <translation>‏%1 همهٔ پیام‌ها را نوشته است</translation>
    </message>
    <message>
        <source>A timeline needs %1 known messages of five words or more by each person, from three or more days or conversations.</source>
        <translation>خط زمانی از هر فرد به %1 پیام معلوم دست‌کم پنج‌واژه‌ای، از دست‌کم سه روز یا گفت‌وگو، نیاز دارد.</translation>
    </message>
    <message>
        <source>The method was tested on sequences made up from %1 known messages by %2 and %3 by %4, from which it had not learnt. It wrongly reported a change of writer in %5 of the sequences that had none. Where there was a change, it placed it to within two messages in %6. The sequences share messages, so these figures are rough, and it may do worse on the messages in question.</source>
        <translation>روش بر رشته‌هایی آزموده شد که از %1 پیام معلوم %2 و %3 پیام %4 ساخته شده بودند و از آن‌ها نیاموخته بود. در %5 از رشته‌های بدون تغییر، به‌نادرست تغییر نویسنده گزارش کرد. آنجا که تغییری بود، در %6 جایش را با خطای حداکثر دو پیام یافت. رشته‌ها پیام مشترک دارند، پس این ارقام تقریبی‌اند و شاید بر پیام‌های مورد تردید بدتر عمل کند.</translation>
    </message>
    <message>
        <source>Tested on runs spliced from %1 held-out messages by %2 and %3 by %4. A change was claimed in %5 of the runs that had none, and found within two messages in %6 of those that had one. The runs overlap, so these shares are rough, and later messages may do worse.</source>
        <translation>آزموده بر رشته‌هایی از %1 پیام نگه‌داشتهٔ %2 و %3 پیام %4. در %5 از رشته‌های بدون تغییر، تغییری ادعا شد و در %6 از رشته‌های دارای تغییر، با خطای حداکثر دو پیام یافته شد. رشته‌ها هم‌پوشانی دارند، پس این سهم‌ها تقریبی‌اند و پیام‌های بعدی شاید نتیجهٔ بدتری بدهند.</translation>
    </message>
    <message>
        <source>The known messages were too few, or too alike, to tell the two people apart reliably.</source>
        <translation>پیام‌های معلوم کمتر یا همانندتر از آن بودند که دو نفر با اطمینان از هم بازشناخته شوند.</translation>
    </message>
    <message>
        <source>More known messages by both people would help.</source>
        <translation>پیام‌های معلوم بیشتر از هر دو نفر کمک می‌کند.</translation>
    </message>
    <message>
        <source>Only two people&apos;s writing stands behind these ratios, so each is kept between 1/%1 and %1. They say nothing about anyone else, whose messages may pass for either person&apos;s.</source>
        <translation>تنها نوشته‌های دو نفر پشتوانهٔ این نسبت‌هاست، پس هر یک میان 1/%1 و %1 نگه داشته می‌شود. دربارهٔ هیچ‌کس دیگر چیزی نمی‌گویند، و پیام‌های او ممکن است از آنِ هر یک از این دو پنداشته شود.</translation>
    </message>
    <message>
        <source>The ratio for the whole run rests on all its messages together, and allows for one change at most. The messages&apos; own ratios must not be multiplied.</source>
        <translation>نسبت کل رشته بر همهٔ پیام‌هایش با هم تکیه دارد و حداکثر یک تغییر را در نظر می‌گیرد. نسبت‌های تک‌تک پیام‌ها را نباید در هم ضرب کرد.</translation>
    </message>
    <message>
        <source>The messages have no dates, so they were taken in the order of their import.</source>
        <translation>پیام‌ها تاریخ ندارند، پس به ترتیب وارد شدن در نظر گرفته شدند.</translation>
    </message>
    <message>
        <source>Whoever holds an account can read its messages, and may imitate them. Style cannot tell a writer from a good imitator.</source>
        <translation>هر که حسابی را در دست دارد می‌تواند پیام‌هایش را بخواند و تقلید کند. سبک نمی‌تواند نویسنده را از مقلدی ماهر بازشناسد.</translation>
    </message>
    <message>
        <source>Words with no topic</source>
        <translation>واژه‌های بی‌موضوع</translation>
    </message>
    <message>
        <source>Only whole words and marks can be struck here. To strike a piece of a word, find it in a concordance and strike its line.</source>
        <translation>اینجا تنها واژه‌ها و نشانه‌های کامل را می‌توان خط زد. برای خط زدن تکه‌ای از واژه، آن را در بافت‌نما بیابید و سطرش را خط بزنید.</translation>
    </message>
    <message>
        <source>That span is excluded in whole or in part, so it is in no count.</source>
        <translation>همه یا بخشی از آن پاره مستثنا شده است، پس در هیچ شمارشی نیست.</translation>
    </message>
    <message>
        <source>The window is empty. Allow at least one word before or after the hit.</source>
        <translation>پنجره خالی است. دست‌کم یک واژه پیش یا پس از مورد یافته را بپذیرید.</translation>
    </message>
    <message>
        <source>Collocates ignore the layout. Search without keeping it.</source>
        <translation>هم‌آیندها چیدمان را نادیده می‌گیرند. بدون حفظ آن جست‌وجو کنید.</translation>
    </message>
    <message>
        <source>The questioned texts have no words of their author&apos;s own.</source>
        <translation>متن‌های مورد تردید واژه‌ای از خود نویسنده ندارند.</translation>
    </message>
    <message>
        <source>A contrast needs the known writing of two people, or of one person together with reference texts. To set the questioned writing beside one person alone, use the comparison.</source>
        <translation>مقابله به نوشته‌های معلوم دو نفر، یا یک نفر همراه با متن‌های مرجع، نیاز دارد. برای گذاشتن نوشته‌های مورد تردید کنار تنها یک نفر، از مقایسه استفاده کنید.</translation>
    </message>
    <message>
        <source>A contrast holds at most %1 people. Choose fewer.</source>
        <translation>مقابله حداکثر %1 نفر را در بر می‌گیرد. کمتر برگزینید.</translation>
    </message>
    <message>
        <source>%1 (category)</source>
        <translation>‏%1 (دسته)</translation>
    </message>
    <message>
        <source>%1 (inside words too)</source>
        <translation>‏%1 (درون واژه‌ها نیز)</translation>
    </message>
    <message>
        <source>%1 (in this letter case)</source>
        <translation>‏%1 (با همین بزرگی و کوچکی حروف)</translation>
    </message>
    <message>
        <source>any emoticon</source>
        <translation>هر شکلک متنی</translation>
    </message>
    <message>
        <source>The texts of %1 are all too short to draw unless they are pooled.</source>
        <translation>متن‌های %1 همه کوتاه‌تر از آن‌اند که بی یک‌کاسه شدن رسم شوند.</translation>
    </message>
    <message>
        <source>The texts of %1 are all short, and are pooled.</source>
        <translation>متن‌های %1 همه کوتاه‌اند و یک‌کاسه شده‌اند.</translation>
    </message>
    <message>
        <source>Unassigned documents drawn, evenly chosen: %L1 of %L2.</source>
        <translation>سندهای بدون نقش رسم‌شده، با گزینش یکنواخت: %L1 از %L2.</translation>
    </message>
    <message>
        <source>Reference writers drawn, evenly chosen: %L1 of %L2.</source>
        <translation>نویسندگان مرجع رسم‌شده، با گزینش یکنواخت: %L1 از %L2.</translation>
    </message>
    <message>
        <source>Questioned texts of under %1 words are too short to place: %2.</source>
        <translation>متن‌های مورد تردید زیر %1 واژه برای جایابی بیش از حد کوتاه‌اند: %2.</translation>
    </message>
    <message>
        <source>informal spelling</source>
        <translation>املای غیررسمی</translation>
    </message>
    <message>
        <source>contraction</source>
        <translation>صورت کوتاه‌شده</translation>
    </message>
    <message>
        <source>accepted spellings</source>
        <translation>املاهای پذیرفته</translation>
    </message>
    <message>
        <source>misspelling</source>
        <translation>غلط املایی</translation>
    </message>
    <message>
        <source>joined or apart</source>
        <translation>سرهم یا جدا</translation>
    </message>
    <message>
        <source>abbreviation</source>
        <translation>کوته‌نوشت</translation>
    </message>
    <message>
        <source>opening</source>
        <translation>عبارت آغازین</translation>
    </message>
    <message>
        <source>closing</source>
        <translation>عبارت پایانی</translation>
    </message>
    <message>
        <source>a name alone</source>
        <translation>نام به‌تنهایی</translation>
    </message>
    <message>
        <source>mark after the opening line</source>
        <translation>نشانهٔ پس از سطر آغازین</translation>
    </message>
    <message>
        <source>dash</source>
        <translation>خط تیره</translation>
    </message>
    <message>
        <source>no mark</source>
        <translation>بی‌نشانه</translation>
    </message>
    <message>
        <source>kisses at the end</source>
        <translation>بوسه در پایان</translation>
    </message>
    <message>
        <source>nose of an emoticon</source>
        <translation>بینی شکلک متنی</translation>
    </message>
    <message>
        <source>with a nose</source>
        <translation>با بینی</translation>
    </message>
    <message>
        <source>without a nose</source>
        <translation>بدون بینی</translation>
    </message>
    <message>
        <source>emoticon or emoji</source>
        <translation>شکلک متنی یا ایموجی</translation>
    </message>
    <message>
        <source>typed</source>
        <translation>تایپ‌شده</translation>
    </message>
    <message>
        <source>face as an emoji</source>
        <translation>چهره به‌صورت ایموجی</translation>
    </message>
    <message>
        <source>with a zero-width non-joiner</source>
        <translation>با نیم‌فاصله</translation>
    </message>
    <message>
        <source>with a space</source>
        <translation>با فاصله</translation>
    </message>
    <message>
        <source>joined</source>
        <translation>سرهم</translation>
    </message>
    <message>
        <source>Persian verb prefix &quot;mi&quot;</source>
        <translation>پیشوند فعلی «می»</translation>
    </message>
    <message>
        <source>Persian plural &quot;ha&quot;</source>
        <translation>نشانهٔ جمع «ها»</translation>
    </message>
    <message>
        <source>Persian yeh or hamza</source>
        <translation>«ی» یا همزه در فارسی</translation>
    </message>
    <message>
        <source>Persian yeh and kaf</source>
        <translation>«ی» و «ک» فارسی</translation>
    </message>
    <message>
        <source>Persian letters</source>
        <translation>حروف فارسی</translation>
    </message>
    <message>
        <source>Arabic letters</source>
        <translation>حروف عربی</translation>
    </message>
    <message>
        <source>draft: doubtful word</source>
        <translation>پیش‌نویس: واژهٔ مشکوک</translation>
    </message>
    <message>
        <source>draft: not confirmed</source>
        <translation>پیش‌نویس: تأییدنشده</translation>
    </message>
    <message>
        <source>This method needs LibTorch, which this installation of Ductus lacks. Install the package ductus-networks, or choose another method.</source>
        <translation>این روش به LibTorch نیاز دارد که در این نصب Ductus نیست. بستهٔ ductus-networks را نصب کنید یا روش دیگری برگزینید.</translation>
    </message>
    <message>
        <source>LibTorch cannot be loaded. Install the package ductus-networks again. %1</source>
        <translation>‏LibTorch بار نمی‌شود. بستهٔ ductus-networks را دوباره نصب کنید. %1</translation>
    </message>
    <message>
        <source>Place in the writer&apos;s texts (%)</source>
        <translation>جایگاه در متن‌های نویسنده (٪)</translation>
    </message>
    <message>
        <source>Place in the document (%)</source>
        <translation>جایگاه در سند (٪)</translation>
    </message>
    <message>
        <source>Hits: %L1, in %L2 of %L3 documents.</source>
        <translation>موردهای یافته: %L1، در %L2 سند از %L3.</translation>
    </message>
    <message>
        <source>DP over the documents: %1.</source>
        <translation>‏DP در میان سندها: %1.</translation>
    </message>
    <message>
        <source>Gries&apos;s DP runs from 0 (even) to 1 (all in one place), and few hits always make it high. A row&apos;s DP compares its ten equal parts.</source>
        <translation>شاخص DP گریس از 0 (یکنواخت) تا 1 (همه در یک جا) است و موردهای اندک همیشه آن را بالا می‌برند. DP هر ردیف ده بخش برابر آن را مقایسه می‌کند.</translation>
    </message>
    <message>
        <source>A writer&apos;s documents lie end to end, by date if all have one.</source>
        <translation>سندهای هر نویسنده پشت سر هم آمده‌اند، به ترتیب تاریخ اگر همه تاریخ داشته باشند.</translation>
    </message>
    <message>
        <source>Documents with no hit have no row, unless they are questioned.</source>
        <translation>سندهای بدون مورد یافته ردیفی ندارند، مگر مورد تردید باشند.</translation>
    </message>
    <message>
        <source>The plot has the first %L1 rows, and the table has all.</source>
        <translation>نمودار %L1 ردیف نخست را دارد و جدول همه را.</translation>
    </message>
    <message>
        <source>Dispersion of “%1”</source>
        <translation>پراکندگی «%1»</translation>
    </message>
    <message>
        <source>The table gives uses per 1,000 words, counted in all the known writing.</source>
        <translation>جدول کاربردها را در هر 1000 واژه می‌دهد، شمرده در همهٔ نوشته‌های معلوم.</translation>
    </message>
    <message>
        <source>neither</source>
        <translation>هیچ‌کدام</translation>
    </message>
    <message>
        <source>More like</source>
        <translation>شبیه‌تر به</translation>
    </message>
    <message>
        <source>Change here</source>
        <translation>تغییر در اینجا</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>پیام</translation>
    </message>
    <message>
        <source>Ratio for %1</source>
        <translation>نسبت برای %1</translation>
    </message>
    <message>
        <source>More like %1</source>
        <translation>شبیه‌تر به %1</translation>
    </message>
    <message>
        <source>Most probable change</source>
        <translation>محتمل‌ترین تغییر</translation>
    </message>
    <message>
        <source>Earliest and latest</source>
        <translation>زودترین و دیرترین</translation>
    </message>
    <message>
        <source>Timeline: %1 against %2</source>
        <translation>خط زمانی: %1 در برابر %2</translation>
    </message>
    <message>
        <source>Each message is weighed alone. A ratio above 1 favours %1, and one below 1 favours %2. A single message often misleads. Messages with no ratio have no dot.</source>
        <translation>هر پیام جداگانه سنجیده می‌شود. نسبت بالای 1 به نویسندگی %1 اشاره دارد و زیر 1 به %2. یک پیام تنها اغلب گمراه می‌کند. پیام‌های بی‌نسبت نقطه ندارند.</translation>
    </message>
    <message>
        <source>If %1 took over, they most probably began with message %2. The run has %3 messages.</source>
        <translation>اگر %1 حساب را در دست گرفته باشد، محتمل‌ترین آغاز آن پیام %2 است. رشته %3 پیام دارد.</translation>
    </message>
    <message>
        <source>It may have been as early as message %1, or as late as message %2.</source>
        <translation>ممکن است زودتر، از پیام %1، یا دیرتر، تا پیام %2، بوده باشد.</translation>
    </message>
    <message>
        <source>How often the true author came first in the tests, with the likely range (95%).</source>
        <translation>اینکه نویسندهٔ واقعی در آزمون‌ها چند بار نخست شد، با بازهٔ محتمل (95٪).</translation>
    </message>
    <message>
        <source>Where a point lies below the diagonal, the model was right less often than it claimed. A point made of few texts says little.</source>
        <translation>هر جا نقطه‌ای زیر قطر باشد، مدل کمتر از ادعایش درست گفته است. نقطه‌ای که از چند متن اندک ساخته شده چیز چندانی نمی‌گوید.</translation>
    </message>
    <message>
        <source>Who came first when each author&apos;s known texts were tested. Squares off the diagonal are mistakes; the darker a square, the larger its share of that author&apos;s texts.</source>
        <translation>اینکه در آزمون متن‌های معلوم هر نویسنده چه کسی نخست شد. خانه‌های بیرون از قطر خطایند؛ هر چه خانه تیره‌تر، سهمش از متن‌های آن نویسنده بیشتر.</translation>
    </message>
    <message>
        <source>Right of zero a ratio favours the candidate: 1 stands for a ratio of 10, and 2 for 100. The rising line is the share of the candidates&apos; own texts at or below each ratio, and the falling line is the share of other people&apos;s at or above it. The rising line left of zero and the falling line right of it are results that misled.</source>
        <translation>در سمت راست صفر، نسبت به نویسندگی نامزد اشاره دارد: 1 یعنی نسبت 10، و 2 یعنی 100. خط صعودی سهم متن‌های خود نامزدها در هر نسبت یا پایین‌تر از آن است، و خط نزولی سهم متن‌های دیگران در آن یا بالاتر. خط صعودی در چپ صفر و خط نزولی در راست آن نتایج گمراه‌کننده‌اند.</translation>
    </message>
    <message>
        <source>Words: %L1. Documents: %L2.</source>
        <translation>واژه‌ها: %L1. سندها: %L2.</translation>
    </message>
    <message>
        <source>Opening words</source>
        <translation>واژه‌های آغازین</translation>
    </message>
    <message>
        <source>Exhibit reference</source>
        <translation>شناسهٔ مدرک</translation>
    </message>
    <message>
        <source>Reviewed</source>
        <translation>بازبینی‌شده</translation>
    </message>
    <message>
        <source>In brackets are the highest rate that the tests leave plausible (the upper 95% limit) and the number of people whose texts were tried: with few people, the true rate can be far above the one that was seen.</source>
        <translation>در پرانتز بالاترین نرخی که با آزمون‌ها پذیرفتنی می‌ماند (حد بالای 95٪) و شمار کسانی که متن‌هایشان آزموده شد آمده است: با افراد اندک، نرخ واقعی می‌تواند بسیار بالاتر از نرخ دیده‌شده باشد.</translation>
    </message>
    <message>
        <source>Categories</source>
        <translation>دسته‌ها</translation>
    </message>
    <message>
        <source>Tags, and their rates per 1,000 words. The examiner applied them by hand, so a text with none may not have been read for that category.</source>
        <translation>برچسب‌ها و نرخشان در هر 1000 واژه. کارشناس آن‌ها را دستی زده است، پس متن بی‌برچسب شاید برای آن دسته خوانده نشده باشد.</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>دسته</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>برچسب‌ها</translation>
    </message>
    <message>
        <source>Tags and strikes in excluded text, which have no effect: %L1.</source>
        <translation>برچسب‌ها و خط‌زدگی‌ها در متن مستثنا، که اثری ندارند: %L1.</translation>
    </message>
    <message>
        <source>Struck hits</source>
        <translation>موردهای خط‌خورده</translation>
    </message>
    <message>
        <source>Tagged spans</source>
        <translation>پاره‌های برچسب‌خورده</translation>
    </message>
    <message>
        <source>The examiner judged these hits false. No count of a habit includes them. A model still reads them, so its scores and explanations are unchanged.</source>
        <translation>کارشناس این موردها را نادرست دانسته است. در شمارش هیچ عادتی نمی‌آیند. مدل همچنان آن‌ها را می‌خواند، پس امتیازها و توضیح‌هایش تغییری نمی‌کند.</translation>
    </message>
    <message>
        <source>Each span is in square brackets.</source>
        <translation>هر پاره درون قلاب آمده است.</translation>
    </message>
    <message>
        <source>Only as</source>
        <translation>تنها به‌عنوان</translation>
    </message>
    <message>
        <source>Printed are %L1 of %L2: the first %3 of each kind, not a choice of the examiner&apos;s. All of them can be listed from the case file.</source>
        <translation>%L1 مورد از %L2 چاپ شده است: %3 مورد نخست از هر نوع، نه گزینش کارشناس. همه را می‌توان از فایل پرونده فهرست کرد.</translation>
    </message>
    <message>
        <source>frequent word</source>
        <translation>واژهٔ پربسامد</translation>
    </message>
    <message>
        <source>Reference writers who have it: none of %L1, in %L2 words.</source>
        <translation>نویسندگان مرجعی که آن را دارند: هیچ‌یک از %L1، در %L2 واژه.</translation>
    </message>
    <message>
        <source>No reference writer has it, but none wrote enough for that to show.</source>
        <translation>هیچ نویسندهٔ مرجعی آن را ندارد، اما هیچ‌کدام آن‌قدر ننوشته که آشکار شود.</translation>
    </message>
    <message>
        <source>Reference writers who have it: %L1 of the %L2 who had the opportunity.</source>
        <translation>نویسندگان مرجعی که آن را دارند: %L1 از %L2 نفری که فرصتش را داشتند.</translation>
    </message>
    <message>
        <source>Others who wrote too little to tell: %L1.</source>
        <translation>دیگرانی که برای داوری بسیار کم نوشته‌اند: %L1.</translation>
    </message>
    <message>
        <source>all %L1 untested</source>
        <translation>هر %L1 ناآزموده</translation>
    </message>
    <message>
        <source>%1; %L2 untested</source>
        <translation>%1؛ %L2 ناآزموده</translation>
    </message>
    <message>
        <source>Of the %L1 reference writers, %L2 have any of these forms. Writers with each: %3.</source>
        <translation>از %L1 نویسندهٔ مرجع، %L2 نفر یکی از این صورت‌ها را دارند. نویسندگان هر صورت: %3.</translation>
    </message>
    <message>
        <source>struck</source>
        <translation>خط‌خورده</translation>
    </message>
    <message>
        <source>struck: %1</source>
        <translation>خط‌خورده: %1</translation>
    </message>
    <message>
        <source>Struck by the examiner, and not counted: %L1.</source>
        <translation>خط‌خورده به دست کارشناس و شمرده‌نشده: %L1.</translation>
    </message>
    <message>
        <source>Struck</source>
        <translation>خط‌خورده</translation>
    </message>
    <message>
        <source>the examiner&apos;s variant set</source>
        <translation>مجموعهٔ صورت‌های کارشناس</translation>
    </message>
    <message>
        <source>coded by the examiner</source>
        <translation>کدگذاری کارشناس</translation>
    </message>
    <message>
        <source>phrase; may be topic</source>
        <translation>عبارت؛ شاید از موضوع باشد</translation>
    </message>
    <message>
        <source>frequent word; may be topic</source>
        <translation>واژهٔ پربسامد؛ شاید از موضوع باشد</translation>
    </message>
    <message>
        <source>Agrees with</source>
        <translation>همخوان با</translation>
    </message>
    <message>
        <source>Uses it most</source>
        <translation>بیشترین کاربرد</translation>
    </message>
    <message>
        <source>Uses it least</source>
        <translation>کمترین کاربرد</translation>
    </message>
    <message>
        <source>Reference writers</source>
        <translation>نویسندگان مرجع</translation>
    </message>
    <message>
        <source>Forms are counted out of the places where the writer had the choice, and other habits per 1,000 words. What best tells the known writers apart comes first, whomever it favours.</source>
        <translation>صورت‌ها نسبت به جاهایی شمرده می‌شوند که نویسنده امکان گزینش داشت، و عادت‌های دیگر در هر 1000 واژه. آنچه نویسندگان معلوم را بهتر متمایز می‌کند نخست می‌آید، به هر که اشاره کند.</translation>
    </message>
    <message>
        <source>“Reference writers” says how many have it at least once, of those who had the opportunity.</source>
        <translation>«نویسندگان مرجع» می‌گوید از کسانی که فرصتش را داشتند چند نفر دست‌کم یک بار آن را دارند.</translation>
    </message>
    <message>
        <source>%1 up to %2</source>
        <translation>‏%1 تا %2</translation>
    </message>
    <message>
        <source>%1 beside the candidates</source>
        <translation>‏%1 در کنار نامزدها</translation>
    </message>
    <message>
        <source>%1 beside %2</source>
        <translation>‏%1 در کنار %2</translation>
    </message>
    <message>
        <source>Habits side by side</source>
        <translation>عادت‌ها در کنار هم</translation>
    </message>
    <message>
        <source>Habits that tell the writers apart</source>
        <translation>عادت‌هایی که نویسندگان را متمایز می‌کنند</translation>
    </message>
    <message>
        <source>These are the first %L1 of %L2 rows, and no choice of the examiner&apos;s.</source>
        <translation>این‌ها %L1 ردیف نخست از %L2 هستند و گزینش کارشناس نیستند.</translation>
    </message>
    <message>
        <source>Some are merely frequent words, and may come from the topic.</source>
        <translation>برخی تنها واژه‌های پربسامدند و شاید از موضوع آمده باشند.</translation>
    </message>
    <message>
        <source>The examiner&apos;s other variant sets and categories</source>
        <translation>دیگر مجموعه‌های صورت‌ها و دسته‌های کارشناس</translation>
    </message>
    <message>
        <source>All are listed, whatever they show. A category is counted only where the examiner has coded it.</source>
        <translation>همه فهرست شده‌اند، هر چه نشان دهند. هر دسته تنها جایی شمرده می‌شود که کارشناس کدگذاری‌اش کرده است.</translation>
    </message>
    <message>
        <source>%1, claimed for %2</source>
        <translation>%1، بنا به ادعا از %2</translation>
    </message>
    <message>
        <source>Conversation</source>
        <translation>گفت‌وگو</translation>
    </message>
    <message>
        <source>Some of these times are in UTC and others have no zone, so messages that are hours apart may be in the wrong order.</source>
        <translation>برخی از این زمان‌ها به UTC است و برخی منطقهٔ زمانی ندارد، پس ترتیب پیام‌هایی با چند ساعت فاصله شاید نادرست باشد.</translation>
    </message>
    <message>
        <source>No word was found that these texts write in two ways.</source>
        <translation>واژه‌ای یافت نشد که این متن‌ها به دو شیوه نوشته باشند.</translation>
    </message>
    <message>
        <source>Each writer&apos;s choices out of their opportunities, the most unlike first. These are proposals, made by spelling: read a set&apos;s lines before you rely on it.</source>
        <translation>گزینش‌های هر نویسنده از میان فرصت‌هایش، ناهمانندترین در آغاز. این‌ها پیشنهادهایی بر پایهٔ املایند: پیش از تکیه بر هر مجموعه سطرهایش را بخوانید.</translation>
    </message>
    <message>
        <source>A form marked (?) can be another word too.</source>
        <translation>صورتی که نشان (?) دارد می‌تواند واژهٔ دیگری هم باشد.</translation>
    </message>
    <message>
        <source>Less is found without these Hunspell dictionaries, which are not installed: %1.</source>
        <translation>بدون این واژه‌نامه‌های Hunspell، که نصب نیستند، کمتر یافته می‌شود: %1.</translation>
    </message>
    <message>
        <source>Variant sets found in the texts</source>
        <translation>مجموعه‌های صورت‌های یافته در متن‌ها</translation>
    </message>
    <message>
        <source>Items with a count of at least %L1: %L2.</source>
        <translation>مدخل‌های با شمار دست‌کم %L1: %L2.</translation>
    </message>
    <message>
        <source>The first %L1 are shown.</source>
        <translation>%L1 مورد نخست نشان داده شده است.</translation>
    </message>
    <message>
        <source>Words: %L1; documents: %L2; known and reference writers: %L3.</source>
        <translation>واژه‌ها: %L1؛ سندها: %L2؛ نویسندگان معلوم و مرجع: %L3.</translation>
    </message>
    <message>
        <source>Letter case is ignored. Questioned and unassigned texts add no writer.</source>
        <translation>بزرگی و کوچکی حروف نادیده گرفته می‌شود. متن‌های مورد تردید و بدون نقش نویسنده‌ای نمی‌افزایند.</translation>
    </message>
    <message>
        <source>Word list</source>
        <translation>واژه‌فهرست</translation>
    </message>
    <message>
        <source>List of %1-grams</source>
        <translation>فهرست %1-گرام‌ها</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>بسامد</translation>
    </message>
    <message>
        <source>Hits: %L1. Their windows hold %L2 of the %L3 words.</source>
        <translation>موردهای یافته: %L1. پنجره‌هایشان %L2 واژه از %L3 را در بر دارد.</translation>
    </message>
    <message>
        <source>Left means before the hit, in any script. G² is negative where a word avoids the windows, and is no test of significance. MI favours rare words.</source>
        <translation>«چپ» در هر خطی یعنی پیش از مورد یافته. G² جایی منفی است که واژه از پنجره‌ها دوری کند، و آزمون معناداری نیست. MI واژه‌های کمیاب را برتری می‌دهد.</translation>
    </message>
    <message>
        <source>Collocates of “%1”</source>
        <translation>هم‌آیندهای «%1»</translation>
    </message>
    <message>
        <source>Collocate</source>
        <translation>هم‌آیند</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>با هم</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>چپ</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>در همه‌جا</translation>
    </message>
    <message>
        <source>MI</source>
        <translation>MI</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>خط زمانی</translation>
    </message>
    <message>
        <source>“%1” in the questioned texts</source>
        <translation>«%1» در متن‌های مورد تردید</translation>
    </message>
    <message>
        <source>Uses in exact copies of a writer&apos;s other texts, which count until the copies are withdrawn: %L1.</source>
        <translation>کاربردها در رونوشت‌های عینی متن‌های دیگر نویسنده، که تا کنار گذاشتن رونوشت‌ها شمرده می‌شوند: %L1.</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>گزینش‌ها</translation>
    </message>
    <message>
        <source>The model was tested on this case&apos;s own known writing. Some texts were held out, the model was built from the rest, and it was then asked who wrote the held-out ones. The figures hold only for writing like that.</source>
        <translation>مدل بر نوشته‌های معلوم همین پرونده آزموده شد. برخی متن‌ها نگه داشته شد، مدل از بقیه ساخته شد و سپس از آن پرسیده شد متن‌های نگه‌داشته را چه کسی نوشته است. ارقام تنها برای نوشته‌هایی از همان دست معتبرند.</translation>
    </message>
    <message>
        <source>It was also tried on %1 control texts, which stand for strangers. They come with Ductus, and were written by a language model.</source>
        <translation>بر %1 متن کنترل هم آزموده شد که نمایندهٔ افراد بیرون از فهرست‌اند. این متن‌ها همراه Ductus می‌آیند و یک مدل زبانی آن‌ها را نوشته است.</translation>
    </message>
    <message>
        <source>How often the true author came first, with the likely range (95%). Guessing gives %1.</source>
        <translation>اینکه نویسندهٔ واقعی چند بار نخست شد، با بازهٔ محتمل (95٪). حدس تصادفی %1 می‌دهد.</translation>
    </message>
    <message>
        <source>A mark for right answers that counts each candidate equally, however much they wrote.</source>
        <translation>نمره‌ای برای پاسخ‌های درست که هر نامزد را، هر قدر نوشته باشد، یکسان به حساب می‌آورد.</translation>
    </message>
    <message>
        <source>How far the stated probabilities were from the share of right answers; 0 is best.</source>
        <translation>فاصلهٔ احتمال‌های اعلام‌شده از سهم پاسخ‌های درست؛ 0 بهترین است.</translation>
    </message>
    <message>
        <source>Tested in %1 rounds, with related texts held out together.</source>
        <translation>آزموده در %1 دور، با نگه داشتن متن‌های مرتبط با هم.</translation>
    </message>
    <message>
        <source>Tested in one round, with related texts held out together.</source>
        <translation>آزموده در یک دور، با نگه داشتن متن‌های مرتبط با هم.</translation>
    </message>
    <message>
        <source>Accuracy: how often the true author came first. Named: how often a candidate&apos;s passage got a name at all. Wrong names: how many of those names were wrong. Outsiders named: how often a candidate was named for a passage that none of them wrote.</source>
        <translation>درستی: اینکه نویسندهٔ واقعی چند بار نخست شد. نام‌برده: اینکه برای قطعهٔ یک نامزد چند بار اصلاً نامی اعلام شد. نام‌های نادرست: اینکه چند تا از آن نام‌ها نادرست بود. نام برای افراد بیرونی: اینکه چند بار برای قطعه‌ای که هیچ نامزدی ننوشته بود از نامزدی نام برده شد.</translation>
    </message>
    <message>
        <source>Same author and Different author count the trials in which the candidate did and did not write the text, with the number of independent sources in brackets. Cllr marks the ratios: 0 is perfect, and 1 is no better than saying nothing. Cllr limit is the worst mark that the trials leave plausible (95%), and Cllr min is the best that any rescaling of the ratios could reach. EER is the rate of errors when both kinds of error are made equally often. Ratios are given where the candidates&apos; own texts score above strangers&apos;, even if the trials are too few to show a Cllr below 1. The fewer people there are to compare with, the closer the lowest and highest ratio, down to 1/9.9 and 9.9.</source>
        <translation>«نویسندهٔ یکسان» و «نویسندهٔ متفاوت» آزمون‌هایی را می‌شمارند که نامزد متن را نوشته یا ننوشته بود، با شمار منبع‌های مستقل در پرانتز. Cllr به نسبت‌ها نمره می‌دهد: 0 بی‌نقص است و 1 بهتر از هیچ نگفتن نیست. «حد Cllr» بدترین نمره‌ای است که با آزمون‌ها پذیرفتنی می‌ماند (95٪)، و «کمینهٔ Cllr» بهترین نمره‌ای که با تغییر مقیاس نسبت‌ها دست‌یافتنی است. EER نرخ خطاست وقتی هر دو نوع خطا به یک اندازه رخ دهند. نسبت جایی داده می‌شود که امتیاز متن‌های خود نامزدها بالاتر از متن‌های افراد بیرونی باشد، حتی اگر آزمون‌ها برای نشان دادن Cllr زیر 1 کافی نباشند. هر چه افراد مقایسه کمتر باشند، کمترین و بیشترین نسبت به هم نزدیک‌ترند، تا 1/9.9 و 9.9.</translation>
    </message>
    <message>
        <source>Each candidate&apos;s known texts were tested whole, by a model that was built without them. Wrongly named: texts by someone else for which this candidate was named.</source>
        <translation>متن‌های معلوم هر نامزد به‌طور کامل و با مدلی ساخته‌شده بدون آن‌ها آزموده شد. به‌نادرست نام‌برده: متن‌های دیگران که برایشان از این نامزد نام برده شد.</translation>
    </message>
    <message>
        <source>set aside, stale</source>
        <translation>کنارگذاشته، کهنه</translation>
    </message>
    <message>
        <source>set aside</source>
        <translation>کنارگذاشته</translation>
    </message>
    <message>
        <source>Case file created</source>
        <translation>فایل پرونده ساخته شد</translation>
    </message>
    <message>
        <source>Case file converted to a newer format</source>
        <translation>فایل پرونده به قالبی تازه‌تر تبدیل شد</translation>
    </message>
    <message>
        <source>Case details entered</source>
        <translation>مشخصات پرونده ثبت شد</translation>
    </message>
    <message>
        <source>Examiner&apos;s note or choice saved</source>
        <translation>یادداشت یا گزینش کارشناس ذخیره شد</translation>
    </message>
    <message>
        <source>Examiner&apos;s note or choice removed</source>
        <translation>یادداشت یا گزینش کارشناس حذف شد</translation>
    </message>
    <message>
        <source>Passage coded by hand</source>
        <translation>قطعه دستی کدگذاری شد</translation>
    </message>
    <message>
        <source>Coding removed</source>
        <translation>کدگذاری حذف شد</translation>
    </message>
    <message>
        <source>False match taken out of the counts</source>
        <translation>مورد نادرست از شمارش بیرون رفت</translation>
    </message>
    <message>
        <source>Match counted again</source>
        <translation>مورد یافته دوباره شمرده شد</translation>
    </message>
    <message>
        <source>Reference, note or review mark entered</source>
        <translation>شناسه، یادداشت یا علامت بازبینی ثبت شد</translation>
    </message>
    <message>
        <source>Files imported</source>
        <translation>فایل‌ها وارد شد</translation>
    </message>
    <message>
        <source>Role, author or other details of documents set</source>
        <translation>نقش، نویسنده یا مشخصات دیگر سندها تعیین شد</translation>
    </message>
    <message>
        <source>Author renamed</source>
        <translation>نام نویسنده تغییر کرد</translation>
    </message>
    <message>
        <source>Passage excluded</source>
        <translation>قطعه مستثنا شد</translation>
    </message>
    <message>
        <source>Passage included again</source>
        <translation>قطعه دوباره منظور شد</translation>
    </message>
    <message>
        <source>Screening concern acted on</source>
        <translation>دربارهٔ نگرانی غربالگری اقدام شد</translation>
    </message>
    <message>
        <source>Document cut into parts</source>
        <translation>سند به چند بخش بریده شد</translation>
    </message>
    <message>
        <source>Documents joined</source>
        <translation>سندها به هم پیوسته شد</translation>
    </message>
    <message>
        <source>Transcript confirmed</source>
        <translation>رونویس تأیید شد</translation>
    </message>
    <message>
        <source>Edit undone</source>
        <translation>ویرایش واگرد شد</translation>
    </message>
    <message>
        <source>Edit made again</source>
        <translation>ویرایش دوباره انجام شد</translation>
    </message>
    <message>
        <source>Primary model chosen</source>
        <translation>مدل اصلی برگزیده شد</translation>
    </message>
    <message>
        <source>Model set aside</source>
        <translation>مدل کنار گذاشته شد</translation>
    </message>
    <message>
        <source>Model brought back</source>
        <translation>مدل بازگردانده شد</translation>
    </message>
    <message>
        <source>Model loaded from a file</source>
        <translation>مدل از فایل بار شد</translation>
    </message>
    <message>
        <source>Model saved to a file</source>
        <translation>مدل در فایل ذخیره شد</translation>
    </message>
    <message>
        <source>Loaded model tested</source>
        <translation>مدل بارشده آزموده شد</translation>
    </message>
    <message>
        <source>Search of settings</source>
        <translation>جست‌وجوی تنظیمات</translation>
    </message>
    <message>
        <source>Repeated trainings</source>
        <translation>آموزش‌های تکراری</translation>
    </message>
    <message>
        <source>Unfinished training saved</source>
        <translation>آموزش ناتمام ذخیره شد</translation>
    </message>
    <message>
        <source>Unfinished training not resumed</source>
        <translation>آموزش ناتمام از سر گرفته نشد</translation>
    </message>
    <message>
        <source>Unfinished trainings discarded</source>
        <translation>آموزش‌های ناتمام دور ریخته شد</translation>
    </message>
    <message>
        <source>Explanation of a score</source>
        <translation>توضیح یک امتیاز</translation>
    </message>
    <message>
        <source>Explanation of a lead</source>
        <translation>توضیح یک برتری</translation>
    </message>
    <message>
        <source>Report exported</source>
        <translation>گزارش برون‌بری شد</translation>
    </message>
    <message>
        <source>started</source>
        <translation>آغازشده</translation>
    </message>
    <message>
        <source>one run</source>
        <translation>یک اجرا</translation>
    </message>
    <message>
        <source>resumed</source>
        <translation>ازسرگرفته</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>ناموفق</translation>
    </message>
    <message>
        <source>no new documents</source>
        <translation>بدون سند تازه</translation>
    </message>
    <message>
        <source>no opportunity</source>
        <translation>بدون فرصت</translation>
    </message>
    <message>
        <source>none</source>
        <translation>0</translation>
    </message>
    <message>
        <source>%1 (%2 per 1,000)</source>
        <translation>‏%1 (%2 در هر 1000)</translation>
    </message>
    <message>
        <source>nobody has it</source>
        <translation>کسی آن را ندارد</translation>
    </message>
    <message>
        <source>not in the questioned</source>
        <translation>در متن‌های مورد تردید نیست</translation>
    </message>
    <message>
        <source>no clear difference</source>
        <translation>بدون تفاوت روشن</translation>
    </message>
    <message>
        <source>either</source>
        <translation>هر دو</translation>
    </message>
    <message>
        <source>anyone</source>
        <translation>همه</translation>
    </message>
    <message>
        <source>nobody</source>
        <translation>هیچ‌کس</translation>
    </message>
    <message>
        <source>%1; %2 untested</source>
        <translation>%1؛ %2 ناآزموده</translation>
    </message>
    <message>
        <source>Habits that tell the writers apart: %L1.</source>
        <translation>عادت‌هایی که نویسندگان را متمایز می‌کنند: %L1.</translation>
    </message>
    <message>
        <source>Of the habits for which the questioned writing had an opportunity, none clearly tells these writers apart. There may be too little text on either side.</source>
        <translation>از عادت‌هایی که نوشته‌های مورد تردید فرصتشان را داشت، هیچ‌یک این نویسندگان را به‌روشنی متمایز نمی‌کند. شاید متن یکی از دو طرف بسیار کم باشد.</translation>
    </message>
    <message>
        <source>Forms and habits of the questioned writing that none of them has: %L1.</source>
        <translation>صورت‌ها و عادت‌های نوشته‌های مورد تردید که هیچ‌یک از آنان ندارد: %L1.</translation>
    </message>
    <message>
        <source>In %1, the questioned writing has %2. That is like %3, with %4, and unlike %5.</source>
        <translation>در %1، نوشته‌های مورد تردید %2 دارد. این مانند %3 است، با %4، و برخلاف %5.</translation>
    </message>
    <message>
        <source>the others</source>
        <translation>دیگران</translation>
    </message>
    <message>
        <source>The rows were selected from %L1 habits, so some differ by chance. They are not independent, and counting their agreements gives no strength of evidence. The author may be none of these people, or an imitator.</source>
        <translation>ردیف‌ها از میان %L1 عادت برگزیده شده‌اند، پس تفاوت برخی تصادفی است. مستقل نیستند و شمردن همخوانی‌هایشان قوت شواهد را به دست نمی‌دهد. نویسنده شاید هیچ‌یک از این افراد نباشد، یا مقلد باشد.</translation>
    </message>
    <message>
        <source>With fewer than %1 independent texts, a habit is hard to tell from an occasion: %2.</source>
        <translation>با کمتر از %1 متن مستقل، بازشناختن عادت از رخدادی موردی دشوار است: %2.</translation>
    </message>
    <message>
        <source>Only some of the writers have known texts of the questioned genre, and that favours them.</source>
        <translation>تنها برخی نویسندگان متن معلوم از گونهٔ مورد تردید دارند، و این آنان را شبیه‌تر می‌نمایاند.</translation>
    </message>
    <message>
        <source>Appendix %1. %2</source>
        <translation>پیوست %1. %2</translation>
    </message>
    <message>
        <source>File %1</source>
        <translation>فایل %1</translation>
    </message>
    <message>
        <source>Folder %1</source>
        <translation>پوشهٔ %1</translation>
    </message>
    <message>
        <source>folder</source>
        <translation>پوشه</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>واژه</translation>
    </message>
    <message>
        <source>First use</source>
        <translation>نخستین کاربرد</translation>
    </message>
    <message>
        <source>Further remarks by the examiner</source>
        <translation>ملاحظات دیگر کارشناس</translation>
    </message>
    <message>
        <source>A letterhead has room for %1 lines of %2 characters. No more can be printed.</source>
        <translation>سربرگ برای %1 سطر %2 نویسه‌ای جا دارد. بیش از این چاپ نمی‌شود.</translation>
    </message>
    <message>
        <source>The material</source>
        <translation>مواد پرونده</translation>
    </message>
    <message>
        <source>Timelines</source>
        <translation>خط‌های زمانی</translation>
    </message>
    <message>
        <source>Contrasts that the examiner kept</source>
        <translation>مقابله‌هایی که کارشناس نگه داشته است</translation>
    </message>
    <message>
        <source>Coding by hand</source>
        <translation>کدگذاری دستی</translation>
    </message>
    <message>
        <source>Descriptive comparisons</source>
        <translation>مقایسه‌های توصیفی</translation>
    </message>
    <message>
        <source>The results in detail</source>
        <translation>جزئیات نتایج</translation>
    </message>
    <message>
        <source>The texts, and what moved the scores</source>
        <translation>متن‌ها و آنچه امتیازها را تغییر داد</translation>
    </message>
    <message>
        <source>The report has no section &quot;%1&quot;. It has: %2.</source>
        <translation>گزارش بخش «%1» ندارد. بخش‌هایش: %2.</translation>
    </message>
    <message>
        <source>The section &quot;%1&quot; cannot be left out. Every report holds it.</source>
        <translation>بخش «%1» را نمی‌توان حذف کرد. هر گزارشی آن را دارد.</translation>
    </message>
    <message>
        <source>The section &quot;%1&quot; keeps its place. Move the optional sections around it.</source>
        <translation>بخش «%1» در جای خود می‌ماند. بخش‌های اختیاری را پیرامون آن جابه‌جا کنید.</translation>
    </message>
    <message>
        <source>The section &quot;%1&quot; is not one of your own, so it cannot be removed.</source>
        <translation>بخش «%1» از بخش‌های خودتان نیست، پس حذف نمی‌شود.</translation>
    </message>
    <message>
        <source>Section left out</source>
        <translation>بخش نیامده</translation>
    </message>
    <message>
        <source>What the examiner left out</source>
        <translation>آنچه کارشناس نیاورده است</translation>
    </message>
    <message>
        <source>The examiner chose to leave the sections below out of this report. They can be made from the case file. The program does not allow the results, the limitations, the serious concerns or the list of every analysis to be left out.</source>
        <translation>کارشناس تصمیم گرفته بخش‌های زیر را در این گزارش نیاورد. می‌توان آن‌ها را از فایل پرونده ساخت. برنامه اجازهٔ حذف نتایج، محدودیت‌ها، نگرانی‌های جدی یا فهرست همهٔ تحلیل‌ها را نمی‌دهد.</translation>
    </message>
    <message>
        <source>This section and its heading are the examiner&apos;s own words.</source>
        <translation>این بخش و عنوانش سخن خود کارشناس است.</translation>
    </message>
    <message>
        <source>The examiner has written nothing here.</source>
        <translation>کارشناس اینجا چیزی ننوشته است.</translation>
    </message>
    <message>
        <source>The examiner read the texts, and marked passages by hand: as examples of a category (“tags”), or as wrongly found by a search (“strikes”). These are the examiner&apos;s judgements. No model uses them.</source>
        <translation>کارشناس متن‌ها را خوانده و قطعه‌هایی را دستی علامت زده است: به‌عنوان نمونهٔ یک دسته («برچسب‌ها»)، یا یافتهٔ نادرست جست‌وجو («خط‌زدگی‌ها»). این‌ها داوری کارشناس‌اند. هیچ مدلی آن‌ها را به کار نمی‌برد.</translation>
    </message>
    <message>
        <source>The case file holds them all, and they can be supplied as a table.</source>
        <translation>فایل پرونده همه را دارد و می‌توان آن‌ها را به‌صورت جدول ارائه کرد.</translation>
    </message>
    <message>
        <source>Contrast: %1</source>
        <translation>مقابله: %1</translation>
    </message>
    <message>
        <source>This contrast can no longer be made. %1</source>
        <translation>این مقابله دیگر شدنی نیست. %1</translation>
    </message>
    <message>
        <source>Unshaded passages with a line in the margin are the examiner&apos;s own words, or the text of a document. The program Ductus wrote the rest from its record of the case, which is called the case file.</source>
        <translation>قطعه‌های بی‌سایه که خطی در حاشیه دارند سخن خود کارشناس یا متن یک سندند. بقیه را برنامهٔ Ductus از سابقهٔ خود از پرونده، که فایل پرونده نام دارد، نوشته است.</translation>
    </message>
    <message>
        <source>The analysis assumes that each known document is wholly by the person to whom it is assigned, and that each questioned document has one author. The examiner was asked about four things that can hide a writer&apos;s style. Any answer but “%1” limits the results.</source>
        <translation>تحلیل فرض می‌کند هر سند معلوم سراسر از کسی است که به او نسبت داده شده، و هر سند مورد تردید یک نویسنده دارد. از کارشناس دربارهٔ چهار چیز پرسیده شد که می‌توانند سبک نویسنده را پنهان کنند. هر پاسخی جز «%1» نتایج را محدود می‌کند.</translation>
    </message>
    <message>
        <source>This declaration is the examiner&apos;s, and not the program&apos;s. It counts only if it is signed, and without any statement that is struck out. Neither the program nor this report claims to comply with any standard, code of practice or rule of court.</source>
        <translation>این اظهارنامه از کارشناس است، نه از برنامه. تنها با امضا اعتبار دارد، و بدون عبارت‌هایی که خط خورده‌اند. نه برنامه و نه این گزارش ادعای انطباق با هیچ استاندارد، آیین‌نامهٔ حرفه‌ای یا قاعدهٔ دادرسی ندارد.</translation>
    </message>
    <message>
        <source>questioned writing</source>
        <translation>نوشته‌های مورد تردید</translation>
    </message>
    <message>
        <source>known writing of %1</source>
        <translation>نوشته‌های معلوم %1</translation>
    </message>
    <message>
        <source>reference writing</source>
        <translation>نوشته‌های مرجع</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>محتوا</translation>
    </message>
    <message>
        <source>Analysed exhibits</source>
        <translation>مدارک تحلیل‌شده</translation>
    </message>
    <message>
        <source>The %1 exhibits of known and reference writing are listed briefly. Each has its number in square brackets, its file, its reference if the examiner entered one, and the first %2 characters of its hash. The manifest has the whole hashes.</source>
        <translation>‏%1 مدرک دارای نوشته‌های معلوم و مرجع به‌اختصار فهرست شده‌اند. برای هر یک شماره‌اش در قلاب، فایلش، شناسه‌اش اگر کارشناس ثبت کرده باشد، و %2 نویسهٔ نخست درهمش آمده است. درهم‌های کامل در سیاهه است.</translation>
    </message>
    <message>
        <source>The manifest</source>
        <translation>سیاههٔ مدارک</translation>
    </message>
    <message>
        <source>Exhibits that are not listed above: %1. Nothing in them is marked as questioned, known or reference writing.</source>
        <translation>مدارکی که در بالا نیامده‌اند: %1. چیزی در آن‌ها به‌عنوان نوشتهٔ مورد تردید، معلوم یا مرجع مشخص نشده است.</translation>
    </message>
    <message>
        <source>The manifest is a separate file that goes with this report. It lists every exhibit with its size and its hash. Its own hash, below, would change if any exhibit were added, left out or altered, and another expert can compute it again from the case file.</source>
        <translation>سیاهه فایلی جداگانه است که همراه این گزارش می‌آید. هر مدرک را با اندازه و درهمش فهرست می‌کند. درهم خود آن، در زیر، با افزودن، حذف یا تغییر هر مدرکی عوض می‌شود، و کارشناس دیگری می‌تواند آن را از فایل پرونده دوباره محاسبه کند.</translation>
    </message>
    <message>
        <source>It gives no file names, since this report uses pseudonyms.</source>
        <translation>نام فایل‌ها را نمی‌آورد، زیرا این گزارش نام مستعار به کار می‌برد.</translation>
    </message>
    <message>
        <source>Exhibits in it</source>
        <translation>مدارک درون آن</translation>
    </message>
    <message>
        <source>The case file, %1, holds an exact copy of each exhibit as it was imported. A hash (SHA-256) is a file&apos;s fingerprint; it says nothing of what happened to the file before then.</source>
        <translation>فایل پرونده، %1، رونوشت دقیق هر مدرک را همان‌گونه که وارد شده نگه می‌دارد. درهم (SHA-256) اثر انگشت فایل است؛ دربارهٔ آنچه پیش از آن بر فایل گذشته چیزی نمی‌گوید.</translation>
    </message>
    <message>
        <source>The text goes on, and the result rests on all of it. It is so long that only the part printed here was explained: the colours, plots and lines describe that part alone.</source>
        <translation>متن ادامه دارد و نتیجه بر همهٔ آن تکیه دارد. چنان بلند است که تنها بخش چاپ‌شده در اینجا توضیح داده شد: رنگ‌ها، نمودارها و سطرها تنها همان بخش را توصیف می‌کنند.</translation>
    </message>
    <message>
        <source>%1: the text, coloured by %2</source>
        <translation>%1: متن، رنگ‌شده بر پایهٔ %2</translation>
    </message>
    <message>
        <source>%1: the text</source>
        <translation>%1: متن</translation>
    </message>
    <message>
        <source>%1: what moved the model&apos;s score</source>
        <translation>%1: آنچه امتیاز مدل را تغییر داد</translation>
    </message>
    <message>
        <source>A word can move the score because of what the text is about, and not who wrote it. That is why each name and each ratio is checked with such words hidden. The two techniques ask different questions, so their figures differ.</source>
        <translation>واژه می‌تواند امتیاز را به سبب موضوع متن تغییر دهد، نه نویسندهٔ آن. از همین رو هر نام و هر نسبت با پوشاندن چنین واژه‌هایی وارسی می‌شود. دو فن پرسش‌های متفاوتی دارند، پس ارقامشان فرق می‌کند.</translation>
    </message>
    <message>
        <source>The plot shows an evenly spread sample of the known texts: %1 by %2, and %3 by the other candidates.</source>
        <translation>نمودار نمونه‌ای یکنواخت از متن‌های معلوم را نشان می‌دهد: %1 از %2، و %3 از نامزدهای دیگر.</translation>
    </message>
    <message>
        <source>%1: the strongest words in their context</source>
        <translation>%1: قوی‌ترین واژه‌ها در بافتشان</translation>
    </message>
    <message>
        <source>The model gives each candidate a score for each text: the higher it is, the more the text is like that candidate&apos;s writing. Two techniques, called LIME and SHAP, estimate how far each word or mark pushed a score toward the candidate or away. They describe the model, and are no further evidence.</source>
        <translation>مدل برای هر متن به هر نامزد امتیازی می‌دهد: هر چه بالاتر باشد، متن به نوشته‌های آن نامزد شبیه‌تر است. دو فن به نام‌های LIME و SHAP برآورد می‌کنند هر واژه یا نشانه امتیاز را چقدر به سوی نامزد یا دور از او رانده است. آن‌ها مدل را توصیف می‌کنند و شاهدی افزون نیستند.</translation>
    </message>
    <message>
        <source>In tests, %1 was named for %2 of their own %3 texts, and wrongly named for %4 of the other writers&apos; texts.</source>
        <translation>در آزمون‌ها، از %1 برای %2 از %3 متن خودش نام برده شد، و برای %4 از متن‌های نویسندگان دیگر به‌نادرست.</translation>
    </message>
    <message>
        <source>This document was also analysed with another model or on another assumption, with these results.</source>
        <translation>این سند با مدلی دیگر یا با فرضی دیگر نیز تحلیل شد، با این نتایج.</translation>
    </message>
    <message>
        <source>The ratio may be too high: when all the candidates were compared, the likeness seemed to come from the text&apos;s subject.</source>
        <translation>نسبت شاید بیش از حد بالا باشد: در مقایسهٔ همهٔ نامزدها، شباهت از موضوع متن به نظر می‌آمد.</translation>
    </message>
    <message>
        <source>The ratio may be too high: when all the candidates were compared, the text proved unlike all their known writing.</source>
        <translation>نسبت شاید بیش از حد بالا باشد: در مقایسهٔ همهٔ نامزدها، متن به هیچ‌یک از نوشته‌های معلومشان نمی‌مانست.</translation>
    </message>
    <message>
        <source>One word, “%1”, gives over a quarter of the likeness that the model found. If it is a name, a signature or the text&apos;s subject, this result may not rest on style.</source>
        <translation>یک واژه، «%1»، بیش از یک‌چهارم شباهتی را که مدل یافته می‌دهد. اگر نام، امضا یا موضوع متن باشد، این نتیجه شاید بر سبک تکیه نداشته باشد.</translation>
    </message>
    <message>
        <source>The document shows none of the single habits that clearly tell the known writers apart.</source>
        <translation>سند هیچ‌یک از عادت‌هایی را که به‌تنهایی نویسندگان معلوم را به‌روشنی متمایز می‌کنند نشان نمی‌دهد.</translation>
    </message>
    <message>
        <source>The table sets this document beside the known writing, in the habits that best tell the writers apart.</source>
        <translation>جدول این سند را در عادت‌هایی که نویسندگان را بهتر متمایز می‌کنند کنار نوشته‌های معلوم می‌گذارد.</translation>
    </message>
    <message>
        <source>They illustrate the result, and are no further evidence.</source>
        <translation>آن‌ها نتیجه را روشن می‌کنند و شاهدی افزون نیستند.</translation>
    </message>
    <message>
        <source>Any text agrees with someone in some habits, so no row is a finding against anyone.</source>
        <translation>هر متنی در برخی عادت‌ها با کسی همخوان است، پس هیچ ردیفی یافته‌ای علیه کسی نیست.</translation>
    </message>
    <message>
        <source>The habits were found in the known writing alone, by counting apart from the model.</source>
        <translation>عادت‌ها تنها در نوشته‌های معلوم و با شمارشی جدا از مدل یافته شدند.</translation>
    </message>
    <message>
        <source>The document is very long, so only its first %L1 words are counted here.</source>
        <translation>سند بسیار بلند است، پس اینجا تنها %L1 واژهٔ نخستش شمرده می‌شود.</translation>
    </message>
    <message>
        <source>The table ranks the candidates.</source>
        <translation>جدول نامزدها را رتبه‌بندی می‌کند.</translation>
    </message>
    <message>
        <source>Date of its first part</source>
        <translation>تاریخ بخش نخست آن</translation>
    </message>
    <message>
        <source>The proposition is that %1, and the alternative is that %2.</source>
        <translation>گزاره این است که %1، و گزارهٔ جایگزین این است که %2.</translation>
    </message>
    <message>
        <source>The examiner picked the habits below, and the program counted how often each writer has them.</source>
        <translation>کارشناس عادت‌های زیر را برگزید و برنامه شمرد که هر نویسنده چند بار آن‌ها را دارد.</translation>
    </message>
    <message>
        <source>Further habits that the examiner picked, but left out of this report: %1.</source>
        <translation>عادت‌های دیگری که کارشناس برگزید اما در این گزارش نیاورد: %1.</translation>
    </message>
    <message>
        <source>A training is one run in which the program learns a model from the known writing. Its seed is the number that fixes its random choices, so that it can be repeated.</source>
        <translation>آموزش یک اجراست که در آن برنامه از نوشته‌های معلوم مدلی می‌آموزد. بذر آن عددی است که گزینش‌های تصادفی‌اش را ثابت می‌کند تا تکرارپذیر باشد.</translation>
    </message>
    <message>
        <source>The primary model is the one that the examiner chose for the case. A model is stale if the known or reference writing has changed since it was trained.</source>
        <translation>مدل اصلی آن است که کارشناس برای پرونده برگزیده است. مدل کهنه است اگر نوشته‌های معلوم یا مرجع پس از آموزشش تغییر کرده باشد.</translation>
    </message>
    <message>
        <source>model set aside</source>
        <translation>مدل کنارگذاشته</translation>
    </message>
    <message>
        <source>There are none: every ranking and ratio that the case file holds is in this report.</source>
        <translation>موردی نیست: هر رتبه‌بندی و نسبتی که فایل پرونده دارد در این گزارش آمده است.</translation>
    </message>
    <message>
        <source>The case file also holds explanations of which words moved a score: %1. They draw no conclusion, and a list of them can be supplied.</source>
        <translation>فایل پرونده توضیح‌هایی هم دارد دربارهٔ اینکه کدام واژه‌ها امتیازی را تغییر دادند: %1. نتیجه‌ای نمی‌گیرند و فهرستشان را می‌توان ارائه کرد.</translation>
    </message>
    <message>
        <source>The case file keeps a log of every import, edit, training and finding. Each entry has a hash, a fingerprint that depends on the entry and on all those before it. The hash below is that of the last entry when this report was made, so it shows whether a case file is the one behind this report. It cannot show that the file was not rewritten before then, and the times are those of the examiner&apos;s computer.</source>
        <translation>فایل پرونده دفتری از هر وارد کردن، ویرایش، آموزش و یافته نگه می‌دارد. هر مدخل درهمی دارد، اثر انگشتی وابسته به آن مدخل و همهٔ مدخل‌های پیشین. درهم زیر از آنِ آخرین مدخل هنگام تهیهٔ این گزارش است، پس نشان می‌دهد آیا یک فایل پرونده همان پشتوانهٔ این گزارش است. نمی‌تواند نشان دهد که فایل پیش از آن بازنویسی نشده، و زمان‌ها از رایانهٔ کارشناس است.</translation>
    </message>
    <message>
        <source>These are all the entries, except those for the trainings and analyses in the appendix before this one, and for typing the examiner&apos;s parts of this report. The details are in the log&apos;s own terms.</source>
        <translation>این‌ها همهٔ مدخل‌هاست، جز مدخل‌های آموزش‌ها و تحلیل‌های پیوست پیشین و نوشتن بخش‌های کارشناس در این گزارش. جزئیات با اصطلاحات خود دفتر آمده است.</translation>
    </message>
    <message>
        <source>This appendix lets the court see whether other analyses were tried and gave other results. The examiner cannot leave a training or a stored finding out of it. It cannot show work done in another program, in a copy of the case file or while that file was open for reading only. Nor does the program record searches and other browsing of the texts, trial edits to a copy of a text, or an explanation that was stopped early.</source>
        <translation>این پیوست به دادگاه نشان می‌دهد آیا تحلیل‌های دیگری انجام شده و نتایج دیگری داده است. کارشناس نمی‌تواند آموزش یا یافتهٔ ذخیره‌شده‌ای را از آن حذف کند. کاری را که در برنامه‌ای دیگر، در رونوشتی از فایل پرونده یا هنگام باز بودن فقط‌خواندنی آن انجام شده نشان نمی‌دهد. برنامه جست‌وجو و مرور متن‌ها، ویرایش آزمایشی رونوشت یک متن، یا توضیحی را که زود متوقف شده نیز ثبت نمی‌کند.</translation>
    </message>
    <message>
        <source>further files were added</source>
        <translation>فایل‌های دیگری افزوده شد</translation>
    </message>
    <message>
        <source>the recorded writer, role or description of documents was changed</source>
        <translation>نویسنده، نقش یا شرح ثبت‌شدهٔ سندهایی تغییر کرد</translation>
    </message>
    <message>
        <source>writers were renamed or merged</source>
        <translation>نویسندگانی تغییر نام یافتند یا ادغام شدند</translation>
    </message>
    <message>
        <source>documents were withdrawn from the analysis</source>
        <translation>سندهایی از تحلیل کنار گذاشته شد</translation>
    </message>
    <message>
        <source>passages were left out of the analysis</source>
        <translation>قطعه‌هایی از تحلیل مستثنا شد</translation>
    </message>
    <message>
        <source>passages that had been left out were taken in</source>
        <translation>قطعه‌های مستثناشده دوباره منظور شد</translation>
    </message>
    <message>
        <source>a concern about the material was acted on</source>
        <translation>دربارهٔ یک نگرانی از مواد پرونده اقدام شد</translation>
    </message>
    <message>
        <source>documents were cut into parts</source>
        <translation>سندهایی به چند بخش بریده شد</translation>
    </message>
    <message>
        <source>texts were joined</source>
        <translation>متن‌هایی به هم پیوسته شد</translation>
    </message>
    <message>
        <source>the text of a scan was checked and confirmed</source>
        <translation>متن یک اسکن وارسی و تأیید شد</translation>
    </message>
    <message>
        <source>an earlier change was undone</source>
        <translation>تغییری پیشین واگرد شد</translation>
    </message>
    <message>
        <source>an undone change was made again</source>
        <translation>تغییری واگردشده دوباره انجام شد</translation>
    </message>
    <message>
        <source>a model was trained</source>
        <translation>مدلی آموزش داده شد</translation>
    </message>
    <message>
        <source>a model was brought in from another case</source>
        <translation>مدلی از پرونده‌ای دیگر آورده شد</translation>
    </message>
    <message>
        <source>another model was made the main one</source>
        <translation>مدل دیگری مدل اصلی شد</translation>
    </message>
    <message>
        <source>a model was set aside</source>
        <translation>مدلی کنار گذاشته شد</translation>
    </message>
    <message>
        <source>a model that had been set aside was brought back</source>
        <translation>مدلی کنارگذاشته بازگردانده شد</translation>
    </message>
    <message>
        <source>After the first results had been obtained, %1.</source>
        <translation>پس از به دست آمدن نخستین نتایج، %1.</translation>
    </message>
    <message>
        <source>The appendix “Every analysis that was run” gives the details.</source>
        <translation>پیوست «همهٔ تحلیل‌های انجام‌شده» جزئیات را می‌دهد.</translation>
    </message>
    <message>
        <source>Further serious concerns: %L1.</source>
        <translation>نگرانی‌های جدی دیگر: %L1.</translation>
    </message>
    <message>
        <source>The appendix “Exclusions and screening” lists them.</source>
        <translation>پیوست «استثناها و غربالگری» آن‌ها را فهرست می‌کند.</translation>
    </message>
    <message>
        <source>The document %1 consists of %2 separate texts, which the examiner joined.</source>
        <translation>سند %1 از %2 متن جداگانه تشکیل شده که کارشناس به هم پیوسته است.</translation>
    </message>
    <message>
        <source>The examiner joined separate texts to make: %1.</source>
        <translation>کارشناس متن‌های جداگانه را به هم پیوست تا این‌ها ساخته شود: %1.</translation>
    </message>
    <message>
        <source>That one person wrote all the parts is the examiner&apos;s assumption, and was not tested. If it is wrong, the result does not hold.</source>
        <translation>اینکه یک نفر همهٔ بخش‌ها را نوشته فرض کارشناس است و آزموده نشد. اگر نادرست باشد، نتیجه معتبر نیست.</translation>
    </message>
    <message>
        <source>For %1, the model “%2” gave: %3.</source>
        <translation>برای %1، نتیجهٔ مدل «%2» این بود: %3.</translation>
    </message>
    <message>
        <source>A ratio gives some support to a candidate, yet someone else is named, or nobody, for: %1. Support for a candidate does not single them out: someone else may fit as well.</source>
        <translation>نسبتی تا اندازه‌ای از نویسندگی یک نامزد پشتیبانی می‌کند، اما از دیگری نام برده شده یا از هیچ‌کس، برای: %1. پشتیبانی از یک نامزد او را متمایز نمی‌کند: شاید دیگری هم به همان خوبی بخواند.</translation>
    </message>
    <message>
        <source>The writing gives some support to a candidate, but does not set them apart from everyone else. Another person may fit it as well.</source>
        <translation>نوشته تا اندازه‌ای از نویسندگی یک نامزد پشتیبانی می‌کند، اما او را از همهٔ دیگران جدا نمی‌کند. شاید فرد دیگری هم به همان خوبی بخواند.</translation>
    </message>
    <message>
        <source>A ratio gives some support to a candidate, although the likeness may come from the subject, or the text is unlike all the known writing, for: %1. That ratio may be too high.</source>
        <translation>نسبتی تا اندازه‌ای از نویسندگی یک نامزد پشتیبانی می‌کند، هرچند شباهت شاید از موضوع باشد یا متن به هیچ نوشتهٔ معلومی نمی‌ماند، برای: %1. آن نسبت شاید بیش از حد بالا باشد.</translation>
    </message>
    <message>
        <source>Some of the support may come from the subject or the kind of text, and not from the writer&apos;s style.</source>
        <translation>بخشی از پشتیبانی شاید از موضوع یا گونهٔ متن باشد، نه از سبک نویسنده.</translation>
    </message>
    <message>
        <source>The examiner set the model “%1” aside, and gave this reason: “%2”.</source>
        <translation>کارشناس مدل «%1» را کنار گذاشت و این دلیل را آورد: «%2».</translation>
    </message>
    <message>
        <source>The case holds the model “%1”, which was made before the known writing last changed. This report does not rest on it.</source>
        <translation>پرونده مدل «%1» را دارد که پیش از آخرین تغییر نوشته‌های معلوم ساخته شده است. این گزارش بر آن تکیه ندارد.</translation>
    </message>
    <message>
        <source>The case holds the model “%1”, on which this report does not rest.</source>
        <translation>پرونده مدل «%1» را دارد که این گزارش بر آن تکیه ندارد.</translation>
    </message>
    <message>
        <source>The model “%1” was made by an earlier version of the program, under other rules. It names nobody and gives no ratio.</source>
        <translation>مدل «%1» را نسخه‌ای پیشین از برنامه با قاعده‌هایی دیگر ساخته است. از کسی نام نمی‌برد و نسبتی نمی‌دهد.</translation>
    </message>
    <message>
        <source>Several settings of the method were tried on the known writing. If the best was then chosen, its tests make it look more reliable than it is.</source>
        <translation>چند تنظیم روش بر نوشته‌های معلوم آزموده شد. اگر سپس بهترین برگزیده شده باشد، آزمون‌هایش آن را مطمئن‌تر از آنچه هست نشان می‌دهند.</translation>
    </message>
    <message>
        <source>The examiner judged %L1 of the places that a search found to be no true example of the habit, and no count includes them.</source>
        <translation>کارشناس %L1 مورد از جاهایی را که جست‌وجو یافت نمونهٔ واقعی عادت ندانست، و در هیچ شمارشی نیامده‌اند.</translation>
    </message>
    <message>
        <source>The case had been analysed before, under earlier rules. Findings from then, on which this report does not rest: %1.</source>
        <translation>پرونده پیش‌تر با قاعده‌های پیشین تحلیل شده بود. یافته‌های آن زمان، که این گزارش بر آن‌ها تکیه ندارد: %1.</translation>
    </message>
    <message>
        <source>Earlier results that no longer apply: %L1. The appendix “Every analysis that was run” lists them.</source>
        <translation>نتایج پیشینی که دیگر معتبر نیستند: %L1. پیوست «همهٔ تحلیل‌های انجام‌شده» آن‌ها را فهرست می‌کند.</translation>
    </message>
    <message>
        <source>A ratio was given without other people&apos;s writing to stand for everyone else who could be the author. It rests on the few other writers at hand, and can overstate the support if the author writes unlike any of them.</source>
        <translation>نسبتی داده شد بی آنکه نوشته‌های دیگران نمایندهٔ همهٔ نویسندگان ممکن دیگر باشد. این نسبت بر چند نویسندهٔ دیگرِ در دسترس تکیه دارد و اگر نویسنده مانند هیچ‌یک از آنان ننویسد، می‌تواند پشتیبانی را بزرگ‌نمایی کند.</translation>
    </message>
    <message>
        <source>The tests of the method used %1 of the %2 known documents whole.</source>
        <translation>آزمون‌های روش %1 سند از %2 سند معلوم را به‌طور کامل به کار بردند.</translation>
    </message>
    <message>
        <source>The known writing is uneven: %1 words by %2, but %3 by %4. The method allows for the amount, but not for its variety.</source>
        <translation>نوشته‌های معلوم نابرابر است: %1 واژه از %2، اما %3 از %4. روش مقدار را در نظر می‌گیرد، اما تنوع آن را نه.</translation>
    </message>
    <message>
        <source>The case does not record that the known writing is of the same kind (genre) as: %1. People write differently in different kinds of text, and the tests do not measure that.</source>
        <translation>در پرونده ثبت نشده که نوشته‌های معلوم هم‌گونهٔ این‌ها باشد: %1. مردم در گونه‌های مختلف متن متفاوت می‌نویسند و آزمون‌ها این را نمی‌سنجند.</translation>
    </message>
    <message>
        <source>There is a serious concern about the text of: %1. It is stated with the result.</source>
        <translation>دربارهٔ متن این سندها نگرانی جدی هست: %1. همراه نتیجه بیان شده است.</translation>
    </message>
    <message>
        <source>With the words about the subject hidden, the evidence weakens or points another way for: %1. Subject matter, and not style, may be the cause.</source>
        <translation>با پوشاندن واژه‌های موضوعی، شواهد ضعیف می‌شود یا به سوی دیگری اشاره می‌کند، برای: %1. شاید علت موضوع باشد، نه سبک.</translation>
    </message>
    <message>
        <source>A ratio was held down, because a stranger&apos;s text could match the candidate as well by chance, for: %1.</source>
        <translation>نسبتی پایین نگه داشته شد، زیرا متن فردی بیرون از فهرست می‌توانست تصادفاً به همان خوبی با نامزد بخواند، برای: %1.</translation>
    </message>
    <message>
        <source>The estimate of which words moved the model&apos;s score (LIME) is unreliable for: %1. The result itself does not depend on it.</source>
        <translation>برآورد اینکه کدام واژه‌ها امتیاز مدل را تغییر دادند (LIME) نامطمئن است برای: %1. خود نتیجه به آن وابسته نیست.</translation>
    </message>
    <message>
        <source>The question whether the writer changed was weighed for two people only, and for one change at most. Messages by anyone else may pass for either person&apos;s.</source>
        <translation>پرسش تغییر نویسنده تنها برای دو نفر و حداکثر یک تغییر سنجیده شد. پیام‌های هر کس دیگر ممکن است از آنِ یکی از این دو پنداشته شود.</translation>
    </message>
    <message>
        <source>The examiner withdrew %1 of the case&apos;s documents from the analysis, or replaced them by cutting or joining. The audit log gives the reasons.</source>
        <translation>کارشناس %1 سند پرونده را از تحلیل کنار گذاشت، یا با بریدن یا پیوستن جایگزین کرد. دلایل در دفتر رویدادها آمده است.</translation>
    </message>
    <message>
        <source>Nothing in this report measures how often a comparison of habits misleads.</source>
        <translation>هیچ‌چیز در این گزارش نمی‌سنجد که مقایسهٔ عادت‌ها چند بار گمراه می‌کند.</translation>
    </message>
    <message>
        <source>No date is recorded.</source>
        <translation>تاریخی ثبت نشده است.</translation>
    </message>
    <message>
        <source>The date is %1.</source>
        <translation>تاریخ %1 است.</translation>
    </message>
    <message>
        <source>The dates run from %1 to %2.</source>
        <translation>تاریخ‌ها از %1 تا %2 است.</translation>
    </message>
    <message>
        <source>None is recorded for %L1 of the texts.</source>
        <translation>برای %L1 متن چیزی ثبت نشده است.</translation>
    </message>
    <message>
        <source>The kind of writing is not recorded.</source>
        <translation>گونهٔ نوشته ثبت نشده است.</translation>
    </message>
    <message>
        <source>The kind of writing is recorded as: %1.</source>
        <translation>گونهٔ نوشته چنین ثبت شده است: %1.</translation>
    </message>
    <message>
        <source>There is one text, of %L1 words.</source>
        <translation>یک متن هست، با %L1 واژه.</translation>
    </message>
    <message>
        <source>There are %L1 texts, of %L2 words in all.</source>
        <translation>%L1 متن هست، روی‌هم با %L2 واژه.</translation>
    </message>
    <message>
        <source>The case holds no document whose writer is in question.</source>
        <translation>پرونده سندی ندارد که نویسنده‌اش مورد تردید باشد.</translation>
    </message>
    <message>
        <source>The writing whose author is in question is called the questioned writing.</source>
        <translation>نوشته‌ای که نویسنده‌اش محل پرسش است نوشتهٔ مورد تردید نامیده می‌شود.</translation>
    </message>
    <message>
        <source>The examiner joined these %1 texts into the one document %2, on the assumption that one person wrote them all. The reason given is: “%3”</source>
        <translation>کارشناس این %1 متن را با این فرض که یک نفر همه را نوشته، در یک سند به نام %2 به هم پیوست. دلیل ذکرشده: «%3»</translation>
    </message>
    <message>
        <source>The case holds no writing that is known to be by a candidate.</source>
        <translation>پرونده نوشته‌ای ندارد که معلوم باشد از یک نامزد است.</translation>
    </message>
    <message>
        <source>The known writing is taken to be by the people below, who are called candidates.</source>
        <translation>نوشته‌های معلوم از آنِ افراد زیر فرض می‌شود، که نامزد نامیده می‌شوند.</translation>
    </message>
    <message>
        <source>The program learnt the candidates&apos; habits from another case&apos;s writing, and not from this.</source>
        <translation>برنامه عادت‌های نامزدها را از نوشته‌های پرونده‌ای دیگر آموخته است، نه از این‌ها.</translation>
    </message>
    <message>
        <source>The reference writing is by other people, and shows how someone who is not a candidate might write. Its writers number %L1.</source>
        <translation>نوشته‌های مرجع از افراد دیگر است و نشان می‌دهد کسی که نامزد نیست چگونه ممکن است بنویسد. شمار نویسندگانش %L1 است.</translation>
    </message>
    <message>
        <source>Some passages, such as quoted replies and signatures, were left out of the analysis. The appendix “Exclusions and screening” counts them.</source>
        <translation>برخی قطعه‌ها، مانند پاسخ‌های نقل‌شده و امضاها، از تحلیل مستثنا شدند. پیوست «استثناها و غربالگری» آن‌ها را می‌شمارد.</translation>
    </message>
    <message>
        <source>The appendix “Exhibits” identifies the files from which the texts were taken.</source>
        <translation>پیوست «مدارک» فایل‌هایی را که متن‌ها از آن‌ها گرفته شده مشخص می‌کند.</translation>
    </message>
    <message>
        <source>Published basis: %1.</source>
        <translation>مبنای منتشرشده: %1.</translation>
    </message>
    <message>
        <source>Ductus&apos;s own, and unpublished: %1.</source>
        <translation>از آنِ خود Ductus، و منتشرنشده: %1.</translation>
    </message>
    <message>
        <source>References</source>
        <translation>منابع</translation>
    </message>
    <message>
        <source>The timeline</source>
        <translation>خط زمانی</translation>
    </message>
    <message>
        <source>The default method is fitted, with its usual settings, to the two people and the control texts alone. It needs %1 held-out messages by each, from %2 groups. A logistic regression on those, with both people counting alike, turns the owner&apos;s lead in score into a message&apos;s log ratio l. Its slope moves from one value at %3 words to another at %4, with the logarithm of the length. Messages that are too short, repeated, copied or unlike the known writing are left out.</source>
        <translation>روش پیش‌فرض با تنظیمات معمولش تنها بر آن دو نفر و متن‌های کنترل برازش می‌شود. از هر یک به %1 پیام نگه‌داشته از %2 گروه نیاز دارد. رگرسیون لجستیک بر آن‌ها، با وزن برابر برای هر دو نفر، برتری امتیاز صاحب حساب را به لگاریتم نسبت پیام، l، تبدیل می‌کند. شیب آن با لگاریتم طول، از مقداری در %3 واژه به مقداری دیگر در %4 می‌رود. پیام‌های بسیار کوتاه، تکراری، رونویسی‌شده یا ناهمانند با نوشته‌های معلوم کنار گذاشته می‌شوند.</translation>
    </message>
    <message>
        <source>The ratio for a change is the mean, over each message as the other person&apos;s first, of exp(−t · Σl) from there to the end, where each l counts for at most ln %1. The terms of that mean give the probability of each place. Neighbouring messages are alike, so t is whichever of %2 best places the change in %3 runs that are spliced from the two people&apos;s consecutive held-out messages. Those runs are as long as the questioned one, up to %4 messages.</source>
        <translation>نسبت تغییر، میانگین exp(−t · Σl) از هر پیام تا پایان است، با فرض هر پیام به‌عنوان نخستین پیام فرد دیگر، که در آن هر l حداکثر ln %1 به حساب می‌آید. جمله‌های این میانگین احتمال هر جایگاه را می‌دهند. پیام‌های همسایه همانندند، پس t آن مقدار از %2 است که جای تغییر را در %3 رشتهٔ ساخته از پیام‌های نگه‌داشتهٔ پیاپی دو نفر بهتر می‌یابد. آن رشته‌ها هم‌طول رشتهٔ مورد تردیدند، تا %4 پیام.</translation>
    </message>
    <message>
        <source>A change is claimed only if its ratio is over %1, and over those of %2% of as many runs by the owner alone. Otherwise the ratio is at most 1. No stated ratio or its inverse passes %3. The ratio is withheld in these cases.</source>
        <translation>تغییر تنها وقتی ادعا می‌شود که نسبتش بالاتر از %1 و بالاتر از نسبت %2٪ از همان شمار رشتهٔ تنها از صاحب حساب باشد. وگرنه نسبت حداکثر 1 است. هیچ نسبت اعلام‌شده یا وارون آن از %3 نمی‌گذرد. در این حالت‌ها نسبت داده نمی‌شود.</translation>
    </message>
    <message>
        <source>When each half of the held-out messages is judged by a rule from the other half, Cllr is over %1, or over %2% of the owner&apos;s runs get a change.</source>
        <translation>وقتی هر نیمهٔ پیام‌های نگه‌داشته با قاعده‌ای از نیمهٔ دیگر داوری شود، Cllr بالای %1 است، یا در بیش از %2٪ از رشته‌های صاحب حساب تغییر گزارش می‌شود.</translation>
    </message>
    <message>
        <source>The favoured person&apos;s mean score has come less than %1% of the way from its level in the other&apos;s messages to its level in their own.</source>
        <translation>میانگین امتیاز فردی که یافته‌ها به او اشاره دارد کمتر از %1٪ فاصلهٔ میان سطحش در پیام‌های دیگری و سطحش در پیام‌های خود او را پیموده است.</translation>
    </message>
    <message>
        <source>The owner is favoured, but some stretch speaks for the other person more than it does in nearly all of the owner&apos;s runs.</source>
        <translation>یافته‌ها به صاحب حساب اشاره دارد، اما تکه‌ای از رشته بیش از تقریباً همهٔ رشته‌های صاحب حساب به فرد دیگر اشاره می‌کند.</translation>
    </message>
    <message>
        <source>With topic words masked, the messages after the change favour the other person less than %1 to 1, or a run that favoured the owner favours a change.</source>
        <translation>با پوشاندن واژه‌های موضوعی، پیام‌های پس از تغییر با کمتر از %1 به 1 به فرد دیگر اشاره دارند، یا رشته‌ای که به صاحب حساب اشاره داشت به تغییر اشاره می‌کند.</translation>
    </message>
    <message>
        <source>logistic regression to turn scores into likelihood ratios</source>
        <translation>رگرسیون لجستیک برای تبدیل امتیازها به نسبت درست‌نمایی</translation>
    </message>
    <message>
        <source>the rule for a change, its tests and every threshold</source>
        <translation>قاعدهٔ تغییر، آزمون‌هایش و همهٔ آستانه‌ها</translation>
    </message>
    <message>
        <source>Comparing questioned documents with each other</source>
        <translation>مقایسهٔ سندهای مورد تردید با یکدیگر</translation>
    </message>
    <message>
        <source>The openings of two documents are compared in the default method&apos;s views, at the length that the shorter reaches. Their likeness is turned into a ratio by trials on pairs of known and reference texts, each pair in views that were made without its writers. The ratio is kept within the bounds that so many writers allow, and is withheld unless the upper limit of Cllr is below 1.</source>
        <translation>آغاز دو سند در نماهای روش پیش‌فرض، در طولی که سند کوتاه‌تر به آن می‌رسد، مقایسه می‌شود. شباهتشان با آزمون بر جفت‌های متن معلوم و مرجع به نسبت تبدیل می‌شود، هر جفت در نماهایی که بدون نویسندگانش ساخته شده‌اند. نسبت در کران‌هایی که این شمار نویسنده اجازه می‌دهد می‌ماند، و داده نمی‌شود مگر حد بالای Cllr زیر 1 باشد.</translation>
    </message>
    <message>
        <source>the measure Cllr</source>
        <translation>سنجهٔ Cllr</translation>
    </message>
    <message>
        <source>limiting a ratio by the amount of test data</source>
        <translation>محدود کردن نسبت بر پایهٔ مقدار دادهٔ آزمون</translation>
    </message>
    <message>
        <source>the measure of likeness and the arrangement of the trials</source>
        <translation>سنجهٔ شباهت و آرایش آزمون‌ها</translation>
    </message>
    <message>
        <source>The contrast of habits</source>
        <translation>مقابلهٔ عادت‌ها</translation>
    </message>
    <message>
        <source>A habit is considered only if the questioned writing has it, has another form of it, or is long enough to expect %1 uses at the highest writer&apos;s rate. Uses within one group of texts are not independent, so counts are first reduced. Each of a group&apos;s n choices between forms counts as 1 / (1 + (n − 1) · %2). A habit&apos;s uses and the words around them are divided by how far its variance between groups exceeds chance, and until a writer has at most %3 uses to a group.</source>
        <translation>عادت تنها وقتی بررسی می‌شود که نوشته‌های مورد تردید آن یا صورت دیگری از آن را داشته باشد، یا آن‌قدر بلند باشد که با بالاترین نرخ نویسندگان %1 کاربرد انتظار رود. کاربردهای درون یک گروه متن مستقل نیستند، پس شمارش‌ها نخست کاسته می‌شوند. هر یک از n گزینش یک گروه میان صورت‌ها ‎1 / (1 + (n − 1) · %2)‎ به حساب می‌آید. کاربردهای عادت و واژه‌های پیرامونشان بر میزان فزونی واریانس میان‌گروهی آن از حد تصادف تقسیم می‌شوند، و تا آنجا که هر نویسنده حداکثر %3 کاربرد در هر گروه داشته باشد.</translation>
    </message>
    <message>
        <source>Habits are ranked by the log odds ratio between two known writers, with ½ added to each count, less %1 standard errors, and averaged over all pairs of writers. Odds under %2 to 1 count as none. Whom a habit favours plays no part in its rank. A writer differs if the questioned use is %3 times less probable at their rate than at the closest writer&apos;s. All differ if even the closest is grossly off, with a deviance over %4. The habits are picked from many and are not independent, so they give no likelihood ratio.</source>
        <translation>عادت‌ها بر پایهٔ لگاریتم نسبت بخت میان دو نویسندهٔ معلوم رتبه‌بندی می‌شوند، با افزودن ½ به هر شمارش، منهای %1 خطای معیار، و میانگین بر همهٔ جفت‌های نویسندگان. بخت زیر %2 به 1 هیچ به حساب می‌آید. اینکه عادت به چه کسی اشاره دارد در رتبه‌اش نقشی ندارد. نویسنده متفاوت است اگر کاربرد مورد تردید با نرخ او %3 برابر نامحتمل‌تر از نرخ نزدیک‌ترین نویسنده باشد. همه متفاوت‌اند اگر حتی نزدیک‌ترین هم بسیار دور باشد، با انحرافی (deviance) بالای %4. عادت‌ها از میان بسیاری برگزیده شده‌اند و مستقل نیستند، پس نسبت درست‌نمایی نمی‌دهند.</translation>
    </message>
    <message>
        <source>all of this part</source>
        <translation>همهٔ این بخش</translation>
    </message>
    <message>
        <source>Putting scores on one scale</source>
        <translation>هم‌مقیاس کردن امتیازها</translation>
    </message>
    <message>
        <source>A candidate&apos;s peers are the other candidates and the reference writers who write the same language and kind of text. A writer counts in full if the cosine of the two people&apos;s rates of letter triples is %1 or more, and their likenesses to the control texts&apos; genres lie within %2. The weight falls to nothing at %3 and at %4. People who share a group are of one kind. If most reference writers are further than %5 from a candidate, none of them counts.</source>
        <translation>همتایان هر نامزد، نامزدهای دیگر و نویسندگان مرجعی‌اند که به همان زبان و گونه می‌نویسند. نویسنده کامل به حساب می‌آید اگر کسینوس نرخ سه‌حرفی‌های دو نفر %1 یا بیشتر باشد و شباهتشان به گونه‌های متن‌های کنترل حداکثر %2 فاصله داشته باشد. وزن در %3 و در %4 به صفر می‌رسد. کسانی که گروه مشترک دارند هم‌گونه‌اند. اگر بیشتر نویسندگان مرجع بیش از %5 از نامزد دور باشند، هیچ‌یک به حساب نمی‌آید.</translation>
    </message>
    <message>
        <source>The views&apos; raw scores are added with weights w from a multinomial logistic regression on the held-out texts, with the penalty %1 · Σ(w − mean w)². The weights are scaled to a mean of 1.</source>
        <translation>امتیازهای خام نماها با وزن‌های w از رگرسیون لجستیک چندجمله‌ای بر متن‌های نگه‌داشته جمع می‌شوند، با جریمهٔ ‎%1 · Σ(w − mean w)²‎. وزن‌ها به میانگین 1 مقیاس می‌شوند.</translation>
    </message>
    <message>
        <source>The masked score comes from this method with topic words masked. For a slow method, it comes from the default method on masked text.</source>
        <translation>امتیاز پوشانده از همین روش با پوشاندن واژه‌های موضوعی می‌آید. برای روش کند، از روش پیش‌فرض بر متن پوشانده می‌آید.</translation>
    </message>
    <message>
        <source>Each candidate&apos;s score is standardised by its mean over the held-out texts of the candidate and their peers, with each writer counting alike, and by its standard deviation over the peers&apos; texts. The variance is drawn toward that of all candidates by %1 notional texts. The same is done once more at each length, for all candidates together, with the variance drawn toward 1 by %2 notional texts. From each score, the sum of the other candidates&apos; scores divided by the number of writers is then taken. The result is z, and m is the same for the masked score. A candidate&apos;s usual score is the mean z of their own held-out texts, drawn toward all candidates&apos; by %3 notional texts.</source>
        <translation>امتیاز هر نامزد با میانگینش بر متن‌های نگه‌داشتهٔ او و همتایانش، با وزن برابر برای هر نویسنده، و با انحراف معیارش بر متن‌های همتایان استاندارد می‌شود. واریانس با %1 متن فرضی به سوی واریانس همهٔ نامزدها کشیده می‌شود. همین کار بار دیگر در هر طول برای همهٔ نامزدها با هم انجام می‌شود، و واریانس با %2 متن فرضی به سوی 1 کشیده می‌شود. سپس از هر امتیاز، مجموع امتیاز نامزدهای دیگر تقسیم بر شمار نویسندگان کم می‌شود. حاصل z است، و m همین برای امتیاز پوشانده. امتیاز معمول هر نامزد میانگین z متن‌های نگه‌داشتهٔ خود اوست که با %3 متن فرضی به سوی مقدار همهٔ نامزدها کشیده شده است.</translation>
    </message>
    <message>
        <source>Prior mean</source>
        <translation>میانگین پیشین</translation>
    </message>
    <message>
        <source>Prior precision</source>
        <translation>دقت پیشین</translation>
    </message>
    <message>
        <source>d, from %1 words on</source>
        <translation>‏d، از %1 واژه به بالا</translation>
    </message>
    <message>
        <source>d, at %1 words</source>
        <translation>‏d، در %1 واژه</translation>
    </message>
    <message>
        <source>From scores to evidence</source>
        <translation>از امتیاز تا شواهد</translation>
    </message>
    <message>
        <source>The topic discount λ rises from 0 to 1 as the candidates&apos; usual masked score falls from %1 to %2 of their usual score. With z₁ and m₁ for the leading candidate, x = z − λ · max(0, z₁ − max(m₁, %3)). The evidence is e = a · min(x, %4) + b · max(0, x − %4) − c · crowd + d. It is the natural logarithm of the likelihood ratio for “this candidate” against “a stranger who writes this kind of text”. The crowd is 0 below %5 candidates, and otherwise the score that %6% of them stay below, less %7.</source>
        <translation>کاهش موضوعی λ از 0 به 1 می‌رسد، همچنان که امتیاز پوشاندهٔ معمول نامزدها از %1 به %2 امتیاز معمولشان می‌افتد. با z₁ و m₁ برای نامزد پیشتاز، ‎x = z − λ · max(0, z₁ − max(m₁, %3))‎. شواهد برابر است با ‎e = a · min(x, %4) + b · max(0, x − %4) − c · crowd + d‎. این لگاریتم طبیعی نسبت درست‌نمایی «این نامزد» در برابر «فردی بیرون از فهرست که این گونه متن می‌نویسد» است. جملهٔ crowd با کمتر از %5 نامزد 0 است، وگرنه امتیازی که %6٪ آنان زیر آن می‌مانند، منهای %7.</translation>
    </message>
    <message>
        <source>The weights are fitted at each length by multinomial logistic regression on the trials, with the Gaussian priors in the table. Each trial chooses among the candidates and a stranger, who is as likely beforehand as all of them together. A candidate&apos;s trials count as %1 texts at most. With at least %2 candidates and as many reference writers, Burrows&apos;s Delta and the impostors method add a term each, with a prior mean of 0 and precisions of %3 and %4. The case file holds the fitted weights.</source>
        <translation>وزن‌ها در هر طول با رگرسیون لجستیک چندجمله‌ای بر آزمون‌ها برازش می‌شوند، با پیشین‌های گاوسی جدول. هر آزمون میان نامزدها و فردی بیرونی برمی‌گزیند که از پیش به اندازهٔ همهٔ آنان با هم محتمل است. آزمون‌های هر نامزد حداکثر %1 متن به حساب می‌آیند. با دست‌کم %2 نامزد و همان شمار نویسندهٔ مرجع، دلتای باروز و روش بدل‌ها هر یک جمله‌ای می‌افزایند، با میانگین پیشین 0 و دقت‌های %3 و %4. وزن‌های برازش‌شده در فایل پرونده است.</translation>
    </message>
    <message>
        <source>With K candidates and E = exp(e), a candidate&apos;s probability among the candidates is E / ΣE, and their open odds are E / (K + the others&apos; ΣE). The stated likelihood ratio is E / (s + (1 − s) · the others&apos; mean E), where each of the others counts for at most %1. The share s is the larger of ½ and R / (R + %2) for R reference writers, and 0 for a candidate with no peers.</source>
        <translation>با K نامزد و E = exp(e)‎، احتمال هر نامزد در میان نامزدها E / ΣE است، و بخت باز او E / (K + S)‎، که S مجموع E دیگران است. نسبت درست‌نمایی اعلام‌شده E / (s + (1 − s) · M)‎ است، که M میانگین E دیگران است و هر یک از آنان حداکثر %1 به حساب می‌آید. سهم s برای R نویسندهٔ مرجع، بزرگ‌ترِ ½ و R / (R + %2)‎ است، و برای نامزد بدون همتا 0.</translation>
    </message>
    <message>
        <source>the impostors method</source>
        <translation>روش بدل‌ها</translation>
    </message>
    <message>
        <source>the formula, the topic discount and the priors</source>
        <translation>فرمول، کاهش موضوعی و پیشین‌ها</translation>
    </message>
    <message>
        <source>When a name or a ratio is given</source>
        <translation>چه وقت نام یا نسبت داده می‌شود</translation>
    </message>
    <message>
        <source>A text gets no name and no ratio if it has under %1 words, or if over %2% of its runs of three words repeat, or if its kind or its share of unfamiliar letter runs lies well beyond that of %3% of the held-out texts. Passages of %4 words or more that the known or reference texts hold are left out; if they make over %5% of it, nobody is named, and whoever was copied gets no ratio. At the text&apos;s length, %6 independent known texts must have been tested, with a usual score of %7 or more and ratios that are better than useless.</source>
        <translation>متن نه نامی می‌گیرد و نه نسبتی، اگر کمتر از %1 واژه داشته باشد، یا بیش از %2٪ از رشته‌های سه‌واژه‌ای‌اش تکراری باشد، یا گونه‌اش یا سهم رشته‌حرف‌های ناآشنایش بسیار فراتر از %3٪ متن‌های نگه‌داشته باشد. قطعه‌های دست‌کم %4 واژه‌ای که در متن‌های معلوم یا مرجع هست کنار گذاشته می‌شوند؛ اگر بیش از %5٪ متن باشند، از کسی نام برده نمی‌شود و کسی که از او رونویسی شده نسبتی نمی‌گیرد. در طول آن متن باید %6 متن معلوم مستقل آزموده شده باشد، با امتیاز معمول دست‌کم %7 و نسبت‌هایی بهتر از بی‌فایده.</translation>
    </message>
    <message>
        <source>The bar is set on strangers&apos; texts, at this length and the two beside it, with each writer&apos;s texts sharing one vote. It is the highest of the open odds that let through %1% of the reference writers&apos; votes, %2% of the left-out candidates&apos; and %3% in each genre of control texts. As a probability it is never below %4 with no peers, falling to %5 with %6 peers. Its logarithm is then raised by %7 · λ².</source>
        <translation>آستانه بر متن‌های افراد بیرونی، در این طول و دو طول کنار آن، تعیین می‌شود و متن‌های هر نویسنده روی‌هم یک رأی دارند. آستانه بالاترینِ بخت‌های بازی است که %1٪ رأی نویسندگان مرجع، %2٪ رأی نامزدهای بیرون‌گذاشته و %3٪ در هر گونه از متن‌های کنترل را عبور می‌دهند. به‌صورت احتمال، بدون همتا هرگز زیر %4 نیست و با %6 همتا تا %5 پایین می‌آید. سپس لگاریتمش به اندازهٔ ‎%7 · λ²‎ بالا برده می‌شود.</translation>
    </message>
    <message>
        <source>The leading candidate is named only if all of the following hold. Where the author is assumed to be a candidate, the first two are dropped.</source>
        <translation>از نامزد پیشتاز تنها وقتی نام برده می‌شود که همهٔ شرط‌های زیر برقرار باشد. اگر فرض شود نویسنده یکی از نامزدهاست، دو شرط نخست برداشته می‌شود.</translation>
    </message>
    <message>
        <source>Their open odds pass the bar.</source>
        <translation>بخت باز او از آستانه می‌گذرد.</translation>
    </message>
    <message>
        <source>Their z is at least %1 of their usual score. From %2 to %3 peers, that part falls to %4.</source>
        <translation>مقدار z او دست‌کم %1 امتیاز معمولش است. از %2 تا %3 همتا، این سهم به %4 می‌رسد.</translation>
    </message>
    <message>
        <source>They have peers, and a text of their own was tested.</source>
        <translation>همتا دارد و متنی از خود او آزموده شده است.</translation>
    </message>
    <message>
        <source>Their z is not both over twice their usual score and %1 standard deviations above it, which would suggest copying. If it is, no ratio is given either.</source>
        <translation>مقدار z او هم‌زمان بیش از دو برابر امتیاز معمولش و %1 انحراف معیار بالاتر از آن نیست، که نشان از رونویسی می‌داشت. اگر چنین باشد، نسبتی هم داده نمی‌شود.</translation>
    </message>
    <message>
        <source>Their probability is at least %1, and their ratio at least %2.</source>
        <translation>احتمالش دست‌کم %1 و نسبتش دست‌کم %2 است.</translation>
    </message>
    <message>
        <source>Their m is above 0, and either within %1 of the highest m or at least %2 of it. If this alone fails, they get no ratio either.</source>
        <translation>مقدار m او بالای 0 است، و یا حداکثر %1 با بالاترین m فاصله دارد یا دست‌کم %2 آن است. اگر تنها همین شرط برقرار نباشد، نسبتی هم نمی‌گیرد.</translation>
    </message>
    <message>
        <source>A ratio and its inverse stay within the larger of %1 and 1 + the number of peers. A ratio passes %1 only if the candidate is named or the leaders are too close to part, and if E / K passes a bar that lets through %2 times as many strangers, and is at least %3 as a probability. It is at most 1 for the others when the leader has the probability and the ratio for a name. For someone who is not named, it is withheld if it reaches %4 while m is under %5, or its inverse does while m is over %6.</source>
        <translation>نسبت و وارونش از بزرگ‌ترِ %1 و شمار همتایان به‌علاوهٔ 1 فراتر نمی‌روند. نسبت تنها وقتی از %1 می‌گذرد که از نامزد نام برده شده باشد یا پیشتازان نزدیک‌تر از آن باشند که جدا شوند، و E / K از آستانه‌ای بگذرد که %2 برابر افراد بیرونی را عبور می‌دهد و به‌صورت احتمال دست‌کم %3 است. وقتی پیشتاز احتمال و نسبت لازم برای نام بردن را دارد، نسبت دیگران حداکثر 1 است. برای کسی که از او نام برده نشده، نسبت داده نمی‌شود اگر به %4 برسد در حالی که m زیر %5 است، یا وارونش به آن برسد در حالی که m بالای %6 است.</translation>
    </message>
    <message>
        <source>thresholds from held-out examples, known as conformal prediction</source>
        <translation>آستانه‌ها از نمونه‌های نگه‌داشته، معروف به پیش‌بینی همدیس (conformal prediction)</translation>
    </message>
    <message>
        <source>the tests, the form of the bound and every threshold</source>
        <translation>آزمون‌ها، شکل کران و همهٔ آستانه‌ها</translation>
    </message>
    <message>
        <source>Testing on texts that were held out</source>
        <translation>آزمون بر متن‌های نگه‌داشته</translation>
    </message>
    <message>
        <source>A trial scores a text with a model that was fitted without the text&apos;s group, which is the set of texts that belong with it, such as one conversation. Each candidate&apos;s groups are cut into %1 folds by date, or by subject if undated. A reference writer is left out whole. With %2 writers or more, further folds leave out whole candidates, who then stand for strangers. Above %3 texts, or for a slow method, fewer folds are run. The vocabulary and the centres are taken from all the texts, without their authors.</source>
        <translation>هر آزمون متنی را با مدلی امتیاز می‌دهد که بدون گروه آن متن برازش شده است؛ گروه یعنی متن‌های وابسته به آن، مانند یک گفت‌وگو. گروه‌های هر نامزد بر پایهٔ تاریخ، یا اگر بی‌تاریخ باشند موضوع، به %1 بخش تقسیم می‌شوند. نویسندهٔ مرجع یکجا بیرون گذاشته می‌شود. با %2 نویسنده یا بیشتر، دورهای دیگری نامزدها را یکجا بیرون می‌گذارند تا نمایندهٔ افراد بیرونی شوند. بالای %3 متن، یا برای روش کند، دورهای کمتری اجرا می‌شود. واژگان و مرکزها از همهٔ متن‌ها، بدون نویسندگانشان، گرفته می‌شوند.</translation>
    </message>
    <message>
        <source>Trials are made at %1 words, as far as the writing reaches, by cutting long texts and joining short ones. A questioned text is judged at the highest length that it reaches, and by the mean of its passages if it is over twice the highest. With up to %2 candidates, control texts serve as further strangers. They come with Ductus, and were written by a language model in invented voices, in English, German and Persian.</source>
        <translation>آزمون‌ها در %1 واژه، تا جایی که نوشته‌ها برسد، با بریدن متن‌های بلند و پیوستن متن‌های کوتاه انجام می‌شوند. متن مورد تردید در بالاترین طولی که به آن می‌رسد داوری می‌شود، و اگر بیش از دو برابر بالاترین طول باشد با میانگین قطعه‌هایش. تا %2 نامزد، متن‌های کنترل نقش افراد بیرونی دیگر را دارند. این متن‌ها همراه Ductus می‌آیند و یک مدل زبانی آن‌ها را از زبان افرادی ساختگی به انگلیسی، آلمانی و فارسی نوشته است.</translation>
    </message>
    <message>
        <source>limits for a rate of errors</source>
        <translation>حدهای نرخ خطا</translation>
    </message>
    <message>
        <source>the arrangement of folds and lengths, and the control texts</source>
        <translation>آرایش دورها و طول‌ها، و متن‌های کنترل</translation>
    </message>
    <message>
        <source>View</source>
        <translation>نما</translation>
    </message>
    <message>
        <source>Small case</source>
        <translation>پروندهٔ کوچک</translation>
    </message>
    <message>
        <source>Larger case</source>
        <translation>پروندهٔ بزرگ‌تر</translation>
    </message>
    <message>
        <source>Many texts</source>
        <translation>متن‌های بسیار</translation>
    </message>
    <message>
        <source>Hides the topic</source>
        <translation>موضوع را می‌پوشاند</translation>
    </message>
    <message>
        <source>z-scores of %1</source>
        <translation>نمره‌های z برای %1</translation>
    </message>
    <message>
        <source>What the default method counts</source>
        <translation>آنچه روش پیش‌فرض می‌شمارد</translation>
    </message>
    <message>
        <source>A text is read in four ways. Character sequences have 1 to %1 characters (to %2 with many texts), with letter case kept. Words and word pairs are runs of 1 to %3 words or marks, with case folded. Frames are runs of 1 to %4 of them, where only marks and the %5 tokens that occur in most texts are kept, if used %6 times. Any other word becomes one symbol and a number another, and a frame keeps whether a word begins with a capital. Shapes are runs of %7 symbols, where “Dear Sir, 42” reads “Aa Aa, 00”. A text&apos;s start and end count as symbols.</source>
        <translation>متن به چهار شیوه خوانده می‌شود. دنباله‌های نویسه 1 تا %1 نویسه دارند (با متن‌های بسیار تا %2)، با حفظ بزرگی و کوچکی حروف. واژه‌ها و جفت‌واژه‌ها رشته‌هایی از 1 تا %3 واژه یا نشانه‌اند، بدون تمایز بزرگی و کوچکی. قالب‌ها رشته‌هایی از 1 تا %4 تای آن‌هایند که در آن‌ها تنها نشانه‌ها و %5 توکنی که در بیشترین متن‌ها می‌آیند، اگر %6 بار به کار رفته باشند، می‌مانند. هر واژهٔ دیگر یک نماد می‌شود و هر عدد نمادی دیگر، و قالب ثبت می‌کند که واژه با حرف بزرگ آغاز می‌شود یا نه. شکل‌ها رشته‌هایی از %7 نمادند که در آن‌ها «Dear Sir, 42» به‌صورت «Aa Aa, 00» خوانده می‌شود. آغاز و پایان متن نماد به حساب می‌آیند.</translation>
    </message>
    <message>
        <source>TF-IDF weighting</source>
        <translation>وزن‌دهی TF-IDF</translation>
    </message>
    <message>
        <source>character sequences as a sign of authorship</source>
        <translation>دنباله‌های نویسه به‌عنوان نشانهٔ نویسندگی</translation>
    </message>
    <message>
        <source>z-scores of common words</source>
        <translation>نمره‌های z واژه‌های رایج</translation>
    </message>
    <message>
        <source>masking of uncommon words</source>
        <translation>پوشاندن واژه‌های نارایج</translation>
    </message>
    <message>
        <source>the choice of views, their scaling and their weights</source>
        <translation>گزینش نماها، مقیاس و وزن‌هایشان</translation>
    </message>
    <message>
        <source>How the default method learns</source>
        <translation>روش پیش‌فرض چگونه می‌آموزد</translation>
    </message>
    <message>
        <source>The fitted weights are rounded to one byte each. A view&apos;s raw score is their inner product with the text&apos;s vector less the mean training vector, in which all writers count alike. The masked score adds up only the views that hide the topic.</source>
        <translation>وزن‌های برازش‌شده هر یک به یک بایت گرد می‌شوند. امتیاز خام هر نما ضرب داخلی آن‌هاست در بردار متن منهای بردار میانگین آموزشی، که همهٔ نویسندگان در آن وزن برابر دارند. امتیاز پوشانده تنها نماهایی را جمع می‌زند که موضوع را می‌پوشانند.</translation>
    </message>
    <message>
        <source>ridge regression</source>
        <translation>رگرسیون ریج</translation>
    </message>
    <message>
        <source>its held-out scores in closed form</source>
        <translation>امتیازهای نگه‌داشتهٔ آن به‌صورت بسته</translation>
    </message>
    <message>
        <source>dual coordinate descent</source>
        <translation>کاهش مختصاتی دوگان</translation>
    </message>
    <message>
        <source>Preparing the texts</source>
        <translation>آماده‌سازی متن‌ها</translation>
    </message>
    <message>
        <source>Excluded passages are cut out, and the text is put into Unicode&apos;s composed form (NFC). Soft hyphens, direction marks and control characters are dropped. Unless the settings say layout=kept, each run of white space becomes one space and curly quotes become straight. Spelling, capitals, punctuation and emoji stay. Words are found by Unicode&apos;s rules, in the ICU library, except that @ counts as a letter and a colon never joins two words.</source>
        <translation>قطعه‌های مستثنا بریده می‌شوند و متن به صورت ترکیبی یونیکد (NFC) درمی‌آید. خط‌تیره‌های نرم، نشانه‌های جهت و نویسه‌های کنترلی حذف می‌شوند. مگر در تنظیمات layout=kept آمده باشد، هر رشته فضای خالی یک فاصله می‌شود و گیومه‌های خمیده راست می‌شوند. املا، حروف بزرگ، نشانه‌گذاری و ایموجی‌ها می‌مانند. واژه‌ها با قاعده‌های یونیکد در کتابخانهٔ ICU یافته می‌شوند، جز اینکه @ حرف به حساب می‌آید و دونقطه هرگز دو واژه را به هم نمی‌پیوندد.</translation>
    </message>
    <message>
        <source>The program learns from the known writing which habits set each candidate apart. What it has learnt is called a model. The model scores a questioned document for each candidate, and that score is set beside the scores of texts whose authors are known. Nothing is learnt from a questioned document.</source>
        <translation>برنامه از نوشته‌های معلوم می‌آموزد کدام عادت‌ها هر نامزد را متمایز می‌کنند. آنچه آموخته مدل نام دارد. مدل به سند مورد تردید برای هر نامزد امتیازی می‌دهد، و آن امتیاز کنار امتیاز متن‌هایی با نویسندهٔ معلوم گذاشته می‌شود. از سند مورد تردید چیزی آموخته نمی‌شود.</translation>
    </message>
    <message>
        <source>In brief</source>
        <translation>به‌اختصار</translation>
    </message>
    <message>
        <source>For this model, all but the commonest words were then replaced by one symbol.</source>
        <translation>برای این مدل، سپس همهٔ واژه‌ها جز رایج‌ترین‌ها با یک نماد جایگزین شدند.</translation>
    </message>
    <message>
        <source>text distortion</source>
        <translation>مخدوش‌سازی متن</translation>
    </message>
    <message>
        <source>For this model, topic words were then replaced by symbols for their parts of speech. Where no tagger suits the language, all but the commonest words are replaced instead.</source>
        <translation>برای این مدل، سپس واژه‌های موضوعی با نماد مقولهٔ دستوری‌شان جایگزین شدند. اگر برچسب‌زنی برای آن زبان نباشد، به‌جای آن همهٔ واژه‌ها جز رایج‌ترین‌ها جایگزین می‌شوند.</translation>
    </message>
    <message>
        <source>masking by part of speech</source>
        <translation>پوشاندن بر پایهٔ مقولهٔ دستوری</translation>
    </message>
    <message>
        <source>the tagger, and the model-written list of phrases that are kept</source>
        <translation>برچسب‌زن، و فهرست مدل‌نوشتهٔ عبارت‌هایی که نگه داشته می‌شوند</translation>
    </message>
    <message>
        <source>Highlighted words</source>
        <translation>واژه‌های برجسته‌شده</translation>
    </message>
    <message>
        <source>Two techniques, LIME and SHAP, show which words and marks moved a score. They describe the model, and are no further evidence.</source>
        <translation>دو فن، LIME و SHAP، نشان می‌دهند کدام واژه‌ها و نشانه‌ها امتیازی را تغییر دادند. آن‌ها مدل را توصیف می‌کنند و شاهدی افزون نیستند.</translation>
    </message>
    <message>
        <source>This model was trained under an earlier version&apos;s rules for conclusions. It gives no name and no ratio, so those rules are not set out here.</source>
        <translation>این مدل با قاعده‌های نتیجه‌گیری نسخه‌ای پیشین آموزش دیده است. نه نامی می‌دهد و نه نسبتی، پس آن قاعده‌ها اینجا نیامده‌اند.</translation>
    </message>
    <message>
        <source>None was computed in this case.</source>
        <translation>در این پرونده هیچ نسبتی محاسبه نشد.</translation>
    </message>
    <message>
        <source>Here the first explanation is that the candidate wrote the text. The second is that %1.</source>
        <translation>اینجا توضیح نخست این است که نامزد متن را نوشته است. دومی این است که %1.</translation>
    </message>
    <message>
        <source>For some documents, it is instead that %1.</source>
        <translation>برای برخی سندها، به‌جای آن این است که %1.</translation>
    </message>
    <message>
        <source>The program counted habits of writing, such as small common words, spelling and punctuation, and learnt how the candidates differ in them. What it learnt is called a model. It then measured how well each questioned document fits each candidate. The appendix “Method” says how, and the appendix “Validation” says how often that went wrong in tests.</source>
        <translation>برنامه عادت‌های نوشتن، مانند واژه‌های کوچک رایج، املا و نشانه‌گذاری را شمرد و آموخت نامزدها در آن‌ها چه تفاوتی دارند. آنچه آموخت مدل نام دارد. سپس سنجید هر سند مورد تردید چقدر با هر نامزد می‌خواند. پیوست «روش» چگونگی را می‌گوید و پیوست «اعتبارسنجی» اینکه در آزمون‌ها چند بار خطا رفت.</translation>
    </message>
    <message>
        <source>The strength of the evidence is given as a likelihood ratio: how many times more probable the findings are under one explanation than under another.</source>
        <translation>قوت شواهد به‌صورت نسبت درست‌نمایی داده می‌شود: اینکه یافته‌ها با یک توضیح چند برابر محتمل‌ترند تا با توضیحی دیگر.</translation>
    </message>
    <message>
        <source>A ratio is computed for a document&apos;s claimed author, for a candidate whom the writing singles out, and for anyone else about whom the examiner asked.</source>
        <translation>نسبت برای نویسندهٔ ادعایی سند، برای نامزدی که نوشته او را متمایز می‌کند، و برای هر کس دیگری که کارشناس درباره‌اش پرسیده محاسبه می‌شود.</translation>
    </message>
    <message>
        <source>A candidate is named only if the writing singles them out from the other candidates and passes further checks. That takes more than a ratio does, so a ratio may be given where nobody is named. A name is a lead, not proof, and “no name” does not clear anyone.</source>
        <translation>از نامزدی تنها وقتی نام برده می‌شود که نوشته او را از نامزدهای دیگر متمایز کند و از وارسی‌های دیگر بگذرد. این سخت‌گیرانه‌تر از دادن نسبت است، پس ممکن است نسبتی داده شود بی آنکه از کسی نام برده شود. نام سرنخ است، نه اثبات، و «بدون نام» کسی را تبرئه نمی‌کند.</translation>
    </message>
    <message>
        <source>The first %1 of these %2 documents, in the order in which they were added to the case, have a section of their own. They were not chosen for their results.</source>
        <translation>‏%1 سند نخست از این %2 سند، به ترتیب افزوده شدن به پرونده، بخشی جداگانه دارند. آن‌ها به سبب نتیجه‌شان برگزیده نشده‌اند.</translation>
    </message>
    <message>
        <source>The appendix “The results in detail” lists them all.</source>
        <translation>پیوست «جزئیات نتایج» همه را فهرست می‌کند.</translation>
    </message>
    <message>
        <source>The program checks the material for what could mislead an analysis, such as copied passages, names in the texts, and too little writing. It counts words by a quicker rule, so its counts can differ slightly from those above.</source>
        <translation>برنامه مواد پرونده را برای آنچه می‌تواند تحلیل را گمراه کند وارسی می‌کند، مانند قطعه‌های رونویسی‌شده، نام‌ها در متن‌ها و کمی نوشته. واژه‌ها را با قاعده‌ای سریع‌تر می‌شمارد، پس شمارش‌هایش ممکن است اندکی با ارقام بالا فرق کند.</translation>
    </message>
    <message>
        <source>Each result weighs two explanations: that the candidate wrote the document, or that someone else did, who writes like the one other person whose writing was collected.</source>
        <translation>هر نتیجه دو توضیح را می‌سنجد: اینکه نامزد سند را نوشته، یا کس دیگری که مانند تنها فرد دیگری می‌نویسد که نوشته‌هایش گردآوری شد.</translation>
    </message>
    <message>
        <source>Each result weighs two explanations: that this candidate wrote the document, or that another candidate did, or someone like the one other person whose writing was used.</source>
        <translation>هر نتیجه دو توضیح را می‌سنجد: اینکه این نامزد سند را نوشته، یا اینکه نامزدی دیگر یا کسی مانند تنها فرد دیگری که نوشته‌هایش به کار رفت آن را نوشته است.</translation>
    </message>
    <message>
        <source>No candidate fits %1 well enough to be singled out. The writer may be someone whose writing was not compared.</source>
        <translation>هیچ نامزدی آن‌قدر با %1 نمی‌خواند که متمایز شود. نویسنده شاید کسی باشد که نوشته‌هایش مقایسه نشده است.</translation>
    </message>
    <message>
        <source>No candidate fits %1: the writing is unlike all that it was compared with.</source>
        <translation>هیچ نامزدی با %1 نمی‌خواند: نوشته به هیچ‌یک از آنچه با آن مقایسه شد نمی‌ماند.</translation>
    </message>
    <message>
        <source>A document counts once for each candidate who was weighed. The results do not add up to a result about anyone. The report lists them one by one.</source>
        <translation>هر سند برای هر نامزد سنجیده‌شده یک بار شمرده می‌شود. جمع نتایج، نتیجه‌ای دربارهٔ کسی نمی‌سازد. گزارش آن‌ها را یک‌به‌یک می‌آورد.</translation>
    </message>
    <message>
        <source>The test for a change of writer can be wrong. On known messages, it reported a change in %1 of the sequences that had none. The figure is rough, and it may do worse on the messages in question.</source>
        <translation>آزمون تغییر نویسنده ممکن است خطا کند. بر پیام‌های معلوم، در %1 از رشته‌های بدون تغییر، تغییری گزارش کرد. این رقم تقریبی است و شاید بر پیام‌های مورد تردید بدتر عمل کند.</translation>
    </message>
    <message>
        <source>The ratio says how many times more probable this style is under one explanation than under the other. It is not the chance that anyone wrote the text: that depends on the other evidence too.</source>
        <translation>نسبت می‌گوید این سبک با یک توضیح چند برابر محتمل‌تر است تا با دیگری. احتمالِ اینکه کسی متن را نوشته باشد نیست: آن به شواهد دیگر هم بستگی دارد.</translation>
    </message>
    <message>
        <source>The question is whether %1 wrote all of %2 messages, or whether %3 took over at some point. A computer program compared their style with messages known to be by each of the two.</source>
        <translation>پرسش این است که آیا %1 همهٔ %2 پیام را نوشته، یا %3 در جایی حساب را در دست گرفته است. برنامه‌ای رایانه‌ای سبک آن‌ها را با پیام‌های معلوم هر یک از این دو مقایسه کرد.</translation>
    </message>
    <message>
        <source>The sections headed “Contrast” set the questioned writing beside several writers, habit by habit. They count, and claim no strength of evidence.</source>
        <translation>بخش‌های با عنوان «مقابله» نوشته‌های مورد تردید را عادت به عادت کنار چند نویسنده می‌گذارند. تنها می‌شمارند و ادعایی دربارهٔ قوت شواهد ندارند.</translation>
    </message>
    <message>
        <source>The section “Limitations” gives all %1. This page was written by the program; the examiner&apos;s own view is under “The examiner&apos;s opinion”.</source>
        <translation>بخش «محدودیت‌ها» هر %1 مورد را می‌آورد. این صفحه را برنامه نوشته است؛ دیدگاه خود کارشناس زیر «نظر کارشناس» آمده است.</translation>
    </message>
    <message>
        <source>Whether %1 took over from %2</source>
        <translation>آیا %1 حساب را از %2 گرفته است</translation>
    </message>
    <message>
        <source>The program learnt how %1 and %2 differ in their known messages, and then took the %3 questioned messages in order. It weighed two explanations: that %1 wrote them all, or that %2 took over at some point and wrote the rest.</source>
        <translation>برنامه آموخت %1 و %2 در پیام‌های معلومشان چه تفاوتی دارند و سپس %3 پیام مورد تردید را به ترتیب بررسی کرد. دو توضیح را سنجید: اینکه %1 همه را نوشته، یا %2 در جایی حساب را در دست گرفته و بقیه را نوشته است.</translation>
    </message>
    <message>
        <source>The table lists the messages. Each ratio says how many times more probable that message&apos;s style is if %1 wrote it than if %2 did.</source>
        <translation>جدول پیام‌ها را فهرست می‌کند. هر نسبت می‌گوید سبک آن پیام چند برابر محتمل‌تر است اگر %1 آن را نوشته باشد تا اگر %2.</translation>
    </message>
    <message>
        <source>“Change here” is the probability that %1 began with that message, if they took over at all.</source>
        <translation>«تغییر در اینجا» احتمال آن است که %1 با آن پیام آغاز کرده باشد، اگر اصلاً حساب را در دست گرفته باشد.</translation>
    </message>
    <message>
        <source>Wrongly supported: someone else wrote the text, yet the ratio gave at least weak support to the candidate. Wrongly opposed: the candidate wrote it, yet the ratio gave such support to someone else. The rates are right to half a percentage point. The same texts serve in several trials, and a rate of 0% does not mean that it cannot happen.</source>
        <translation>پشتیبانی نادرست: کس دیگری متن را نوشته بود، اما نسبت دست‌کم به‌طور ضعیف از نویسندگی نامزد پشتیبانی کرد. مخالفت نادرست: نامزد آن را نوشته بود، اما نسبت چنین پشتیبانی‌ای از دیگری کرد. نرخ‌ها تا نیم واحد درصد دقیق‌اند. متن‌های یکسان در چند آزمون به کار می‌روند، و نرخ 0٪ به این معنا نیست که چنین چیزی رخ نمی‌دهد.</translation>
    </message>
    <message>
        <source>Validation means testing the method on texts whose authors are known, to see how often it errs.</source>
        <translation>اعتبارسنجی یعنی آزمودن روش بر متن‌هایی با نویسندهٔ معلوم، تا روشن شود چند بار خطا می‌کند.</translation>
    </message>
    <message>
        <source>The rates in this appendix do not hold for the following.</source>
        <translation>نرخ‌های این پیوست برای موارد زیر معتبر نیستند.</translation>
    </message>
    <message>
        <source>Short texts are harder to judge, so the tests were repeated at several lengths, with known texts cut or joined to reach each. A row holds for texts from that many words up to the next row&apos;s. A trial is one test of one passage.</source>
        <translation>داوری دربارهٔ متن‌های کوتاه دشوارتر است، پس آزمون‌ها در چند طول تکرار شد و متن‌های معلوم برای رسیدن به هر طول بریده یا پیوسته شدند. هر ردیف برای متن‌هایی از آن شمار واژه تا شمار ردیف بعد معتبر است. هر آزمون یک بار آزمودن یک قطعه است.</translation>
    </message>
    <message>
        <source>The report cannot be packed into a ZIP file.</source>
        <translation>گزارش را نمی‌توان در فایل ZIP گنجاند.</translation>
    </message>
    <message>
        <source>Choose the question</source>
        <translation>گزینش پرسش</translation>
    </message>
    <message>
        <source>Show the documents</source>
        <translation>نمایش سندها</translation>
    </message>
    <message>
        <source>Show the conversation</source>
        <translation>نمایش گفت‌وگو</translation>
    </message>
    <message>
        <source>Show the senders</source>
        <translation>نمایش فرستندگان</translation>
    </message>
    <message>
        <source>Read the screening</source>
        <translation>خواندن غربالگری</translation>
    </message>
    <message>
        <source>Show the models</source>
        <translation>نمایش مدل‌ها</translation>
    </message>
    <message>
        <source>Read the validation</source>
        <translation>خواندن اعتبارسنجی</translation>
    </message>
    <message>
        <source>Show the timeline</source>
        <translation>نمایش خط زمانی</translation>
    </message>
    <message>
        <source>Compare the habits</source>
        <translation>مقایسهٔ عادت‌ها</translation>
    </message>
    <message>
        <source>Prepare the report</source>
        <translation>آماده کردن گزارش</translation>
    </message>
    <message>
        <source>No model is primary, so the report would rest on none. Make one primary, or set the others aside too.</source>
        <translation>هیچ مدلی اصلی نیست، پس گزارش بر هیچ‌یک تکیه نخواهد کرد. یکی را اصلی کنید یا بقیه را هم کنار بگذارید.</translation>
    </message>
    <message>
        <source>Import the questioned text…</source>
        <translation>وارد کردن متن مورد تردید…</translation>
    </message>
    <message>
        <source>Import known writing…</source>
        <translation>وارد کردن نوشته‌های معلوم…</translation>
    </message>
    <message>
        <source>Import a mailbox or chat…</source>
        <translation>وارد کردن صندوق نامه یا گفت‌وگو…</translation>
    </message>
    <message>
        <source>Only describe the habits</source>
        <translation>تنها توصیف عادت‌ها</translation>
    </message>
    <message>
        <source>Choose the question that this case asks. Each page then leads to the next step for it.</source>
        <translation>پرسش این پرونده را برگزینید. سپس هر صفحه به گام بعدی آن راه می‌برد.</translation>
    </message>
    <message>
        <source>Import the chats that hold the disputed messages, and each person&apos;s undisputed ones.</source>
        <translation>گفت‌وگوهای دارای پیام‌های مورد اختلاف، و پیام‌های بی‌اختلاف هر فرد را وارد کنید.</translation>
    </message>
    <message>
        <source>Begin with the questioned text. If it is one message in a mailbox, import the mailbox and mark it there.</source>
        <translation>با متن مورد تردید آغاز کنید. اگر پیامی در یک صندوق نامه است، صندوق را وارد و آن را همان‌جا مشخص کنید.</translation>
    </message>
    <message>
        <source>No text is questioned yet. Import the one whose author is in doubt, or give a document that role.</source>
        <translation>هنوز متنی مورد تردید نیست. متنی را که نویسنده‌اش محل تردید است وارد کنید یا این نقش را به سندی بدهید.</translation>
    </message>
    <message>
        <source>Select the run of disputed messages in the conversation, and make it questioned.</source>
        <translation>رشتهٔ پیام‌های مورد اختلاف را در گفت‌وگو انتخاب و مورد تردید کنید.</translation>
    </message>
    <message>
        <source>Select the text whose author is in doubt, and make it questioned under Role and details.</source>
        <translation>متنی را که نویسنده‌اش محل تردید است انتخاب و در «نقش و مشخصات» مورد تردید کنید.</translation>
    </message>
    <message>
        <source>Tick the account&apos;s owner and the other person, and make them candidates.</source>
        <translation>صاحب حساب و فرد دیگر را تیک بزنید و نامزد کنید.</translation>
    </message>
    <message>
        <source>Tick the suspects among the senders, and make them candidates.</source>
        <translation>مظنونان را در میان فرستندگان تیک بزنید و نامزد کنید.</translation>
    </message>
    <message>
        <source>Select the texts that a suspect undisputedly wrote, and make them known under Role and details.</source>
        <translation>متن‌هایی را که بی‌اختلاف نوشتهٔ یک مظنون است انتخاب و در «نقش و مشخصات» معلوم کنید.</translation>
    </message>
    <message>
        <source>Import several thousand words that the suspect undisputedly wrote, of the questioned text&apos;s kind.</source>
        <translation>چند هزار واژه که بی‌اختلاف نوشتهٔ مظنون و هم‌گونهٔ متن مورد تردید است وارد کنید.</translation>
    </message>
    <message>
        <source>Import a mailbox or chat in which the suspects write, or a folder of known writing for each.</source>
        <translation>صندوق نامه یا گفت‌وگویی که مظنونان در آن می‌نویسند، یا برای هر یک پوشه‌ای از نوشته‌های معلوم وارد کنید.</translation>
    </message>
    <message>
        <source>A timeline needs known messages by two people: the account&apos;s owner and the other person.</source>
        <translation>خط زمانی به پیام‌های معلوم دو نفر نیاز دارد: صاحب حساب و فرد دیگر.</translation>
    </message>
    <message>
        <source>Use the other senders as reference texts. They show how ordinary a habit is among such writers.</source>
        <translation>نوشته‌های فرستندگان دیگر را متن مرجع کنید. نشان می‌دهند یک عادت میان چنین نویسندگانی چقدر معمول است.</translation>
    </message>
    <message>
        <source>Go on without them</source>
        <translation>ادامه بدون آن‌ها</translation>
    </message>
    <message>
        <source>One suspect gives a model nothing to compare. Import other people&apos;s writing, with a folder for each writer.</source>
        <translation>با یک مظنون، مدل چیزی برای مقایسه ندارد. نوشته‌های دیگران را، با پوشه‌ای برای هر نویسنده، وارد کنید.</translation>
    </message>
    <message>
        <source>Import reference texts…</source>
        <translation>وارد کردن متن‌های مرجع…</translation>
    </message>
    <message>
        <source>Train a model. Training also measures how well it does on this case&apos;s known texts.</source>
        <translation>مدلی آموزش دهید. آموزش، کارایی آن را بر متن‌های معلوم این پرونده هم می‌سنجد.</translation>
    </message>
    <message>
        <source>Apply the safe remedies and read the concerns that remain. Then train a model.</source>
        <translation>چاره‌های بی‌خطر را اعمال کنید و نگرانی‌های مانده را بخوانید. سپس مدلی آموزش دهید.</translation>
    </message>
    <message>
        <source>Before you train a model, see what could mislead it: copies, names in the texts, too little writing.</source>
        <translation>پیش از آموزش مدل ببینید چه می‌تواند گمراهش کند: رونوشت‌ها، نام‌ها در متن‌ها، کمی نوشته.</translation>
    </message>
    <message>
        <source>Set the model aside…</source>
        <translation>کنار گذاشتن مدل…</translation>
    </message>
    <message>
        <source>The model is out of date, and too few writers are left to train it again. Set it aside, or add writing.</source>
        <translation>مدل کهنه است و برای آموزش دوباره نویسندهٔ کافی نمانده است. آن را کنار بگذارید یا نوشته بیفزایید.</translation>
    </message>
    <message>
        <source>The model was trained under earlier rules. Copy the case before you train again: the earlier Ductus cannot open it afterwards.</source>
        <translation>مدل با قاعده‌های پیشین آموزش دیده است. پیش از آموزش دوباره از پرونده رونوشت بگیرید: Ductus پیشین پس از آن نمی‌تواند بازش کند.</translation>
    </message>
    <message>
        <source>The known or reference texts have changed, so the model draws no conclusion until it is trained again.</source>
        <translation>متن‌های معلوم یا مرجع تغییر کرده‌اند، پس مدل تا آموزش دوباره نتیجه‌ای نمی‌گیرد.</translation>
    </message>
    <message>
        <source>Retrain the model</source>
        <translation>آموزش دوبارهٔ مدل</translation>
    </message>
    <message>
        <source>Note how often the model erred at the length of your text. Then see what it finds.</source>
        <translation>ببینید مدل در طول متن شما چند بار خطا کرده است. سپس یافته‌هایش را ببینید.</translation>
    </message>
    <message>
        <source>Read each finding, check its strongest words against the texts, and pin the habits that you will discuss.</source>
        <translation>هر یافته را بخوانید، قوی‌ترین واژه‌هایش را با متن‌ها بسنجید و عادت‌هایی را که بررسی خواهید کرد سنجاق کنید.</translation>
    </message>
    <message>
        <source>The model is ready. See how far it can be trusted before you read what it finds.</source>
        <translation>مدل آماده است. پیش از خواندن یافته‌هایش ببینید تا چه اندازه می‌توان به آن اعتماد کرد.</translation>
    </message>
    <message>
        <source>Preview the report, and export it.</source>
        <translation>پیش‌نمایش گزارش را ببینید و آن را برون‌بری کنید.</translation>
    </message>
    <message>
        <source>Enter your name, your assumptions and your opinion. Then preview the report, and export it.</source>
        <translation>نام، فرض‌ها و نظر خود را بنویسید. سپس پیش‌نمایش گزارش را ببینید و آن را برون‌بری کنید.</translation>
    </message>
    <message>
        <source>Read the habits that differ as carefully as those that are shared, and add the comparison to the report.</source>
        <translation>عادت‌های متفاوت را به همان دقت عادت‌های مشترک بخوانید و مقایسه را به گزارش بیفزایید.</translation>
    </message>
    <message>
        <source>Weigh the messages. Then see which habits tell the two people apart.</source>
        <translation>پیام‌ها را بسنجید. سپس ببینید کدام عادت‌ها دو نفر را متمایز می‌کنند.</translation>
    </message>
    <message>
        <source>Set the questioned writing beside each person&apos;s, to see which habits tell them apart.</source>
        <translation>نوشته‌های مورد تردید را کنار نوشته‌های هر فرد بگذارید تا ببینید کدام عادت‌ها متمایزشان می‌کنند.</translation>
    </message>
    <message>
        <source>See what could mislead the analysis: copies, names in the texts, too little writing.</source>
        <translation>ببینید چه می‌تواند تحلیل را گمراه کند: رونوشت‌ها، نام‌ها در متن‌ها، کمی نوشته.</translation>
    </message>
    <message>
        <source>See whom each disputed message favours, and whether the account changed hands.</source>
        <translation>ببینید هر پیام مورد اختلاف به چه کسی اشاره دارد و آیا حساب دست‌به‌دست شده است.</translation>
    </message>
    <message>
        <source>Did this one suspect write it?</source>
        <translation>آیا همین یک مظنون آن را نوشته است؟</translation>
    </message>
    <message>
        <source>Who sent these messages, and from when?</source>
        <translation>این پیام‌ها را چه کسی فرستاده، و از کی؟</translation>
    </message>
    <message>
        <source>Which of these few wrote it, if any?</source>
        <translation>کدام‌یک از این چند نفر آن را نوشته، اگر یکی‌شان باشد؟</translation>
    </message>
    <message>
        <source>A few thousand known words, and other people&apos;s writing if you can find some.</source>
        <translation>چند هزار واژهٔ معلوم، و نوشته‌های دیگران اگر بیابید.</translation>
    </message>
    <message>
        <source>A run of disputed messages, and known ones by the account&apos;s owner and one other person.</source>
        <translation>رشته‌ای از پیام‌های مورد اختلاف، و پیام‌های معلوم از صاحب حساب و یک فرد دیگر.</translation>
    </message>
    <message>
        <source>A letter, and a mailbox or chat in which the suspects write.</source>
        <translation>یک نامه، و صندوق نامه یا گفت‌وگویی که مظنونان در آن می‌نویسند.</translation>
    </message>
    <message>
        <source>There is no edit to redo. An undone edit can be redone until the next edit or import.</source>
        <translation>ویرایشی برای انجام دوباره نیست. ویرایش واگردشده را تا ویرایش یا وارد کردن بعدی می‌توان دوباره انجام داد.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a date. Write it as 2001, 2001-05, 2001-05-14, 2001-05-14T16:39 or 2001-05-14T16:39+02:00.</source>
        <translation>«%1» تاریخ نیست. آن را به‌صورت 2001، ‎2001-05، ‎2001-05-14، ‎2001-05-14T16:39 یا ‎2001-05-14T16:39+02:00 بنویسید.</translation>
    </message>
    <message>
        <source>That span is empty, or is not within the document &quot;%1&quot;.</source>
        <translation>آن پاره خالی است یا درون سند «%1» نیست.</translation>
    </message>
    <message>
        <source>A category needs a name of at most %L1 characters.</source>
        <translation>دسته به نامی با حداکثر %L1 نویسه نیاز دارد.</translation>
    </message>
    <message>
        <source>That span is white space or excluded text, so it cannot be tagged.</source>
        <translation>آن پاره فضای خالی یا متن مستثناست، پس برچسب نمی‌خورد.</translation>
    </message>
    <message>
        <source>There is no such tag there.</source>
        <translation>چنین برچسبی آنجا نیست.</translation>
    </message>
    <message>
        <source>A tag is not struck. Remove it instead.</source>
        <translation>برچسب را خط نمی‌زنند. آن را حذف کنید.</translation>
    </message>
    <message>
        <source>Nothing is struck there.</source>
        <translation>آنجا چیزی خط نخورده است.</translation>
    </message>
    <message>
        <source>The set &quot;%1&quot; holds no document of that time or genre.</source>
        <translation>مجموعهٔ «%1» سندی از آن زمان یا گونه ندارد.</translation>
    </message>
    <message>
        <source>The contrast &quot;%1&quot; is not in the report.</source>
        <translation>مقابلهٔ «%1» در گزارش نیست.</translation>
    </message>
    <message>
        <source>The case has no questioned or known texts yet.</source>
        <translation>پرونده هنوز متن مورد تردید یا معلومی ندارد.</translation>
    </message>
    <message>
        <source>No variant set &quot;%1&quot; was found in these texts.</source>
        <translation>مجموعهٔ صورت‌های «%1» در این متن‌ها یافت نشد.</translation>
    </message>
    <message>
        <source>The case already has a variant set &quot;%1&quot;.</source>
        <translation>پرونده از پیش مجموعهٔ صورت‌های «%1» را دارد.</translation>
    </message>
    <message>
        <source>Nothing in these texts is tagged &quot;%1&quot;.</source>
        <translation>چیزی در این متن‌ها برچسب «%1» ندارد.</translation>
    </message>
    <message>
        <source>The habit &quot;%1&quot; is not pinned for the questioned texts.</source>
        <translation>عادت «%1» برای متن‌های مورد تردید سنجاق نشده است.</translation>
    </message>
    <message>
        <source>The document &quot;%1&quot; has no date, so it has no place among the dated ones. Leave it out of the timeline.</source>
        <translation>سند «%1» تاریخ ندارد، پس میان سندهای تاریخ‌دار جایی ندارد. آن را در خط زمانی نیاورید.</translation>
    </message>
    <message>
        <source>A timeline weighs the owner against another person. Choose two different people.</source>
        <translation>خط زمانی صاحب حساب را در برابر فردی دیگر می‌سنجد. دو فرد متفاوت برگزینید.</translation>
    </message>
    <message>
        <source>The case has no known texts by &quot;%1&quot;.</source>
        <translation>پرونده متن معلومی از «%1» ندارد.</translation>
    </message>
    <message>
        <source>Weighing the messages</source>
        <translation>در حال سنجیدن پیام‌ها</translation>
    </message>
    <message>
        <source>The model &quot;%1&quot; is stale: the known or reference documents have changed since it was trained. Train it again, or set it aside to report without it.</source>
        <translation>مدل «%1» کهنه است: سندهای معلوم یا مرجع پس از آموزش آن تغییر کرده‌اند. دوباره آموزشش دهید، یا کنارش بگذارید تا بدون آن گزارش دهید.</translation>
    </message>
    <message>
        <source>not in the sampled texts: %1</source>
        <translation>در متن‌های نمونه نیست: %1</translation>
    </message>
    <message>
        <source>Say in at most %L1 characters why the model is set aside. The report gives your reason.</source>
        <translation>در حداکثر %L1 نویسه بگویید چرا مدل کنار گذاشته می‌شود. گزارش دلیل شما را می‌آورد.</translation>
    </message>
    <message>
        <source>The model &quot;%1&quot; is not set aside.</source>
        <translation>مدل «%1» کنار گذاشته نشده است.</translation>
    </message>
    <message>
        <source>The model &quot;%1&quot; is set aside. Bring it back first.</source>
        <translation>مدل «%1» کنار گذاشته شده است. نخست آن را بازگردانید.</translation>
    </message>
    <message>
        <source>The case&apos;s primary model is set aside. Bring it back, make another primary, or train one.</source>
        <translation>مدل اصلی پرونده کنار گذاشته شده است. آن را بازگردانید، مدل دیگری را اصلی کنید یا مدلی آموزش دهید.</translation>
    </message>
    <message>
        <source>The logo &quot;%1&quot; does not exist, or is not a file.</source>
        <translation>نشان «%1» وجود ندارد یا فایل نیست.</translation>
    </message>
    <message>
        <source>The logo &quot;%1&quot; is not a PNG or JPEG picture.</source>
        <translation>نشان «%1» تصویر PNG یا JPEG نیست.</translation>
    </message>
    <message>
        <source>The logo &quot;%1&quot; is more than %2 pixels wide or high.</source>
        <translation>پهنا یا بلندی نشان «%1» بیش از %2 پیکسل است.</translation>
    </message>
    <message>
        <source>The logo &quot;%1&quot; is damaged or incomplete.</source>
        <translation>نشان «%1» آسیب‌دیده یا ناقص است.</translation>
    </message>
    <message>
        <source>This model is too slow to explain so long a text.</source>
        <translation>این مدل برای توضیح متنی به این بلندی بیش از حد کند است.</translation>
    </message>
    <message>
        <source>The model &quot;%1&quot; is set aside, so no report rests on it. Bring it back, or choose another.</source>
        <translation>مدل «%1» کنار گذاشته شده است، پس هیچ گزارشی بر آن تکیه نمی‌کند. آن را بازگردانید یا مدل دیگری برگزینید.</translation>
    </message>
    <message>
        <source>Log entry %1 changed or removed it, and the case does not hold it as it was.</source>
        <translation>مدخل %1 دفتر رویدادها آن را تغییر داده یا حذف کرده، و پرونده صورت پیشینش را ندارد.</translation>
    </message>
    <message>
        <source>No action of Ductus does that.</source>
        <translation>هیچ کنشی در Ductus چنین نمی‌کند.</translation>
    </message>
    <message>
        <source>Ductus 0.1.0 did not keep what it replaced.</source>
        <translation>‏Ductus 0.1.0 آنچه را جایگزین می‌کرد نگه نمی‌داشت.</translation>
    </message>
    <message>
        <source>The case at log entry %1</source>
        <translation>پرونده در مدخل %1 دفتر رویدادها</translation>
    </message>
    <message>
        <source>Its documents cannot all be rebuilt, so no model was trained and no finding was recomputed.</source>
        <translation>همهٔ سندهایش بازسازی‌پذیر نیستند، پس نه مدلی آموزش دید و نه یافته‌ای دوباره محاسبه شد.</translation>
    </message>
    <message>
        <source>It is so close to a bar that rounding can tip it: its scores agree, and moving them by no more than the tolerance gives what is stored. %1</source>
        <translation>چنان به آستانه نزدیک است که گرد کردن می‌تواند آن را برگرداند: امتیازهایش همخوان‌اند و جابه‌جایی آن‌ها در حد رواداری همان را می‌دهد که ذخیره شده است. %1</translation>
    </message>
    <message>
        <source>It is stale: its model or its documents have changed since it was made. The hash of a report from that time reproduces it.</source>
        <translation>کهنه است: مدل یا سندهایش پس از آن تغییر کرده‌اند. درهم گزارشی از آن زمان آن را بازتولید می‌کند.</translation>
    </message>
    <message>
        <source>The model &quot;%1&quot; was not rebuilt, and a later training has replaced its weights.</source>
        <translation>مدل «%1» بازسازی نشد، و آموزشی بعدی وزن‌هایش را جایگزین کرده است.</translation>
    </message>
    <message>
        <source>This is the case as it stood at log entry %1 (%2), which has the given hash.</source>
        <translation>این پرونده است چنان‌که در مدخل %1 دفتر رویدادها (%2)، که درهم داده‌شده را دارد، بود.</translation>
    </message>
    <message>
        <source>The log records no report with that hash. A report from a read-only case may give findings that were never stored, and those were not compared.</source>
        <translation>دفتر رویدادها گزارشی با آن درهم ثبت نکرده است. گزارش پروندهٔ فقط‌خواندنی ممکن است یافته‌هایی بدهد که هرگز ذخیره نشده‌اند، و آن‌ها مقایسه نشدند.</translation>
    </message>
    <message>
        <source>The log records a report with that hash, whose file has the SHA-256 %1.</source>
        <translation>دفتر رویدادها گزارشی با آن درهم ثبت کرده که SHA-256 فایلش %1 است.</translation>
    </message>
    <message>
        <source>Counts of habits and descriptive comparisons are not stored, so they were not compared.</source>
        <translation>شمارش عادت‌ها و مقایسه‌های توصیفی ذخیره نمی‌شوند، پس مقایسه نشدند.</translation>
    </message>
    <message>
        <source>Findings so close to a bar that rounding can tip them: %1.</source>
        <translation>یافته‌های چنان نزدیک به آستانه که گرد کردن می‌تواند برشان گرداند: %1.</translation>
    </message>
    <message>
        <source>The name of a report must end in .pdf, .docx, .html, .json, .zip or .csv, unlike &quot;%1&quot;.</source>
        <translation>نام گزارش باید به ‎.pdf، ‎.docx، ‎.html، ‎.json، ‎.zip یا ‎.csv ختم شود، برخلاف «%1».</translation>
    </message>
    <message>
        <source>The two propositions</source>
        <translation>دو گزاره</translation>
    </message>
    <message>
        <source>The ratio is how probable the findings are under the first proposition, divided by how probable they are under the alternative.</source>
        <translation>نسبت برابر است با احتمال یافته‌ها با گزارهٔ نخست، تقسیم بر احتمال آن‌ها با گزارهٔ جایگزین.</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>جزء</translation>
    </message>
    <message>
        <source>In this case</source>
        <translation>در این پرونده</translation>
    </message>
    <message>
        <source>One ratio with different prior odds</source>
        <translation>یک نسبت با بخت‌های پیشین گوناگون</translation>
    </message>
    <message>
        <source>Prior odds times the ratio give the odds afterwards. Here everyone who could have written the text is as likely beforehand.</source>
        <translation>بخت پیشین ضرب در نسبت، بخت پسین را می‌دهد. اینجا همهٔ کسانی که می‌توانستند متن را بنویسند از پیش به یک اندازه محتمل‌اند.</translation>
    </message>
    <message>
        <source>Probability that %1 wrote it</source>
        <translation>احتمال اینکه %1 آن را نوشته باشد</translation>
    </message>
    <message>
        <source>People</source>
        <translation>افراد</translation>
    </message>
    <message>
        <source>One of %L1 people</source>
        <translation>یکی از %L1 نفر</translation>
    </message>
    <message>
        <source>Prior odds</source>
        <translation>بخت پیشین</translation>
    </message>
    <message>
        <source>Three ways to report one ratio</source>
        <translation>سه شیوهٔ گزارش یک نسبت</translation>
    </message>
    <message>
        <source>The expert speaks of the findings. The probability of authorship is for the court.</source>
        <translation>کارشناس از یافته‌ها سخن می‌گوید. احتمال نویسندگی با دادگاه است.</translation>
    </message>
    <message>
        <source>Said in court</source>
        <translation>گفته در دادگاه</translation>
    </message>
    <message>
        <source>Is it sound?</source>
        <translation>آیا درست است؟</translation>
    </message>
    <message>
        <source>“These findings are %1 times as probable if %2 wrote it.”</source>
        <translation>«این یافته‌ها %1 برابر محتمل‌اند اگر %2 آن را نوشته باشد.»</translation>
    </message>
    <message>
        <source>Yes, once the alternative is stated too.</source>
        <translation>بله، به شرط آنکه گزارهٔ جایگزین هم بیان شود.</translation>
    </message>
    <message>
        <source>“So the probability that %1 wrote it is %2.”</source>
        <translation>«پس احتمال اینکه %1 آن را نوشته باشد %2 است.»</translation>
    </message>
    <message>
        <source>No: the prosecutor&apos;s fallacy. It assumes even odds. Among %L1 people it would be %2.</source>
        <translation>نه: مغالطهٔ دادستان. بخت برابر را فرض می‌گیرد. در میان %L1 نفر، %2 می‌بود.</translation>
    </message>
    <message>
        <source>“Among %L1 people that is only %2, so the findings are worthless.”</source>
        <translation>«در میان %L1 نفر این تنها %2 است، پس یافته‌ها بی‌ارزش‌اند.»</translation>
    </message>
    <message>
        <source>No: the defence&apos;s fallacy. It assumes that no other evidence narrows the field.</source>
        <translation>نه: مغالطهٔ وکیل مدافع. فرض می‌گیرد هیچ شاهد دیگری دایره را تنگ نمی‌کند.</translation>
    </message>
    <message>
        <source>Fallacies</source>
        <translation>مغالطه‌ها</translation>
    </message>
    <message>
        <source>The highest ratio that a case can support</source>
        <translation>بالاترین نسبتی که پرونده می‌تواند پشتوانه‌اش باشد</translation>
    </message>
    <message>
        <source>The model&apos;s own estimate against a stranger is %1. This case keeps a ratio between %2 and %3.</source>
        <translation>برآورد خود مدل در برابر فردی بیرون از فهرست %1 است. این پرونده نسبت را میان %2 و %3 نگه می‌دارد.</translation>
    </message>
    <message>
        <source>Other writers of this kind</source>
        <translation>نویسندگان دیگر از این دست</translation>
    </message>
    <message>
        <source>Bounds</source>
        <translation>کران‌ها</translation>
    </message>
    <message>
        <source>Pin for the report</source>
        <translation>سنجاق برای گزارش</translation>
    </message>
    <message>
        <source>The report will give the rates and some concordance lines of %1 and in the known writing, with your note. Pin the habits that speak against a candidate as well.</source>
        <translation>گزارش نرخ‌ها و چند سطر بافت‌نمای %1 و در نوشته‌های معلوم را با یادداشت شما می‌آورد. عادت‌هایی را هم که با نویسندگی یک نامزد ناسازگارند سنجاق کنید.</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>سنجاق</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>سنجاق‌شده</translation>
    </message>
    <message>
        <source>Saving the pins</source>
        <translation>در حال ذخیرهٔ سنجاق‌ها</translation>
    </message>
    <message>
        <source>Reading the pins</source>
        <translation>در حال خواندن سنجاق‌ها</translation>
    </message>
    <message>
        <source>Finding variant sets</source>
        <translation>در حال یافتن مجموعه‌های صورت‌ها</translation>
    </message>
    <message>
        <source>Add to the report</source>
        <translation>افزودن به گزارش</translation>
    </message>
    <message>
        <source>Your remark</source>
        <translation>ملاحظهٔ شما</translation>
    </message>
    <message>
        <source>Your category</source>
        <translation>دستهٔ شما</translation>
    </message>
    <message>
        <source>Select a set to adopt and edit, or list the ways of writing one thing yourself, each on a line of its own.</source>
        <translation>مجموعه‌ای را برای پذیرش و ویرایش انتخاب کنید، یا خودتان شیوه‌های نوشتن یک چیز را، هر یک در سطری جدا، فهرست کنید.</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>یافته‌شده</translation>
    </message>
    <message>
        <source>The letterhead&apos;s picture</source>
        <translation>تصویر سربرگ</translation>
    </message>
    <message>
        <source>This copy of the report can be edited. The PDF is the record.</source>
        <translation>این نسخهٔ گزارش ویرایش‌پذیر است. نسخهٔ معتبر PDF است.</translation>
    </message>
    <message>
        <source>Right</source>
        <comment>of a hit</comment>
        <translation>راست</translation>
    </message>
    <message>
        <source>Every exhibit that holds questioned, known or reference writing is listed here, even if that writing was later withdrawn. The list has %1 of the case&apos;s %2 exhibits.</source>
        <translation>هر مدرکی که نوشتهٔ مورد تردید، معلوم یا مرجع دارد اینجا آمده است، حتی اگر آن نوشته بعداً کنار گذاشته شده باشد. فهرست %1 مدرک از %2 مدرک پرونده را دارد.</translation>
    </message>
    <message>
        <source>Another expert who has the case file and the program can check the file against this hash, and compute the models and findings again as they stood at that entry, even if the case has been changed since.</source>
        <translation>کارشناس دیگری که فایل پرونده و برنامه را دارد می‌تواند فایل را با این درهم بسنجد و مدل‌ها و یافته‌ها را همان‌گونه که در آن مدخل بوده‌اند دوباره محاسبه کند، حتی اگر پرونده از آن پس تغییر کرده باشد.</translation>
    </message>
    <message>
        <source>This appendix is technical, so that another expert can rebuild the analysis. Its figures are those that this version of the program, Ductus, uses. Notes say what rests on published work and what is Ductus&apos;s own. The method as a whole has not been published or peer-reviewed. Tie-breaks, limits on the number of trials and guards against degenerate data are left to the program&apos;s source code.</source>
        <translation>این پیوست فنی است تا کارشناس دیگری بتواند تحلیل را بازسازی کند. عددهای آن همان‌هایی است که این نسخه از برنامهٔ Ductus به کار می‌برد. یادداشت‌ها می‌گویند چه چیزی بر کارهای منتشرشده استوار است و چه چیزی از خود Ductus است. روش در کل منتشر یا داوری نشده است. قاعده‌های رفع تساوی، حدهای شمار آزمون‌ها و پیشگیری از داده‌های نامتعارف تنها در کد منبع برنامه آمده‌اند.</translation>
    </message>
    <message>
        <source>The question is who wrote %1. The case holds writing known to be by %2.</source>
        <translation>پرسش این است که چه کسی %1 را نوشته است. پرونده نوشته‌هایی دارد که نویسندهٔ آن‌ها به‌طور مسلم %2 است.</translation>
    </message>
    <message>
        <source>The times of &quot;%1&quot; and &quot;%2&quot; do not show which came first, as only one has a time zone or a time of day. Make the timeline from messages of one source.</source>
        <translation>زمان‌های «%1» و «%2» نشان نمی‌دهند کدام زودتر بوده است، زیرا تنها یکی منطقهٔ زمانی یا ساعت دارد. خط زمانی را از پیام‌های یک منبع بسازید.</translation>
    </message>
    <message>
        <source>The owner is favoured, but some stretch falls further short of the owner&apos;s usual score than it does in %1% of the owner&apos;s runs.</source>
        <translation>صاحب حساب ترجیح داده می‌شود، اما بخشی از پیام‌ها بیش از آنچه در %1٪ از رشته‌های خود او دیده می‌شود از امتیاز معمولش کم دارد.</translation>
    </message>
    <message>
        <source>A writer also differs who had at least as many choices, and never used a form that makes up two or more, and a fifth, of the questioned choices.</source>
        <translation>نویسنده‌ای هم متفاوت است که دست‌کم به همان اندازه امکان گزینش داشته و هرگز صورتی را به کار نبرده است که دست‌کم دو مورد و یک‌پنجم گزینش‌های متن مورد تردید را می‌سازد.</translation>
    </message>
    <message>
        <source>pretrained encoder</source>
        <translation>رمزگذار پیش‌آموخته</translation>
    </message>
    <message>
        <source>The encoder&apos;s part of each sample&apos;s score is only estimated: on %1 samples that were also scored in full, the typical error was %2, where scores typically vary by %3.</source>
        <translation>سهم رمزگذار در امتیاز هر نمونه تنها برآورد شده است: در %1 نمونه که امتیازشان به‌طور کامل هم محاسبه شد، خطای معمول %2 بود، در حالی که امتیازها معمولاً به اندازهٔ %3 تغییر می‌کنند.</translation>
    </message>
    <message>
        <source>That error is large, so prefer SHAP here.</source>
        <translation>این خطا بزرگ است، پس اینجا بهتر است SHAP را به کار ببرید.</translation>
    </message>
    <message>
        <source>LIME rests on poor estimates of the encoder&apos;s scores here. Prefer SHAP.</source>
        <translation>‏LIME در اینجا بر برآوردهای ضعیفی از امتیازهای رمزگذار تکیه دارد. بهتر است SHAP را به کار ببرید.</translation>
    </message>
    <message>
        <source>The encoder was left out, since it does not know the commonest words of the candidates&apos; language. A multilingual one, such as XLM-RoBERTa, may know them.</source>
        <translation>رمزگذار کنار گذاشته شد، زیرا پربسامدترین واژه‌های زبان نامزدها را نمی‌شناسد. رمزگذاری چندزبانه، مانند XLM-RoBERTa، شاید آن‌ها را بشناسد.</translation>
    </message>
    <message>
        <source>Encoding the texts</source>
        <translation>در حال خواندن متن‌ها با رمزگذار</translation>
    </message>
    <message>
        <source>&quot;auto&quot; descends with many short texts, or with over %1 of any length. Otherwise it is exact.</source>
        <translation>‏«auto» با متن‌های کوتاه بسیار، یا با بیش از %1 متن با هر طولی، از نزول بهره می‌گیرد. وگرنه دقیق است.</translation>
    </message>
    <message>
        <source>A pretrained encoder, such as RoBERTa, adds a view of the texts. It helps within a genre, and takes far longer. The case keeps a copy of what is used.</source>
        <translation>رمزگذاری پیش‌آموخته، مانند RoBERTa، نمایی از متن‌ها می‌افزاید. درون یک گونه کمک می‌کند و زمان بسیار بیشتری می‌برد. پرونده رونوشتی از آنچه به کار می‌رود نگه می‌دارد.</translation>
    </message>
    <message>
        <source>An encoder cannot read masked text. Set &quot;mask&quot; to &quot;none&quot;, or leave &quot;encoder&quot; empty. Every finding is checked with topic words masked in either case.</source>
        <translation>رمزگذار نمی‌تواند متن پوشانده را بخواند. «mask» را «none» بگذارید یا «encoder» را خالی بگذارید. در هر دو حالت، هر یافته با پوشاندن واژه‌های موضوعی وارسی می‌شود.</translation>
    </message>
    <message>
        <source>An encoder can be used with at most %1 known and reference texts, and this case has %2. Leave &quot;encoder&quot; empty.</source>
        <translation>رمزگذار را حداکثر با %1 متن معلوم و مرجع می‌توان به کار برد، و این پرونده %2 متن دارد. «encoder» را خالی بگذارید.</translation>
    </message>
    <message>
        <source>Its model_type is &quot;%1&quot;. Ductus reads only the architectures &quot;bert&quot;, &quot;roberta&quot; and &quot;xlm-roberta&quot;.</source>
        <translation>‏model_type آن «%1» است. Ductus تنها معماری‌های «bert»، «roberta» و «xlm-roberta» را می‌خواند.</translation>
    </message>
    <message>
        <source>The weights are divided among several files. Ductus reads only one model.safetensors.</source>
        <translation>وزن‌ها میان چند فایل بخش شده‌اند. Ductus تنها یک فایل model.safetensors را می‌خواند.</translation>
    </message>
    <message>
        <source>It is not a JSON list of modules in UTF-8.</source>
        <translation>فهرست JSON از ماژول‌ها با UTF-8 نیست.</translation>
    </message>
    <message>
        <source>Its first module is &quot;%1&quot;. Ductus reads only models that begin with a &quot;Transformer&quot;.</source>
        <translation>نخستین ماژولش «%1» است. Ductus تنها مدل‌هایی را می‌خواند که با «Transformer» آغاز شوند.</translation>
    </message>
    <message>
        <source>It names the folder &quot;%1&quot;, which the model&apos;s folder does not hold.</source>
        <translation>از پوشهٔ «%1» نام می‌برد که در پوشهٔ مدل نیست.</translation>
    </message>
    <message>
        <source>It is a link to a file that is missing. To copy a folder out of the Hugging Face cache, copy the files that its links lead to.</source>
        <translation>پیوندی به فایلی است که وجود ندارد. برای رونوشت گرفتن از پوشه‌ای در حافظهٔ نهان Hugging Face، از فایل‌هایی رونوشت بگیرید که پیوندهایش به آن‌ها می‌رسند.</translation>
    </message>
    <message>
        <source>It is only Git&apos;s placeholder for a large file. Fetch the file with &quot;git lfs pull&quot;.</source>
        <translation>تنها جای‌نگهدار Git برای فایلی بزرگ است. فایل را با «git lfs pull» دریافت کنید.</translation>
    </message>
    <message>
        <source>It is damaged, or is not a SentencePiece model.</source>
        <translation>آسیب دیده است یا مدل SentencePiece نیست.</translation>
    </message>
    <message>
        <source>There is no such file, and no vocab.txt, vocab.json or sentencepiece.bpe.model either.</source>
        <translation>چنین فایلی وجود ندارد و vocab.txt یا vocab.json یا sentencepiece.bpe.model هم نیست.</translation>
    </message>
    <message>
        <source>Its tokenizer uses &quot;%1&quot;. Ductus reads only BERT&apos;s WordPiece, RoBERTa&apos;s byte-level BPE and XLM-RoBERTa&apos;s SentencePiece.</source>
        <translation>توکن‌سازش «%1» را به کار می‌برد. Ductus تنها WordPiece در BERT،‏ BPE بایتی در RoBERTa و SentencePiece در XLM-RoBERTa را می‌خواند.</translation>
    </message>
    <message>
        <source>It has too few merges for the vocabulary, and may be incomplete.</source>
        <translation>ادغام‌هایش برای فهرست واژه‌ها بیش از حد کم است و شاید ناقص باشد.</translation>
    </message>
    <message>
        <source>Its table for normalising characters is damaged.</source>
        <translation>جدول یکسان‌سازی نویسه‌های آن آسیب دیده است.</translation>
    </message>
    <message>
        <source>Its token &quot;%1&quot; has no valid score.</source>
        <translation>توکن «%1» آن امتیاز معتبری ندارد.</translation>
    </message>
    <message>
        <source>The hybrid verifier needs an encoder. Set &quot;encoder&quot; to a Hugging Face folder of a BERT, RoBERTa or XLM-RoBERTa, such as a download of sentence-transformers/all-MiniLM-L6-v2; or set &quot;parts&quot; to &quot;features&quot;, which needs none.</source>
        <translation>راستی‌آزمای ترکیبی رمزگذار می‌خواهد. «encoder» را پوشهٔ Hugging Face یک BERT یا RoBERTa یا XLM-RoBERTa بگذارید، مانند نسخهٔ بارگیری‌شدهٔ sentence-transformers/all-MiniLM-L6-v2؛ یا «parts» را «features» بگذارید که رمزگذار نمی‌خواهد.</translation>
    </message>
    <message>
        <source>A Hugging Face folder of a BERT, RoBERTa or XLM-RoBERTa: config.json, model.safetensors and the tokenizer&apos;s files. The model keeps a copy of what it uses.</source>
        <translation>پوشهٔ Hugging Face یک BERT یا RoBERTa یا XLM-RoBERTa، با config.json و model.safetensors و فایل‌های توکن‌ساز. مدل رونوشتی از آنچه به کار می‌برد نگه می‌دارد.</translation>
    </message>
    <message>
        <source>The document&apos;s habits could not be set beside the known writing. %1</source>
        <translation>نشد عادت‌های سند را کنار نوشته‌های معلوم گذاشت. %1</translation>
    </message>
    <message>
        <source>The pretrained encoder</source>
        <translation>رمزگذار پیش‌آموخته</translation>
    </message>
    <message>
        <source>The settings name an encoder: a neural network that others trained on other texts, and that Ductus does not train further. It adds one view, which sees the topic and is no part of the masked score. It is left out, with a note on each finding, unless at least %1% of the %2 words that occur in most of the candidates&apos; texts are single tokens of its vocabulary.</source>
        <translation>تنظیمات از یک رمزگذار نام می‌برد: شبکه‌ای عصبی که دیگران بر متن‌های دیگری آموزش داده‌اند و Ductus آن را بیشتر آموزش نمی‌دهد. رمزگذار یک نما می‌افزاید که موضوع را می‌بیند و جزو امتیاز پوشانده نیست. رمزگذار، با یادداشتی در هر یافته، کنار گذاشته می‌شود، مگر آنکه دست‌کم %1٪ از %2 واژه‌ای که در بیشترین متن‌های نامزدها می‌آیند هر کدام یک توکن در فهرست واژه‌های آن باشند.</translation>
    </message>
    <message>
        <source>Each sentence is encoded on its own, in even parts of at most %1 tokens, with weights and inputs rounded to one byte each. Each feed-forward unit of the highest %2 layers in use gives the square root of its mean activation over the text&apos;s tokens, with a negative one counted as 0. That is centred on the training texts and divided by its standard deviation plus %3 times the units&apos; mean one, and the vector is scaled to length 1.</source>
        <translation>رمزگذار هر جمله را جداگانه می‌خواند، در بخش‌هایی برابر با حداکثر %1 توکن، و وزن‌ها و ورودی‌ها هر یک به یک بایت گرد می‌شوند. هر واحد پیش‌خور در بالاترین %2 لایهٔ به‌کاررفته، جذر میانگین فعال‌سازی خود بر توکن‌های متن را می‌دهد، و فعال‌سازی منفی 0 شمرده می‌شود. این مقدار بر متن‌های آموزشی مرکز می‌یابد و بر مجموع انحراف معیار خودش و %3 برابر میانگین انحراف معیار واحدها تقسیم می‌شود، و بردار به طول 1 مقیاس می‌شود.</translation>
    </message>
    <message>
        <source>The view has a ridge regression of its own, with the penalty of a small case. More than %1 texts are dealt into equal parts, whose weights are averaged. Before the views are weighted, its score is multiplied by %2, and by its separation as a share, from 0 to 1, of that of the other views together. Separation is the number of standard deviations by which the candidates&apos; held-out texts outscore those of their peers.</source>
        <translation>این نما رگرسیون ریج خودش را دارد، با جریمهٔ پروندهٔ کوچک. اگر متن‌ها بیش از %1 باشند، میان بخش‌هایی برابر پخش می‌شوند و از وزن‌های آن بخش‌ها میانگین گرفته می‌شود. پیش از وزن‌دهی نماها، امتیاز این نما در %2 ضرب می‌شود، و نیز در نسبت جدایی آن به جدایی نماهای دیگر با هم، که از 0 تا 1 است. جدایی یعنی امتیاز متن‌های نگه‌داشتهٔ نامزدها چند انحراف معیار از امتیاز متن‌های همتایانشان بالاتر است.</translation>
    </message>
    <message>
        <source>the use of an encoder&apos;s activations as a view</source>
        <translation>کاربرد فعال‌سازی‌های رمزگذار به‌عنوان نما</translation>
    </message>
    <message>
        <source>These counts give %1 views. In a TF-IDF view, a sequence that occurs n times, and in d of the N training texts, has the value (1 + ln n) · (1 + ln((N + 1) / (d + 1))), and the vector is scaled to length 1. Unless the case is small, n is taken as 1. An unseen sequence adds to that length as if d were 1. A view of z-scores takes the sequences that occur in most texts, and standardises the square roots of their relative frequencies. Except with many texts, each view is centred on the mean of the training texts. It is scaled so that its squared length is its weight in the table. The rarest sequences are dropped until at most %2 / K remain for K candidates, a limit that is kept between %3 and %4.</source>
        <translation>این شمارش‌ها %1 نما می‌دهند. در نمای TF-IDF، رشته‌ای که n بار و در d متن از N متن آموزشی می‌آید مقدار ‎(1 + ln n) · (1 + ln((N + 1) / (d + 1)))‎ دارد، و بردار به طول 1 مقیاس می‌شود. جز در پروندهٔ کوچک، n برابر 1 گرفته می‌شود. رشتهٔ دیده‌نشده چنان به آن طول می‌افزاید که گویی d برابر 1 است. نمای نمره‌های z رشته‌هایی را که در بیشترین متن‌ها می‌آیند می‌گیرد و جذر بسامد نسبی‌شان را استاندارد می‌کند. جز با متن‌های بسیار، هر نما بر میانگین متن‌های آموزشی مرکز می‌یابد. هر نما چنان مقیاس می‌شود که مربع طولش وزن آن در جدول باشد. کمیاب‌ترین رشته‌ها حذف می‌شوند تا برای K نامزد حداکثر ‎%2 / K‎ بماند؛ این حد میان %3 و %4 نگه داشته می‌شود.</translation>
    </message>
    <message>
        <source>The weights for many texts apply above %1 training texts, or if the settings say solver=descent. Otherwise a case is small if the candidates&apos; texts have under %2 characters. A small case&apos;s texts are cut at spaces into passages of about %3 characters, or longer ones where that would make over %4. A larger case also counts as one of many texts if, on average, a candidate has at least %5 texts and a text at most %6 characters.</source>
        <translation>وزن‌های متن‌های بسیار بالای %1 متن آموزشی به کار می‌روند، یا اگر در تنظیمات solver=descent آمده باشد. وگرنه پرونده کوچک است اگر متن‌های نامزدها کمتر از %2 نویسه داشته باشند. متن‌های پروندهٔ کوچک در محل فاصله‌ها به قطعه‌هایی حدود %3 نویسه بریده می‌شوند، یا بلندتر اگر شمارشان از %4 بگذرد. پروندهٔ بزرگ‌تر نیز پرونده‌ای با متن‌های بسیار شمرده می‌شود اگر به‌طور میانگین هر نامزد دست‌کم %5 متن و هر متن حداکثر %6 نویسه داشته باشد.</translation>
    </message>
    <message>
        <source>Each candidate gets a linear model, with the target 1 for their own texts and 0 for all other known, reference and control texts. Ridge regression solves α = (G + 1 + P)⁻¹ y, where G holds the inner products of the joined views, the 1 added to each cell stands for an intercept, and the diagonal P holds the penalty. That is %1 unless the settings state another. In a small case it is multiplied by (1 + m / n) / 2 for a passage of n characters, with m = %2 and n taken as at least %3.</source>
        <translation>هر نامزد مدلی خطی می‌گیرد، با هدف 1 برای متن‌های خودش و 0 برای همهٔ متن‌های معلوم، مرجع و کنترل دیگر. رگرسیون ریج ‎α = (G + 1 + P)⁻¹ y‎ را حل می‌کند، که G ضرب‌های داخلی نماهای به‌هم‌پیوسته را دارد، 1 افزوده به هر خانه نمایندهٔ عرض از مبدأ است و ماتریس قطری P جریمه را دارد. جریمه %1 است مگر تنظیمات مقدار دیگری بدهد. در پروندهٔ کوچک، برای قطعه‌ای با n نویسه در ‎(1 + m / n) / 2‎ ضرب می‌شود، که m برابر %2 است و n دست‌کم %3 گرفته می‌شود.</translation>
    </message>
    <message>
        <source>With many texts, dual coordinate descent minimises the squared hinge loss instead, with the same targets and a constant feature whose square is %1. The penalty is %2 times that of a small case, with the texts&apos; median length for m. For a candidate&apos;s own texts it is also multiplied by their number over the candidates&apos; mean number. It makes %3 passes in a seeded random order, with the weights held as bfloat16. A sequence&apos;s penalty is divided by the fourth root of max(χ², W) / (d + %4), scaled to a weighted mean of 1 in its view. Here d counts the training texts that have it, χ² measures how its rate differs among the W writers, and its weight in that mean is the square of the sum of its values, over d.</source>
        <translation>با متن‌های بسیار، به‌جای آن کاهش مختصاتی دوگان مربع زیان لولا را کمینه می‌کند، با همان هدف‌ها و ویژگی ثابتی که مربعش %1 است. جریمه %2 برابر جریمهٔ پروندهٔ کوچک است، با میانهٔ طول متن‌ها به‌جای m. برای متن‌های خود نامزد، جریمه در نسبت شمار آن‌ها به میانگین شمار متن‌های نامزدها نیز ضرب می‌شود. این روش %3 گذر با ترتیب تصادفی تکرارپذیر انجام می‌دهد و وزن‌ها به‌صورت bfloat16 نگه داشته می‌شوند. جریمهٔ هر رشته بر ریشهٔ چهارم ‎max(χ², W) / (d + %4)‎ تقسیم می‌شود، که در نمای خود به میانگین وزنی 1 مقیاس شده است. در اینجا d شمار متن‌های آموزشی دارای آن رشته است، و χ² می‌سنجد که بسامد آن میان W نویسنده چقدر تفاوت دارد. وزن آن در این میانگین، مربع مجموع مقدارهایش تقسیم بر d است.</translation>
    </message>
    <message>
        <source>With many texts, the first two views then gain the weights of naive Bayes, ln((d · r + %1) / (d + %1)), where r is the candidate&apos;s rate for the sequence divided by that of all texts. For each candidate and view, these are centred on 0 among the sequences with d of 1, of 2 to 3, of 4 to 7 and so on. They are then scaled to %2 times the root mean square of the fitted weights, both over the training texts&apos; values.</source>
        <translation>با متن‌های بسیار، سپس وزن‌های بیز ساده، ‎ln((d · r + %1) / (d + %1))‎، به دو نمای نخست افزوده می‌شود، که r بسامد رشته نزد نامزد تقسیم بر بسامد آن در همهٔ متن‌هاست. برای هر نامزد و هر نما، این وزن‌ها جداگانه در میان رشته‌هایی با d برابر 1، از 2 تا 3، از 4 تا 7 و به همین ترتیب، بر 0 مرکز می‌یابند. سپس به %2 برابر جذر میانگین مربعات وزن‌های برازش‌شده مقیاس می‌شوند، و هر دو بر مقدارهای متن‌های آموزشی حساب می‌شوند.</translation>
    </message>
    <message>
        <source>the penalties, the share of naive Bayes and the cutting into passages</source>
        <translation>جریمه‌ها، سهم بیز ساده و بریدن به قطعه‌ها</translation>
    </message>
    <message>
        <source>Each ratio weighs “one person wrote both texts” against “two people, like this case&apos;s writers, wrote them”, from the texts&apos; opening words. It says nothing about who that person is. The ratios must not be multiplied. Support is weak from %1, moderate from %2, moderately strong from %3, and strong from %4.</source>
        <translation>هر نسبت، بر پایهٔ واژه‌های آغازین متن‌ها، «یک نفر هر دو متن را نوشته» را در برابر «دو نفر، مانند نویسندگان این پرونده، آن‌ها را نوشته‌اند» می‌سنجد. دربارهٔ اینکه آن یک نفر کیست چیزی نمی‌گوید. نسبت‌ها را نباید در هم ضرب کرد. پشتیبانی از %1 ضعیف، از %2 متوسط، از %3 نسبتاً قوی و از %4 قوی است.</translation>
    </message>
    <message>
        <source>This report rests on no statistical model, so it gives no strength of evidence for or against any person.</source>
        <translation>این گزارش بر هیچ مدل آماری تکیه ندارد، پس قوت شواهدی له یا علیه کسی نمی‌دهد.</translation>
    </message>
    <message>
        <source>It describes and compares the writing. That two texts share a habit does not show that one person wrote them, because many people may share it.</source>
        <translation>نوشته‌ها را توصیف و مقایسه می‌کند. اشتراک دو متن در یک عادت نشان نمی‌دهد یک نفر آن‌ها را نوشته است، زیرا بسیاری ممکن است آن عادت را داشته باشند.</translation>
    </message>
    <message>
        <source>The encoder&apos;s folder %1 is gone, and the case&apos;s copy lacks layers that these settings need. Use the settings of a model that has this encoder, or put the folder back.</source>
        <translation>پوشهٔ رمزگذار %1 دیگر وجود ندارد، و رونوشت درون پرونده لایه‌هایی را که این تنظیمات لازم دارد ندارد. تنظیمات مدلی را که این رمزگذار را دارد به کار ببرید، یا پوشه را به جایش برگردانید.</translation>
    </message>
    <message>
        <source>The case &quot;%1&quot; has nothing to report yet. Train a model for its questioned documents, make a timeline, or add a contrast, a comparison, a pinned habit or a tag.</source>
        <translation>پروندهٔ «%1» هنوز چیزی برای گزارش ندارد. برای سندهای مورد تردیدش مدلی آموزش دهید، خط زمانی بسازید، یا مقابله، مقایسه، عادتی سنجاق‌شده یا برچسبی بیفزایید.</translation>
    </message>
    <message>
        <source>The case no longer holds this model&apos;s encoder, and the folder %1 has changed since the training.</source>
        <translation>پرونده دیگر رمزگذار این مدل را ندارد، و پوشهٔ %1 پس از آموزش مدل تغییر کرده است.</translation>
    </message>
    <message>
        <source>Its validation comes out differently here. The encoder&apos;s other arithmetic can tip a few close trials, but explains no more, so judge by the size of the difference: %1</source>
        <translation>اعتبارسنجی‌اش در اینجا نتیجهٔ دیگری می‌دهد. شیوهٔ محاسبهٔ متفاوت رمزگذار می‌تواند چند آزمون نزدیک به مرز را برگرداند، اما بیش از این را توضیح نمی‌دهد، پس تفاوت را با اندازه‌اش بسنجید: %1</translation>
    </message>
    <message>
        <source>The case reproduces, but this computer can check it only roughly.</source>
        <translation>پرونده بازتولید می‌شود، اما این رایانه تنها به‌تقریب می‌تواند آن را وارسی کند.</translation>
    </message>
    <message>
        <source>An encoder was run with other arithmetic (%1) than this computer&apos;s (%2). What it computed was therefore allowed to deviate by %3, which is wide. For a close check, reproduce the case with that arithmetic.</source>
        <translation>رمزگذاری با شیوهٔ محاسبه‌ای (%1) جز شیوهٔ این رایانه (%2) اجرا شده است. از این رو برای آنچه محاسبه کرده انحرافی تا %3 مجاز شمرده شد، که زیاد است. برای وارسی دقیق، پرونده را با همان شیوهٔ محاسبه بازتولید کنید.</translation>
    </message>
    <message>
        <source>It has too few tokens for the encoder, and may be incomplete.</source>
        <translation>توکن‌هایش برای رمزگذار بیش از حد کم است و شاید ناقص باشد.</translation>
    </message>
</context>
<context>
    <name>ductus::TrainingForm</name>
    <message>
        <source>%1 to %2</source>
        <translation>%1 تا %2</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>روش</translation>
    </message>
    <message>
        <source>%1 (default)</source>
        <translation>%1 (پیش‌فرض)</translation>
    </message>
    <message>
        <source>Made from the method&apos;s name</source>
        <translation>از نام روش ساخته می‌شود</translation>
    </message>
    <message>
        <source>The same texts, settings and seed give the same model</source>
        <translation>متن‌ها، تنظیمات و بذر یکسان همان مدل را می‌دهند</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>نام</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>بذر</translation>
    </message>
    <message>
        <source>Defaults</source>
        <translation>پیش‌فرض‌ها</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>تنظیمات</translation>
    </message>
    <message>
        <source>Encoder</source>
        <translation>رمزگذار</translation>
    </message>
</context>
<context>
    <name>ductus::ValidationPage</name>
    <message>
        <source>Validation</source>
        <translation>اعتبارسنجی</translation>
    </message>
    <message>
        <source>Validation figures</source>
        <translation>ارقام اعتبارسنجی</translation>
    </message>
    <message>
        <source>Reading the validation</source>
        <translation>در حال خواندن اعتبارسنجی</translation>
    </message>
    <message>
        <source>The known or reference texts have changed since this model was trained. These figures describe the case as it was; train it again on the Models page.</source>
        <translation>متن‌های معلوم یا مرجع پس از آموزش این مدل تغییر کرده‌اند. این ارقام پرونده را آن‌گونه که بود توصیف می‌کنند؛ مدل را در صفحهٔ «مدل‌ها» دوباره آموزش دهید.</translation>
    </message>
    <message>
        <source>What validation did not cover</source>
        <translation>آنچه اعتبارسنجی پوشش نداد</translation>
    </message>
    <message>
        <source>Texts of %1 words</source>
        <translation>متن‌های %1 واژه‌ای</translation>
    </message>
    <message>
        <source>Tippett plot</source>
        <translation>نمودار تیپت</translation>
    </message>
    <message>
        <source>Text length</source>
        <translation>طول متن</translation>
    </message>
</context>
<context>
    <name>ductus::WelcomeView</name>
    <message>
        <source>Recent cases</source>
        <translation>پرونده‌های اخیر</translation>
    </message>
    <message>
        <source>Ductus</source>
        <translation>Ductus</translation>
    </message>
    <message>
        <source>Forensic authorship analysis. Nothing leaves this computer.</source>
        <translation>تحلیل قضایی نویسندگی. هیچ چیز از این رایانه بیرون نمی‌رود.</translation>
    </message>
    <message>
        <source>Start a case</source>
        <translation>آغاز یک پرونده</translation>
    </message>
    <message>
        <source>One file holds the exhibits, the models, the findings and the audit log.</source>
        <translation>یک فایل مدارک، مدل‌ها، یافته‌ها و دفتر رویدادها را در خود دارد.</translation>
    </message>
    <message>
        <source>New case…</source>
        <translation>پروندهٔ تازه…</translation>
    </message>
    <message>
        <source>Continue a case</source>
        <translation>ادامهٔ یک پرونده</translation>
    </message>
    <message>
        <source>Open one of your own, or one that another examiner has sent you.</source>
        <translation>یکی از پرونده‌های خود، یا پرونده‌ای را که کارشناس دیگری فرستاده است، باز کنید.</translation>
    </message>
    <message>
        <source>Open case…</source>
        <translation>باز کردن پرونده…</translation>
    </message>
    <message>
        <source>Learn on a sample</source>
        <translation>یادگیری با نمونه</translation>
    </message>
    <message>
        <source>Three unsigned notes and five colleagues, all model-written fiction.</source>
        <translation>سه یادداشت بی‌امضا و پنج همکار، همه ساختگی و نوشتهٔ یک مدل.</translation>
    </message>
    <message>
        <source>Create the sample case…</source>
        <translation>ساختن پروندهٔ نمونه…</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>پرونده</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>پوشه</translation>
    </message>
    <message>
        <source>Teach or study</source>
        <translation>تدریس یا مطالعه</translation>
    </message>
    <message>
        <source>Open the Workshop</source>
        <translation>باز کردن کارگاه</translation>
    </message>
    <message>
        <source>Eight guided lessons on how to read an explanation or a ratio, and how a model goes wrong.</source>
        <translation>هشت درس هدایت‌شده دربارهٔ خواندن یک توضیح یا نسبت، و چگونگی خطای مدل.</translation>
    </message>
</context>
<context>
    <name>ductus::WhatIfView</name>
    <message>
        <source>The scratch copy</source>
        <translation>نسخهٔ چرک‌نویس</translation>
    </message>
    <message>
        <source>Candidates for the scratch copy, best first</source>
        <translation>نامزدهای نسخهٔ چرک‌نویس، از بهترین</translation>
    </message>
    <message>
        <source>The strongest words of the scratch copy</source>
        <translation>قوی‌ترین واژه‌های نسخهٔ چرک‌نویس</translation>
    </message>
    <message>
        <source>Strike out the selection or the word at the caret, or bring it back (%1)</source>
        <translation>خط زدن انتخاب یا واژهٔ زیر مکان‌نما، یا بازگرداندن آن (%1)</translation>
    </message>
    <message>
        <source>This is an experiment, and no finding. The exhibit is not changed, nothing is stored, and nobody is named.</source>
        <translation>این آزمایش است، نه یافته. مدرک تغییر نمی‌کند، چیزی ذخیره نمی‌شود و از کسی نام برده نمی‌شود.</translation>
    </message>
    <message>
        <source>Back to the Findings</source>
        <translation>بازگشت به یافته‌ها</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>چه می‌شد اگر</translation>
    </message>
    <message>
        <source>Scratch copy of %1</source>
        <translation>نسخهٔ چرک‌نویس %1</translation>
    </message>
    <message>
        <source>Copying %1</source>
        <translation>در حال رونوشت از %1</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>در حال کار…</translation>
    </message>
    <message>
        <source>The colours follow when you pause.</source>
        <translation>وقتی مکث کنید رنگ‌ها به‌روز می‌شوند.</translation>
    </message>
    <message>
        <source>Ranking the scratch copy</source>
        <translation>در حال رتبه‌بندی برای نسخهٔ چرک‌نویس</translation>
    </message>
    <message>
        <source>Explaining the scratch copy</source>
        <translation>در حال توضیح نسخهٔ چرک‌نویس</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>لغو شد.</translation>
    </message>
    <message>
        <source>Coloured by %1 for %2.</source>
        <translation>رنگ‌شده با %1 برای %2.</translation>
    </message>
    <message>
        <source>Coloured by %1 for %2 against %3.</source>
        <translation>رنگ‌شده با %1 برای %2 در برابر %3.</translation>
    </message>
    <message>
        <source>Type freely, or click a bar to strike out every use of its word.</source>
        <translation>آزادانه بنویسید، یا روی میله‌ای کلیک کنید تا همهٔ کاربردهای واژه‌اش خط بخورد.</translation>
    </message>
    <message>
        <source>Strike out</source>
        <translation>خط زدن</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>آغاز دوباره</translation>
    </message>
    <message>
        <source>The change is from the original&apos;s score. Select a candidate to colour the text for them.</source>
        <translation>تغییر نسبت به امتیاز متن اصلی است. نامزدی را برگزینید تا متن برای او رنگ شود.</translation>
    </message>
</context>
<context>
    <name>ductus::WordListTab</name>
    <message>
        <source>Any word</source>
        <translation>هر واژه</translation>
    </message>
    <message>
        <source>Containing</source>
        <translation>دارای</translation>
    </message>
    <message>
        <source>With marks</source>
        <translation>با نشانه‌ها</translation>
    </message>
    <message>
        <source>List punctuation and emoji too, and let n-grams hold them</source>
        <translation>فهرست کردن نشانه‌های سجاوندی و ایموجی‌ها نیز، و پذیرفتن آن‌ها در n-گرام‌ها</translation>
    </message>
    <message>
        <source>Listing the words</source>
        <translation>در حال فهرست کردن واژه‌ها</translation>
    </message>
    <message>
        <source>There is nothing to list</source>
        <translation>چیزی برای فهرست کردن نیست</translation>
    </message>
    <message>
        <source>Lower the least count, or choose a larger set.</source>
        <translation>کمترین شمار را پایین بیاورید یا مجموعهٔ بزرگ‌تری برگزینید.</translation>
    </message>
    <message>
        <source>In</source>
        <translation>در</translation>
    </message>
    <message>
        <source>Words in a row</source>
        <translation>واژه‌های پیاپی</translation>
    </message>
    <message>
        <source>Least count</source>
        <translation>کمینهٔ شمار</translation>
    </message>
    <message>
        <source>Rank by</source>
        <translation>رتبه‌بندی بر پایهٔ</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>بسامد</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>سندها</translation>
    </message>
    <message>
        <source>Writers</source>
        <translation>نویسندگان</translation>
    </message>
    <message>
        <source>Alphabet</source>
        <translation>الفبا</translation>
    </message>
</context>
<context>
    <name>ductus::WorkshopPage</name>
    <message>
        <source>Open a lesson file…</source>
        <translation>باز کردن فایل درس…</translation>
    </message>
    <message>
        <source>Close the Workshop</source>
        <translation>بستن کارگاه</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>کارگاه</translation>
    </message>
    <message>
        <source>Guided lessons on fictional cases. Every figure is computed as you watch, nothing is stored, and your own case is never touched. For a projector, press F5.</source>
        <translation>درس‌های گام‌به‌گام روی پرونده‌های ساختگی. هر رقم پیش چشم شما محاسبه می‌شود، چیزی ذخیره نمی‌شود و پروندهٔ خودتان هرگز دست نمی‌خورد. برای ویدئوپروژکتور F5 را بزنید.</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>‏%1. %2</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>آغاز</translation>
    </message>
    <message>
        <source>Start: %1</source>
        <translation>آغاز: %1</translation>
    </message>
    <message>
        <source>Save as a file…</source>
        <translation>ذخیره به‌صورت فایل…</translation>
    </message>
    <message>
        <source>Save as a file: %1</source>
        <translation>ذخیره به‌صورت فایل: %1</translation>
    </message>
    <message>
        <source>A copy to change into a lesson of your own</source>
        <translation>رونوشتی برای تبدیل به درسی از آنِ خودتان</translation>
    </message>
    <message>
        <source>Steps: %1</source>
        <translation>گام‌ها: %1</translation>
    </message>
    <message>
        <source>Opening the lesson</source>
        <translation>در حال باز کردن درس</translation>
    </message>
    <message>
        <source>Open a lesson file</source>
        <translation>باز کردن فایل درس</translation>
    </message>
    <message>
        <source>Lessons (*.json)</source>
        <translation>درس‌ها (*.json)</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>درس</translation>
    </message>
    <message>
        <source>Saving the lesson</source>
        <translation>در حال ذخیرهٔ درس</translation>
    </message>
    <message>
        <source>Saved %1. Press F1 for its fields.</source>
        <translation>‏%1 ذخیره شد. برای دیدن فیلدهایش F1 را بزنید.</translation>
    </message>
</context>
</TS>
