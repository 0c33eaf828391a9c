<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fa_IR" sourcelanguage="en">
<context>
    <name>ductus::Banner</name>
    <message>
        <source>Message</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dismiss the message</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ductus::CaseEditor</name>
    <message>
        <source>The document &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 documents.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>several; left as they are</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the sender, if known or reference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Documents imported: %L1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Already in the case, and not added again: %L1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skipped: %L1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Messages that wait for a role under Authors and senders: %L1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Call a text known only if nobody disputes who wrote it: a message&apos;s sender is only a claim.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take care: the selection includes questioned documents (%L1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Role and details</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Role</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave as it is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Author</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Genre</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Claimed author</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changing documents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join into one document</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They are joined in date order and the parts are withdrawn. Questioned documents are joined only on your stated assumption that they have one author, which is shown with their findings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assumption</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Joining documents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The joined document is &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut into passages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The passages of one document form one group, so validation never tests a passage against its own neighbours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words in a passage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cutting documents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passages made: %L1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Withdraw from the analysis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The exhibit stays in the case, and the audit log records your reason.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reason</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Withdrawing documents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename an author</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Giving the name of another author merges the two.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merge authors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %L1 selected names are treated as one person.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Renaming authors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exclude the selected text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It stays visible in grey, with your reason, and is left out of every analysis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exclude</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>such as: quoted from another writer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Excluding text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restoring text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exclude a template&apos;s wording</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a form letter, an earlier will or the like. Wording that matches it is excluded from every document, as the writer did not choose it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Template</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matching the template</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Documents with wording from the template: %L1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Applying the remedy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undoing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import a transcription</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scan or photograph is kept as the exhibit. The typed text is analysed, so it must keep the writer&apos;s spelling, capitals and punctuation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scan or photograph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Typed text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transcriber</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decide later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Author, if known</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Importing the transcription</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import another case&apos;s writers as reference texts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Importing the reference population</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ductus::CasePage</name>
    <message>
        <source>Edit details…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Audit log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Examiner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Created</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exhibits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Known texts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Questioned texts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reference texts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With no role</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check integrity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recompute the hash of every exhibit, document, model, finding and log entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Action</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Details</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Case details</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These appear at the head of the report.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving the details</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking integrity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every hash matches. Keep the last log entry&apos;s hash somewhere else, to show later that the log was not rewritten:
%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The case has been changed outside Ductus, or is damaged.
%1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ductus::CaseView</name>
    <message>
        <source>Pages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exhibits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Validation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Findings</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ductus::ConclusionPanel</name>
    <message>
        <source>Candidates, best first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assume that the author is a candidate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assume that the author is one of the candidates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compute the Likelihood Ratio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Conclusion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick this only if other evidence rules out everyone else. It applies to all documents, and is recorded with their findings and in the report.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Candidate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Probability</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strength of the evidence about %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not weighed yet. Once computed, the ratio is logged and goes into the report, whichever way it points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Proposition: %1
Alternative: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ductus::DocumentList</name>
    <message>
        <source>Questioned documents</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ductus::DocumentReader</name>
    <message>
        <source>withdrawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>transcribed by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>joined on the assumption: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>words analysed: %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text of the document</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exclusions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exclude selection…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Analyse again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a document to read it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out text that the author did not write</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the exclusion from the selected text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the document</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Excluded as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ductus::DocumentsTab</name>
    <message>
        <source>Documents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Role and details…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Withdraw…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sorting documents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 of %L2 shown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %L2 selected</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ductus::ExhibitsPage</name>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Views of the evidence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Documents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Authors and senders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Original files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Screening</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No exhibits yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop files or folders anywhere on this window: documents, mailboxes, chat exports, tables or ZIP files of these. You need the questioned texts and undisputed writing by each candidate; a folder for each author names them. You see a preview before anything is stored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import a scan with its transcription…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import a reference population from another case…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exclude a template&apos;s wording…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exhibits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Listing the exhibits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last edit: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Screening (%L1 serious)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Screening (%L1)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ductus::ExplanationView</name>
    <message>
        <source>Plots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour the text by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LIME by word</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SHAP by word</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SHAP by family</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SHAP summary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Explaining %1 with %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Following the habits through the known texts</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ductus::FigurePanel</name>
    <message>
        <source>Plot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plot&apos;s values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PDF drawing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ductus::FilesTab</name>
    <message>
        <source>Original files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the original…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Documents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Imported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SHA-256</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Imported from %1
SHA-256 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the original</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exporting the exhibit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The original bytes are in %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ductus::FilterBar</name>
    <message>
        <source>Find</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find by name, author or title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any role</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Role</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sender</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recipient</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From YYYY-MM-DD</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To YYYY-MM-DD</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Withdrawn too</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show withdrawn documents too</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show all</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ductus::FindingsPage</name>
    <message>
        <source>Findings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare Documents…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export PDF…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Questioned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This model is out of date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The known or reference texts have changed since “%1” was trained, so it draws no conclusions. Train it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to Models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not the case&apos;s primary model. Its findings are logged, and a report made from it says so.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attributing the questioned documents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No document is questioned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import the text whose author is in doubt, or give a document the role “questioned”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to Exhibits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weighing the evidence about %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no findings to report yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PDF report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing the report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The report has been saved as %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ductus::FormDialog</name>
    <message>
        <source>Browse…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ductus::HighlightedText</name>
    <message>
        <source>%1: %2 for its %3 uses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The questioned text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left out of the analysis: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Away %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 toward</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ductus::ImportWizard</name>
    <message>
        <source>Import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files and folders to import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files and folders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How to read them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is stored until you press Import.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add files or folders, or drop them here, to see what they would bring.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading for the preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing could be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sender is only a claim, so messages come in with no role. Give each sender one afterwards or, if all are from one sender, name the author here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 documents have neither a role nor an author. If they are known or reference writing, choose that role now: only then do their folders name their authors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Documents: %L1. Files: %L2. Nothing is stored until you press Import.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With no role: %L1. These are not analysed until you give them one, here or later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing could be read. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Importing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Imported, but not everything</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What was skipped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ductus::JobTray</name>
    <message>
        <source>Running jobs</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ductus::JobView</name>
    <message>
        <source>a few seconds left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>about %1 s left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>about %1 min left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 — %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stopping…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ductus::MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New Case…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open Case…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Create the &amp;Sample Case…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+I</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import a &amp;Transcription…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import a Reference &amp;Population…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export PDF…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Close Case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+W</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Find Documents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exclude a &amp;Template&apos;s Wording…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Case &amp;Details…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Ductus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Ductus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ductus %1, a workbench for forensic authorship analysis.

Free software under the GNU General Public License, version 3 or later, with no warranty. It never opens a network connection.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Clear This List</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening the case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Creating the case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Create the sample case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sample case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Creating the sample case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop a case here to open it, or texts to start a new one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop the work in progress?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Still running: %1.

Its result will be lost. Everything that has finished is already in the case file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop and close</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ductus::ModelList</name>
    <message>
        <source>%L1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>primary, stale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>primary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stale: the known or reference texts have changed since it was trained. It draws no new conclusion until it is retrained.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Primary: the case&apos;s conclusions come from this model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For comparison. It changes no conclusion unless you make it primary.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No ranking of candidates could be tested on held-out texts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The true author came first for %1 of %L2 held-out known texts (95% interval: %3 to %4).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>seed = %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make primary…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retrain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to Validation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to Findings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Validation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not covered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trained with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Status</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Method</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Macro-F1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trained</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ductus::ModelPage</name>
    <message>
        <source>Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That did not work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No model has been trained yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train a model on the candidates&apos; known writing. It is validated as it is trained.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to Models</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ductus::ModelsPage</name>
    <message>
        <source>Train</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train a model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No model yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press Train: the default method and settings suit most cases. A model learns from the known and reference texts alone, and is validated on them as it is trained. The first one becomes the case&apos;s primary model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Listing the models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training was cancelled. No model was stored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is trained and validated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>But screening found serious concerns (%L1), which could make a conclusion wrong. See Screening on the Exhibits page. The first:
%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the primary model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The case&apos;s conclusions will come from &quot;%1&quot;. The audit log and the report record the change. Choose a model for its validation, never for its answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make primary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changing the primary model</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ductus::OptionsForm</name>
    <message>
        <source>As the files state</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Detect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the files or folders state</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Optional, such as letter or chat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Day first: 31/12/2025</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Month first: 12/31/2025</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Role</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Author</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Genre</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Charset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Role, author and genre apply only where a file states none. For a questioned text, Author is who is claimed to have written it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In tables, columns are found by their names. Where a table uses other names, choose or type the column for each field.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Document&apos;s name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Claimed author</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The column named &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ductus::PeopleTab</name>
    <message>
        <source>Authors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Senders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show documents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a role…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show messages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If one person appears under several names, select them all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sender is only a claim. A role goes to the messages that have none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Author</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Role</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Documents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sender</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Messages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With no role</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merge…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ductus::PreviewTabs</name>
    <message>
        <source>Authors and roles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first documents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start of the text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What would be skipped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing would be skipped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Texts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files and charsets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not named</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sender</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>author</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Named as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Role</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Documents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Document</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Author or sender</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Charset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skipped (%L1)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ductus::ScreeningTab</name>
    <message>
        <source>Group them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exclude the passages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Concerns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show documents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What was found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What it risks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remedy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Screening the documents…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Screening</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not screened yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Screening looks for copies, names in the text, differences of language or genre, and too little or unequal known writing. It also runs before every training.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Screen now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Serious</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Caution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Concern</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Documents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Screening found no concern</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It cannot see everything: read the texts for quotations, dictation and other hands.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ductus::SeriesDialog</name>
    <message>
        <source>Documents to compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pairs of documents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare Questioned Documents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Did one person write these documents?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each pair is weighed on its own, whoever the author may be. The ratios are not independent, so never multiply them. To analyse several documents as one, join them on the Exhibits page, which records your assumption.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick at least two documents.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparing documents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Document</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compared with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tested on %1 same-author and %2 different-author pairs of known texts.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ductus::Tr</name>
    <message>
        <source>Print one JSON object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print this help.</source>
        <translation type="unfinished"></translation>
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
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usage: ductus %1 [OPTION]...

%2

Options:
%3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Created %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Examiner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Created</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The case is NOT intact.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The case is intact.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hash of the last log entry: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Create a case. Never overwrites.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Create the fictional sample case.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show or change the case&apos;s details.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The case&apos;s title.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its file number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who examines it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes for the report.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recompute every hash and the audit chain. Status 1 on a mismatch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>current</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Role</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Author</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exhibit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sender</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>withdrawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Documents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Method</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trained</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Primary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>attribution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>verification</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>explanation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>series</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Made</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Document</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Action</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Details</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no list &quot;%1&quot;. The lists are: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Excluded as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Begins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Claimed author</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Genre</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recipients</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transcriber</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the documents, authors, senders, exhibits, models, findings or log.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List withdrawn documents too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show a document and its exclusions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The document.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select this document.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select by author.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select by sender.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select by recipient.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select from this date on, such as 2001-05-14.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select up to this date, and including it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select by present role.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select every document.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select documents with --doc, with a filter such as --sender, or with --all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No document matches the selection.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Made %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Questioned documents that keep their role: %1. To change it, select them with --doc or --with-role questioned.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say what to assign: --role, --author, --group, --genre or --claimed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first code point of the span, counted from 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The code point after it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>excluded by the examiner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Documents with wording from the template: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing had to change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stale until trained again: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why, for the record.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the selected documents a role, author, group, genre or claimed author.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>known, questioned, reference or unassigned.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A known or reference document with none takes its sender.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Documents of one group are not independent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kind of text, such as mail.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who is said to have written a questioned document.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename an author, or merge several.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The new name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join the selected documents into one, in date order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why you assume that questioned documents have one author.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut the selected documents into passages.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About how many words a passage has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the selected documents out of the analysis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave a span of a document out of the analysis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Analyse an excluded span again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exclude the wording of a form letter from every document.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo the last edit of documents or authors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model&apos;s score of %1 for %2 is %3, from a base of %4. A positive weight pushes toward %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Times</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Family</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An explanation describes the model, not the writer, and names nobody as the author.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show what in a document gave a candidate their score.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The explainer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The candidate; by default the leading one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is hidden together: word (the default), occurrence or sentence.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many copies are scored; by default %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This text was joined from several, on the assumption: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Candidate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Probability</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First proposition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alternative</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no claimed author.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These ratios are not independent, and must not be multiplied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A document to examine; by default every questioned one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also write PAN&apos;s answer files there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rank the candidates, and name one where validation supports it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the likelihood ratio for one candidate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The candidate; by default each document&apos;s claimed author.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare questioned documents with one another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>known, questioned, reference or unassigned, where a file states none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The author, where a file names none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The genre, where a file states none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The charset of text files; by default it is detected.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New exhibits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New documents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held already</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Messages with no role: %1. A sender is only a claim. See who they are with &quot;ductus list CASE senders&quot;, and give each a role with &quot;ductus assign CASE --sender SENDER --role known&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was added. To change the role or author of what the case holds, use: ductus assign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Charset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a preview: nothing was stored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import files, folders and archives.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>day-first or month-first, where a file leaves that open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The column of a table that holds a field, such as text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show what would be imported, and store nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep a scan or photograph with its typed transcription.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who typed it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take another case&apos;s known and reference texts as reference.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write an exhibit&apos;s original bytes to a new file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its number in the list of exhibits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file to create.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trained &quot;%1&quot; (%2). It is the primary model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trained &quot;%1&quot; (%2). The primary model is unchanged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Serious: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Concerns from screening: %1. To see them, use: ductus screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is the primary model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List every method with its settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train, validate and store a model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One from: ductus methods. By default the first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model&apos;s label. That of a stale model trains it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A setting of the method.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a model the primary one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of the %2 documents have a section of their own. To choose them, use --doc.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the report as a PDF.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A document to report on; by default every questioned one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace the file if it exists.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Screening has no concern number %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Screening found nothing of concern.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. Serious: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>   Risk: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>   Remedy: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>   To do that, screen again with: --apply %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find what could mislead an analysis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply the remedy of the concern with this number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 already exists. Choose another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder for %1 does not exist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrote a tagger and a parser to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrote a tagger to %1. There is no parser, as the sentences have no trees.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not measured</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right part of speech (UPOS)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right head (UAS)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right head and relation (LAS)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words tagged in a second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train a part-of-speech tagger and a parser on a treebank.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The new tagger file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measure a tagger and its parser on a treebank.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tagger file, or en or fa for a built-in one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ranked first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Texts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confusions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held-out texts for which another candidate ranked first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stated probability</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reliability</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How often the candidate who ranked first was the author.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model &quot;%1&quot; is stale. These figures are for the documents as they were.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Validation of the model &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not covered:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show how well a model does on this case&apos;s known texts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The option --%1 is needed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 takes KEY=VALUE, not &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not &quot;%4&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 takes one of %2, not &quot;%3&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model to use; by default the primary one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed of the random numbers; by default 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assume that the author is one of the candidates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The window needs a display, and there is none. The commands work without: ductus --help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The option --%1 can be given only once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is one argument too many.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skipped %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The output cannot be written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopping</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stored model is damaged (its part &quot;%1&quot;). Train it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unassigned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>known</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>questioned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is not enough memory for this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Internal error: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; exists already, and Ductus does not overwrite it. Choose another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be written: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Number %1 of the %2 was removed outside Ductus.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is damaged: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The audit log is broken at entry %1: it was changed, or the entry before it was removed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Number %1 of the %2 was changed outside Ductus before log entry %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a Ductus case.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The case &quot;%1&quot; comes from a newer version of Ductus. Update Ductus to open it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tables of the case &quot;%1&quot; were changed outside Ductus.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The case &quot;%1&quot; does not exist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have no permission to read the case &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The case &quot;%1&quot; is busy: another program is using it. Try again when that has finished.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The case &quot;%1&quot; or its folder is read-only. Work on a copy that you may change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The disk that holds the case &quot;%1&quot; is full.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The case &quot;%1&quot; is damaged. Go back to an earlier copy of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The case &quot;%1&quot; cannot be used: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The case has no exhibit number %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The exhibit &quot;%1&quot; was changed outside Ductus.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The document &quot;%1&quot; was changed outside Ductus.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model &quot;%1&quot; was changed outside Ductus.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A finding on &quot;%1&quot; was changed outside Ductus.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The examiner&apos;s note &quot;%1&quot; was changed outside Ductus.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The record of the edit &quot;%1&quot; was changed outside Ductus.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The details of &quot;%1&quot; were changed outside Ductus.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verbal scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The words for likelihood ratios. &quot;cautious&quot; asks ten times the ratio for each.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the texts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Validating</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no candidate of this model. The candidates are: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The case has no known texts. Import texts that each candidate undisputedly wrote, with the role &quot;known&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The case has one candidate, %1, and no reference texts, so there is nothing to compare with. Collect known texts by other candidates, or reference texts of the same genre by ten or more other people.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The reference text %1 is by the candidate %2. Make it a known text, or withdraw it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training with topic words masked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measuring distances</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training the second opinion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Texts of fewer than %1 words. Texts of more than %2 words are judged in passages.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Candidates with no second, independent text to test on (%1): %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Authors from outside the list: with only %1 writers, one who is left out is a poor stand-in, and an outsider who writes like a candidate could be named. Add reference texts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A wider population: likelihood ratios weigh a candidate against the other candidates only. That needs reference texts by %1 or more people.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some reference texts have no author, and each group of them was taken as a different person.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes of genre: the known texts state none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Genres other than: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disguise, imitation, dictation, shared drafting and machine assistance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A series is from 2 to %1 documents; %2 were chosen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Supported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None fits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no candidate fits well enough to rule out someone who is not on the list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too close to call</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the leading candidates are too close to call</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too short</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the text is too short to judge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too little known text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the case holds too little known or reference text to test the method on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too few writers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the case has too few writers to tell a candidate from someone who is not on the list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unlike the known writing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the text is unlike all the known writing; it may be in another genre or language, or disguised</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Genre not covered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the text is of a genre that the validation did not cover</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Topic may be the cause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>with topic words masked the evidence points another way, so topic may be the cause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not validated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the method did not do well enough on this case&apos;s own known texts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With topic words masked, %1 still ranks first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With topic words masked, %1 ranks first instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Candidates searched: %1. Of texts by outsiders, up to %2 matched one of them at least this well.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no support for either</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>weak support</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>moderate support</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>moderately strong support</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>strong support</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>very strong support</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>extremely strong support</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No likelihood ratio is given: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The findings are about as probable if %1 as if %2. They support neither.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The findings are about %1 times more probable if %2 than if %3. That is %4 for the former.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody is named: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the author is one of the candidates, the writing points to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The writing points to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name is a lead for the investigation, not proof.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do not rely on the ranking. Collect more independent texts by each candidate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add reference texts by other people, or state that the author is one of the candidates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The case has too few writers to measure how often an outsider would match this well.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 wrote the text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>someone else, like the %1 reference writers, wrote it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>someone else wrote it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 wrote it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one of the other candidates (%1) wrote it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one of the other %1 candidates wrote it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tested on texts of %1 words and up: %2 same-author trials from %3 independent groups and %4 different-author trials from %5. Cllr is %6 (upper limit %7; 1 is useless).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These trials support ratios from 1/%1 to %2, and the ratio is kept within them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With topic words masked, the evidence is much weaker, so the ratio is held down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With topic words masked, the evidence does not point the other way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ratio says nothing about writers who are not on the list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one person wrote both texts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>two people, like this case&apos;s writers, wrote them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Function words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spelling and word parts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Punctuation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sentence shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Absent habits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LIME&apos;s fit explains %1% of how the score varied over %2 samples, and a second seed finds %3% of the same strongest units.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The SHAP values are exact. Habits that are absent from the text carry %1% of the weight.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The SHAP values are estimated from %1 samples; their largest standard error is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>absent: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all other absent habits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>comma</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>full stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>semicolon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>colon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>exclamation mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>question mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hyphen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>en dash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>em dash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ellipsis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>opening bracket</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>closing bracket</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>double quote</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>single quote</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>slash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ampersand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>asterisk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arabic comma</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The document %1 has no text left to explain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A text of %1 units can be explained with %2 to %3 samples, not %4. Choose another number, or larger units.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>character sequences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>words and word pairs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>frames of common words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>character shapes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rates of common character sequences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rates of common words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rates of common frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>post %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is damaged or cut short.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is compressed with &quot;%1&quot;, which Ductus cannot unpack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>record %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>record %1 and all after it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its charset cannot be told from its bytes. Choose one (--charset).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is binary data, in no format that Ductus reads. If it is text after all, choose its charset (--charset).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a charset that Ductus knows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not valid %1 text. Choose its charset (--charset).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the date &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The order of its day and month is not known, so its message has no date. Choose the order (--dates).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It cannot be read as a date, so its message has none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(no sender)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Owner of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quoted text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It declares a document type, which no SMS backup does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from line %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not valid XML: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Earlier or forwarded message</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic message</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a date.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the lines before the first message</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They have no sender.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pasted messages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Added by X</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>X account with post %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>X conversation %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>X user %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This part of an X archive holds no posts or messages.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its compressed data is damaged or cut short.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is protected by a password, or in the format of Office 97. Save it again as DOCX or XLSX, without a password.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is damaged: its part %1 is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It declares an XML entity that expands past the limit of one character.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its XML is damaged in line %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is protected by a password. Unpack it first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is damaged or cut short, and cannot be unpacked (%1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds more than the limit of %L1 files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It unpacks to more than the size that it states.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In line %1: The file %2 is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In line %1: The file %2 is listed already, with another author.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The document &quot;%1&quot; does not come from a PAN problem.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be written: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Either &quot;%1&quot; or the folders in it could name the author. Import that folder on its own, or name the author (--author).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It lies in no author&apos;s folder. Move it into one, or import it on its own and name the author (--author).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The date &quot;%1&quot; has the day first, but other dates or the chosen order have the month first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The date &quot;%1&quot; has the month first, but other dates or the chosen order have the day first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Day and month cannot be told apart in dates such as &quot;%1&quot;. Choose the date order (--dates day-first or --dates month-first).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its HTML is larger than the limit of %1 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its HTML expands past the limit on memory for one page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is protected by a password. Save it again without one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is damaged or cut short, and cannot be opened as a PDF file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has more than the limit of %L1 pages.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its page %1 is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no text, and may be a scan. Type its text, and import the two together as a transcription.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>page %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is a scan or a picture, without text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is cut short: its RTF groups do not close.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not an RTF file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is a picture. Type its text, and import the two together as a transcription.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is a recording, and holds no text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ductus does not read this format. Save it as DOCX, ODT, RTF or PDF.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ductus does not read this format. Save it as XLSX or CSV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ductus does not read this kind of archive. Unpack it first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is markup or data of a kind that Ductus does not read, and would be mistaken for prose.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are messages from both %1 and %2 (in %3), so they cannot all be taken as %4&apos;s. Import them with no author, and then give each sender a role.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It cannot be unpacked to a temporary file: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It cannot be read: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is blank: it holds no text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It unpacks to more than the limit of %1 MiB plus %2 times the imported file&apos;s size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The known document &quot;%1&quot; has no author. Name one, in the file or with --author.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder cannot be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its archives are nested deeper than the limit of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The archive holds no files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disclaimer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Added by a mail program</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Message header</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signature block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wording of the template %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is larger than the limit of %1 MiB for this format.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds a text longer than the limit of %L1 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its markup is nested deeper than the limit of %1 levels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of its tags has more than the limit of %1 attributes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has more than the limit of %L1 columns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a field. The fields are: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder holds no files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not a regular file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the message</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sender typed no text. Attachments are not read; import them as files of their own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not an mbox file: it does not begin with a &quot;From &quot; line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>message %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its parts are nested more than %1 deep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is encrypted or sealed. Open it in a mail program and export it from there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its text cannot be decoded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its addresses form more than %1 groups.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not a mail: it does not begin with headers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is damaged, or of a kind that libpff cannot read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>folder &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, subfolder %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>folder &quot;%1&quot;, message %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Questioned text (%1) shares long passages with known or reference text (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied wording points to the writer of the source, whoever did the copying.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Withdraw the known and reference texts that share the wording, and report the copying as a finding of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same wording (%1) is filed under more than one author (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At least one of them did not write it, so the model learns one person&apos;s habits as another&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Withdraw these texts until it is known who wrote them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copies count the same evidence twice, and flatter validation if they are tested against each other. Training keeps them together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These documents have the same words: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These documents have largely the same words: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make them one group.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 documents form %2 sets with the same words, such as %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 documents form %2 sets with largely the same words, such as %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Treat the findings for each set as one finding.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Withdraw all but the longest text of each set. Questioned texts stay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A candidate&apos;s name (%1) is in the text of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model may recognise the name and not the style, and anyone can type a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exclude the names from analysis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A candidate&apos;s name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A repeated sign-off (%1) ends %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model may rest on the sign-off, which is easy to copy and easy to leave out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exclude the sign-offs from analysis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeated sign-off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Questioned text (%1) seems to be in %2, unlike the known texts of %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Habits do not carry over between languages, so the ranking would reflect the language and not the writer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collect known texts in that language from every candidate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Questioned text (%1) is of a genre (%2) that the known texts of %3 lack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>People write differently in different genres. Validation overstates the accuracy, and a candidate with texts of that genre is favoured.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collect known texts of that genre from every candidate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Questioned text has fewer than %1 words to analyse: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A short text shows few habits, so a ranking may be chance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look for more text by the same unknown writer, and join the texts if they surely have one author.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are fewer than %1 known words, or fewer than %2 known texts, for %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So little text does not show how a person&apos;s writing varies, and the true author may be missed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collect more undisputed texts, written on different occasions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has %2 known words, and %3 only %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Candidates are weighted equally, but the one with little text is modelled less well and is more easily missed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collect more undisputed texts by %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>English</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>French</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>German</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spanish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Italian</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Portuguese</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dutch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Polish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swedish, Danish or Norwegian</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Russian</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ukrainian</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Persian</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an unrecognised language in %1 script</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 script</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In line %1: A quotation mark is misplaced or never closed. Inside a quoted cell it must be doubled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not a JSON object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The field &quot;%1&quot; holds a list or an object, not text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds several lists, and Ductus cannot tell which has the documents.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not valid UTF-8 text. Choose its charset (--charset).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not valid JSON (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two columns are named &quot;%1&quot;. Rename one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a role. The roles are known, questioned, reference and unassigned.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be read as a date, so the document has none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its text is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No column or field is named &quot;%1&quot;. Found: %2. Choose one (--column FIELD=NAME).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has more cells than the header. A text that holds the separator needs quotation marks around it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sheet &quot;%1&quot;, row %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sheet &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delta</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compares how often a text and each candidate use the commonest words.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cosine, Burrows&apos;s or Eder&apos;s Delta.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many of the commonest words are compared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Culling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A word counts only if this percentage of the texts contain it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ensemble of views</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A linear model over character sequences, words, frames of common words and character shapes. It is the most accurate method on most cases, and its SHAP values are exact.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ductus&apos;s own design, on ridge regression (Hoerl and Kennard 1970) and dual coordinate descent (Hsieh and others 2008).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Penalty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How strongly large weights are held back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;auto&quot; is exact up to %1 texts, and descends beyond.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>General Impostors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counts how often a candidate is more like the text than a sample of other writers is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each round compares on half the features.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Impostors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most writers that a candidate has to beat in one round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passage length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Texts are compared in passages of at most this many characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LambdaG</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compares how well a model of each candidate&apos;s grammar, and models of other writers&apos; grammar, predict the text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The longest run of tokens that a model counts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discount</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What each count gives up to shorter runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reference samples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many models are made from reference sentences.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mask topic words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distortion keeps only the commonest words. POSNoise keeps function words and phrases, and replaces other words with their part of speech.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tagger file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For POSNoise only, in a language other than English or Persian: a file made by &quot;ductus train-tagger&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether line ends, runs of spaces and the shape of quotes are evidence. Keep them only for born-digital exhibits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>N-gram tracing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finds how many of a text&apos;s letter or word sequences each candidate has used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the sequences are made of.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Characters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The length of a sequence of characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The length of a sequence of words and punctuation marks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no method &quot;%1&quot;. The methods are: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The setting &quot;%1&quot; must be one of %2, not &quot;%3&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The setting &quot;%1&quot; must be a whole number from %2 to %3, not &quot;%4&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The setting &quot;%1&quot; must be a number from %2 to %3, not &quot;%4&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no setting &quot;%1&quot;. This method has: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>over 99%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>under 1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1% (%2–%3%)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The examiner has assumed that the author is one of the candidates. If that is not so, a name below may be wrong however well it fits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These findings come from the model “%1”, not from the case&apos;s primary model, “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Serious concerns from screening that have not been remedied: %1. See “Exclusions and screening”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Summary of conclusions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Conclusion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name is a lead for the investigation, not proof. “Nobody is named” does not clear anyone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A likelihood ratio says how much more probable the findings are under one proposition than under another. It is not the probability that anyone wrote the document.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The examiner chose %1 of the case&apos;s %2 questioned documents for this report.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the first %1 of these %2 documents have a section of their own. Choose any of the others by name to have it explained.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Likelihood ratio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Support</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and above</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A ratio above 1 supports the first proposition. A ratio below 1 supports the alternative, in the words given here for its inverse.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Audit log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The case file logs every import, edit, training and finding. Each entry&apos;s hash covers the one before it, so this hash fixes all that had been done when the report was made. “ductus check” verifies the chain, and “ductus list CASE log” shows it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SHA-256</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Authorship analysis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Case file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Report made</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, by Ductus %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Authorship analysis: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Candidates ranked lower: %1. “ductus attribute” lists them all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strength of the evidence about %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Proposition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text goes on. All of it was analysed; only its beginning is printed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grey passages were left out of the analysis: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text, coloured by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Questioned document %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transcribed by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words analysed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exhibit %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Known documents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reference writers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Further candidates: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exhibits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The case file holds each exhibit&apos;s original bytes, unchanged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They were imported from %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Those that hold questioned documents come first. Further exhibits: %1. “ductus list CASE documents” gives the hash of every document&apos;s exhibit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passages excluded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Documents withdrawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exclusions and screening</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Excluded passages, such as quoted replies and signatures, are not analysed. Nor are withdrawn or unassigned documents.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Screening raised no concern.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Serious</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Concern</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What it risks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Further concerns: %1. “ductus screen” lists them all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The commonest mistakes come first. Further squares: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Citation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, the case&apos;s primary model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, not the primary model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Environment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SHA-256 of inputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All models trained on this case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Validation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Figure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What validation did not cover</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Push on the score: blue away, red toward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, by %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1
%2: %3, at %4 per 1,000 words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ranking of the candidates for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Probability, if the author is one of the candidates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Probability if a candidate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 by word: the score of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Word or mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Push</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standard error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SHAP by family of habit: the score of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The base score of %1 and these pushes add up to the score of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SHAP summary: the score of %1 across known texts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each mark is one text; the model was trained on the known ones. The table gives uses per 1,000 words.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Others</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Push on the score: left away, right toward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Named: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No name: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Likelihood ratio %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No ratio: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These probabilities assume that the author is one of the candidates. They are a lead for the investigation, not a measure of the strength of the evidence.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody is named. Someone always ranks first, and that is no finding against them: these probabilities assume that the author is one of the candidates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This shows why the model scores %1 as it does. It describes the model, not the writer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not named as the author. This only shows how the model reached their score; any text has words that push toward any candidate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This document joins several texts, on the examiner&apos;s recorded assumption that they have one author: “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The claimed author, %1, has no known writing in this case, so that claim cannot be weighed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No file name was given.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a folder. Give a file name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write %1: the folder %2 does not exist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 already exists. Choose another name, or ask for it to be replaced.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>log₁₀ ratio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Same, at or below</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Different, at or above</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accuracy against text length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How often the true author ranks first for held-out passages, with 95% intervals.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trials</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Low</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>High</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words in the text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accuracy (%)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guessing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reliability of the probabilities</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points below the diagonal are overconfident. A point made of few texts says little.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Probability stated for the first-ranked (%)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share that was right (%)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who ranked first for each author&apos;s held-out texts. Squares off the diagonal are mistakes; the darker a square, the larger its share of that author&apos;s texts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>True author</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Likelihood ratio (log₁₀)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of trials (%)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Same author</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Different author</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tippett plot for texts of %1 words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rising line is the share of same-author trials at or below each ratio; the falling line, of different-author trials at or above it. Red left of zero and blue right of it are misleading evidence.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Named</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrong names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outsiders named</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The case has too little known writing to test this model, so its error rates are unknown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model was tested on this case&apos;s own known writing, with texts whose authors no step of fitting or calibrating had been told. The figures hold only for writing like that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>True author ranked first, with its 95% interval. Guessing gives %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Macro-F1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counts each candidate equally, however much they wrote.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calibration error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean gap between stated probability and being right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held-out texts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1 folds, with related texts kept together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outsider trials</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Names given</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Names, by text length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Named: the share of candidates&apos; passages that got a name. Wrong names: the share of those names that were wrong. Outsiders named: the share of passages by someone not on the list for which a candidate was named all the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cllr</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cllr limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cllr min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>EER</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lowest ratio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Highest ratio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ratios given</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Likelihood ratios, by text length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trials, with their independent groups in brackets. Cllr is 0 for perfect ratios and 1 for useless ones; ratios are given only if its upper 95% limit is below 1. Cllr min is what perfect calibration would leave, and EER is the equal error rate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rightly named</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrongly named</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Results for each candidate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counts of whole held-out texts. Wrongly named: texts by someone else for which this candidate was named.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a model by these figures, never by the answer that it gives.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last four columns are for texts of %1 words.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The case&apos;s models side by side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>primary, stale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>primary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The texts are too alike to fit with so small a penalty. Raise the penalty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ductus has no part-of-speech tagger for the language of the known texts, so topic words were masked by text distortion, which keeps only the commonest words.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chosen part-of-speech tagger knows few of the words in the known texts. It may be for another language, so topic words may have been masked badly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training the tagger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training the parser</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a tagger file of this version of Ductus. Make one with &quot;ductus train-tagger&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tagger file %1 is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The treebank has more than %1 relations; Universal Dependencies has 37.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a CoNLL-U line has ten fields with tabs between them, and none is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the sentence that ends here has a range of words that it does not hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the sentence that ends here has a head beyond its last word</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>word %1 of the sentence should come next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a sentence may have at most %1 words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a universal part-of-speech tag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the head must be 0 or the number of another word</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a line may have at most %1 bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CoNLL-U must be UTF-8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, line %2: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds no sentences.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model &quot;%1&quot; is stale: the known or reference documents have changed since it was trained. Train it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The case &quot;%1&quot; has no questioned documents.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Models learn from the document &quot;%1&quot;, so a conclusion on it would mean nothing. To test on it, make it questioned and train again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The document &quot;%1&quot; has no claimed author. Name the candidate to weigh.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attributing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verifying</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Explaining</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, document &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It changed while it was being read. Import it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The document &quot;%1&quot; has the same Message-ID but another text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The case holds a document with this id and another text, author or role.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A known document needs an author.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No document could be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Further inputs that were skipped: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Screening</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking hashes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A passage must have at least %1 words.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut %1 into passages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No selected document is long enough for two passages of about %1 words.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No document is selected.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 documents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The document &quot;%1&quot; cannot be known without an author.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The span is empty or does not lie within the document &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exclude passages of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assign %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An author&apos;s name cannot be empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The case has no author &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Withdraw %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exclude a passage of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Analyse a passage of %1 again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing in that span of the document &quot;%1&quot; is excluded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matching the template</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exclude the wording of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ductus cannot remedy this by itself. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no edit to undo.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Importing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A transcription needs the name of whoever typed it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scan &quot;%1&quot; is missing, empty or not a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A case cannot be its own reference population.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The case &quot;%1&quot; has no known or reference documents by anyone but this case&apos;s candidates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sample case: the Tanpit Lane store</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fiction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every text in this case is model-written fiction, and every person is invented. Five colleagues at a museum store wrote the known notes; three unsigned notes are in question. The case teaches the workflow and is no evidence of accuracy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ductus has no language &quot;%1&quot;. Choose one of: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Joining needs at least two documents.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only documents that have the same role can be joined.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only documents that have the same author can be joined.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The parts have one author, as all were sent as %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These documents may have different authors. To join them, state why you assume one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A result that is stored in the case is damaged, or comes from another version of Ductus.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds several texts, but exactly one is needed here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model no longer matches the case&apos;s known texts. Train it again, then make the report.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawing conclusions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The case&apos;s documents changed while the report was being made. Make it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a date. Write it as 2001, 2001-05 or 2001-05-14.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The case has no document &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The document &quot;%1&quot; has been withdrawn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The case &quot;%1&quot; has no model yet. Train one first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The case has no model &quot;%1&quot;. Its models are: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The case has a model &quot;%1&quot; already, and it is up to date. Choose another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another run has stored a model &quot;%1&quot; meanwhile. Choose another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import the evidence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You need the questioned texts, and undisputed writing by each candidate. Drop files or folders anywhere on this window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the documents their roles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say which texts are undisputedly by a candidate and which are questioned. Documents with no role are not analysed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to Exhibits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collect known writing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A comparison needs undisputed texts by two or more candidates, or by one candidate together with reference texts by other people.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import the questioned texts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The case holds known writing, but no text whose author is to be found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train a model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read the screening on the Exhibits page first. Training also measures how well the model does on this case&apos;s known texts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to Models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retrain the primary model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The known or reference texts have changed since it was trained, so it draws no new conclusion.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read the findings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See who is favoured and why, check on the Validation page how far that can be trusted, and export the report.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to Findings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Excluded: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>undisputedly by a candidate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its author is to be found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>by someone else of the same kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>kept, but not analysed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export PDF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The report holds the conclusions, the exhibits, the method and its validation, and each document&apos;s highlighted text and plots. If you leave documents out, it says how many.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Report on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All %1 documents, with the first %2 explained</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All questioned documents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ticked documents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>strongly away (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>away</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>toward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>strongly toward (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Push on the score, by all uses of a word together:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is the case file. Choose another name for the report.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Setting the pages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frequent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Texts by %1 for which %2 ranked first: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace the file?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ductus cases (*%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ductus::TrainingForm</name>
    <message>
        <source>Browse…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Method</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (default)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Made from the method&apos;s name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same texts, settings and seed give the same model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Defaults</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ductus::ValidationPage</name>
    <message>
        <source>Validation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Validation figures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the validation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The known or reference texts have changed since this model was trained. These figures describe the case as it was; train it again on the Models page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What validation did not cover</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Texts of %1 words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tippett plot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text length</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ductus::WelcomeView</name>
    <message>
        <source>Recent cases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ductus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forensic authorship analysis. Nothing leaves this computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start a case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One file holds the exhibits, the models, the findings and the audit log.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New case…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Continue a case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open one of your own, or one that another examiner has sent you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open case…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learn on a sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three unsigned notes and five colleagues, all model-written fiction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Create the sample case…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folder</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
