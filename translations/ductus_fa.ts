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
        <source>The case is read-only. Findings and reports can still be made, but are neither stored nor logged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It cannot be read as it is. &quot;Check integrity&quot; lists all that has changed in it.</source>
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
    <message>
        <source>Explore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Report</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ductus::ComparisonTab</name>
    <message>
        <source>New Set…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose two sets of texts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This view lists the habits that a questioned text and a suspect&apos;s known writing share and do not share. It needs no model. Choose both above, or give the documents their roles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to Exhibits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparing habits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shared (%L1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not shared (%L1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A variant set lists ways of writing one thing, such as u and you, and counts how often each side chose each. Begin with New Set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variant sets (%L1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparisons in the report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The report counts each of these afresh, with every variant set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the report (%L1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit the Report&apos;s Remark…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add to Report…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add to the report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. The report will print the variant sets and the habits that are shared and not shared, and say that they claim no strength of evidence.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your remark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Questioned writing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Known writing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take Out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parts of the comparison</source>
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
    <name>ductus::ConcordancePane</name>
    <message>
        <source>Order of the lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By the word before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By the hit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By the word after</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines for “%1”. %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ductus::ConcordanceTab</name>
    <message>
        <source>A word, mark, phrase or pattern</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read it as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Match case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep layout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search line ends, runs of spaces and curly quotes as the exhibit has them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export Counts…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search the authors&apos; own words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a word (whilst), a mark (;) or a phrase (in order to), and press Enter. With &quot;Words with * and ?&quot;, *ise finds every word that ends so. Excluded text is never searched.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searching</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counts for each source</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ductus::ConcordanceTable</name>
    <message>
        <source>Concordance lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Document</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In context</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ductus::CurvesView</name>
    <message>
        <source>Loss by epoch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accuracy by epoch</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ductus::CustodyPanel</name>
    <message>
        <source>Particulars</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Audit log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check integrity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recompute the hash of every exhibit, document, model, finding, note and log entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check against a report…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also make sure that the log still holds the entry whose hash a report states</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reproduce</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rebuild the documents, train the models again and recompute the findings, without changing the case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check against a report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Someone who rewrites the whole log passes the plain check. A hash that was kept elsewhere, such as the one in a report, shows that nobody did.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hash of the log entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking integrity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reproducing the case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was not reproduced. %2</source>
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
    <name>ductus::ExperimentsView</name>
    <message>
        <source>Experiment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train the winner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ductus::ExplanationPlots</name>
    <message>
        <source>The texts that the plot explains</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What gets one value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bars</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waterfall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Force</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Summary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trust</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Habit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Known texts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Explain this text, or the candidate&apos;s known texts as a whole</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By word</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By family</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By single use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By sentence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By feature</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ductus::ExplanationSource</name>
    <message>
        <source>Working…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With this model that takes a minute or so. Press Compute to start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled. Press Compute to start again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loading the model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Explaining %1 with %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Explaining the known texts of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Following the habits through the known texts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Testing the explanations</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ductus::ExplanationView</name>
    <message>
        <source>Colour the text by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The candidate to set against the selected one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The questioned text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave weaker pushes plain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This candidate alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Named features have no place in the text. For colours, choose “By word”.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ductus::ExplorePage</name>
    <message>
        <source>Views</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Explore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Listing the documents</source>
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
        <source>There is nothing to explore yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import some writing. Then search it, compare it and map it here, with no model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Concordance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keywords</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Profiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dendrogram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rolling attribution</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ductus::ExploreTab</name>
    <message>
        <source>Searching</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This cannot be shown</source>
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
</context>
<context>
    <name>ductus::ExportButton</name>
    <message>
        <source>Export</source>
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
    <message>
        <source>%1…</source>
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
    <message>
        <source>What If</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit a scratch copy of the text, and watch the ranking follow</source>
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
    <name>ductus::FormEditor</name>
    <message>
        <source>None has been trained</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The case&apos;s primary model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Examiner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Case reference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Qualifications</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your training and experience in this field.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who instructed you, and what they asked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reference population</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who the reference writers are, and why they are like the people who could have written the documents.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assumptions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These concern the known and the questioned texts. The report states any answer but “%1” as a limitation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grounds: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other assumptions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anything else that you were told or took as given.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Findings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All questioned documents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Documents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pinned habits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None is pinned. Pin a habit on the Findings page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assume that the author is a candidate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each ticked document gets a section; of all, the first %1 do. The report still discloses the results that you leave out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opinion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The documents or models have changed since you wrote this, and the report will say so. Read it against the present findings, and edit it to confirm it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your opinion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say how strongly the writing supports one proposition against another, and what would change your view. Who wrote the text is for the court to decide.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>US Letter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The report is in the language of this window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the Key…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pseudonyms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace names and addresses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Authors&apos; names and all e-mail addresses are replaced, in the texts too. A text can still give its author away, so read the report before you pass it on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other names to replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One on each line. For a nickname or another spelling, write “Ann Lee = Annie”.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ductus::HabitPanel</name>
    <message>
        <source>Habit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uses per 1,000 words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Concordance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A word, mark or phrase, or /regular expression/</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV concordance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a word in the text or a bar in a plot, or type a habit and press Enter, to see how often and where each candidate uses it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counting “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pinned (%L1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit Note…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pin…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1”: select a row to see only its lines.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lines are an even sample; the counts are whole.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pinned for the report. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving the pins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the pins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pin for the Report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The report will give the rates and some concordance lines of “%1”, with your note. Pin the habits that speak against a candidate as well.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Note</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ductus::HelpWindow</name>
    <message>
        <source>Search the manual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The manual, in English</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Manual</source>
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
    <message>
        <source>%1 ± %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plain below ±%1</source>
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
    <name>ductus::InterruptionBar</name>
    <message>
        <source>Resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It can carry on from there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The known or reference texts have changed since, so it cannot resume.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It carries on when you start that experiment again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The training of &quot;%1&quot; is unfinished, with a checkpoint from %2. %3</source>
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
    <name>ductus::KeywordsTab</name>
    <message>
        <source>Finding keywords</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing sets these texts apart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower the least count, or choose larger sets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set A</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set B</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rank by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log-likelihood</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log ratio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zeta</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Items</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words and marks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Triples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Least count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Function words only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keywords</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ductus::Lesson</name>
    <message>
        <source>Trying to disguise a style</source>
        <extracomment>Lesson disguise: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rewrite a note while the model watches. Hiding is one thing, and imitating another.</source>
        <extracomment>Lesson disguise: summary</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your turn</source>
        <extracomment>Lesson disguise, step 1: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are Miriam Ashcombe, and you do not want to be found. Edit the note. The colours and the result follow as you type; the sample itself is never changed.</source>
        <extracomment>Lesson disguise, step 1: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How few changes will move her from first place, with the meaning kept?</source>
        <extracomment>Lesson disguise, step 1: question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the room five minutes. Start again restores the text. Ask who went for the red words, and who for the sentences.</source>
        <extracomment>Lesson disguise, step 1: notes</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The obvious words</source>
        <extracomment>Lesson disguise, step 2: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here the showy habits are gone: shall, whilst, amongst, upon, however, moreover, therefore, although and the semicolon. The writing still points to her.</source>
        <extracomment>Lesson disguise, step 2: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is carrying the score now?</source>
        <extracomment>Lesson disguise, step 2: question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Many small, ordinary choices, and the habits of others that are absent. Writers notice few of these, which is why they are useful evidence.</source>
        <extracomment>Lesson disguise, step 2: notes</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Imitating a colleague</source>
        <extracomment>Lesson disguise, step 3: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same message has been rewritten throughout in Dean Rudkin&apos;s manner: short sentences, contractions, digits. He now ranks first.</source>
        <extracomment>Lesson disguise, step 3: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What in a real case would make you suspect an imitation?</source>
        <extracomment>Lesson disguise, step 3: question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A thorough imitation can mislead any method here, and Ductus has no test for one. Its validation covers only people who write as they usually do. Say so whenever the writer had a motive and a model to copy.</source>
        <extracomment>Lesson disguise, step 3: notes</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading a highlight</source>
        <extracomment>Lesson highlight: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What red and blue say about a model, and what they do not say about a writer.</source>
        <extracomment>Lesson highlight: summary</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read it first</source>
        <extracomment>Lesson highlight, step 1: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Five colleagues at a museum store have each given twelve notes. This unsigned note is in question. Read it before any model does.</source>
        <extracomment>Lesson highlight, step 1: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which three habits would you look for in the colleagues&apos; own writing?</source>
        <extracomment>Lesson highlight, step 1: question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collect the room&apos;s habits where all can see them. They will be compared with the model&apos;s in the next step. Every text is model-written fiction.</source>
        <extracomment>Lesson highlight, step 1: notes</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red and blue</source>
        <extracomment>Lesson highlight, step 2: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model gives each candidate a score. Red words raised Miriam Ashcombe&apos;s score and blue words lowered it; the stronger the colour, the larger the push. Point at a word to see its value and all its other uses.</source>
        <extracomment>Lesson highlight, step 2: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which of your habits are red, and which red words would you never have chosen?</source>
        <extracomment>Lesson highlight, step 2: question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both &quot;shall&quot; and &quot;December&quot; are among the strongest pushes. One is a habit; the other shows that a model also picks up accidents of its training texts.</source>
        <extracomment>Lesson highlight, step 2: notes</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same text, another candidate</source>
        <extracomment>Lesson highlight, step 3: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now the colours explain Dean Rudkin&apos;s score. The text has not changed, and neither has the ranking. A colour belongs to a word and a candidate together.</source>
        <extracomment>Lesson highlight, step 3: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some words are still red. Are they evidence that Dean Rudkin wrote the note?</source>
        <extracomment>Lesson highlight, step 3: question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Even a candidate who loses has red words. A picture of highlights means nothing unless it says whose score it explains, and how the others did.</source>
        <extracomment>Lesson highlight, step 3: notes</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What no colour shows</source>
        <extracomment>Lesson highlight, step 4: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The score also depends on habits that the text lacks, and these have no place to be coloured. The plot adds up all pushes by family, the absent habits among them.</source>
        <extracomment>Lesson highlight, step 4: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How would you tell a court about evidence that is not on the page?</source>
        <extracomment>Lesson highlight, step 4: question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read out the share that absent habits carry, under the plot on the Words tab. Highlights are only part of the account.</source>
        <extracomment>Lesson highlight, step 4: notes</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A second explainer</source>
        <extracomment>Lesson highlight, step 5: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These colours come from LIME, which hides words at random and watches the score. The earlier ones came from SHAP, which takes the model apart. Go back and forth to compare them.</source>
        <extracomment>Lesson highlight, step 5: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the two disagree, which one is wrong?</source>
        <extracomment>Lesson highlight, step 5: question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neither need be. They answer different questions about the same model, and neither describes the writer. Trust most what both find and a concordance confirms.</source>
        <extracomment>Lesson highlight, step 5: notes</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LIME, sample by sample</source>
        <extracomment>Lesson lime: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build an explanation from copies of a text, and see how samples and kernel width change it.</source>
        <extracomment>Lesson lime: summary</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide words, and ask again</source>
        <extracomment>Lesson lime, step 1: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LIME never looks inside the model. It makes copies of the text with some words hidden, and has the model score each one. The first sample is the whole text. Move the Samples slider one notch at a time.</source>
        <extracomment>Lesson lime, step 1: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Can you tell from these few rows which word matters most?</source>
        <extracomment>Lesson lime, step 1: question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let the room guess, and keep the guesses. Many words are hidden at once, so no single row shows what one word does.</source>
        <extracomment>Lesson lime, step 1: notes</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A first, poor fit</source>
        <extracomment>Lesson lime, step 2: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LIME now looks for one weight for each word, such that the weights of the words shown add up to about each sample&apos;s score. Here it has fewer samples than words. Press Another seed several times.</source>
        <extracomment>Lesson lime, step 2: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fit may look good. Why do the colours change from seed to seed?</source>
        <extracomment>Lesson lime, step 2: question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With more unknowns than samples, many sets of weights fit. Compare the two figures above the text: a good fit does not make an explanation stable.</source>
        <extracomment>Lesson lime, step 2: notes</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enough samples</source>
        <extracomment>Lesson lime, step 3: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With thousands of samples, two seeds find nearly the same strongest words. Slide the samples down until they no longer do.</source>
        <extracomment>Lesson lime, step 3: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What would you say to an expert who shows a LIME picture from a single seed?</source>
        <extracomment>Lesson lime, step 3: question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask for the number of samples and the agreement between seeds. Ductus states both with every LIME explanation.</source>
        <extracomment>Lesson lime, step 3: notes</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kernel</source>
        <extracomment>Lesson lime, step 4: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Samples that are close to the whole text count for more in the fit. The kernel width sets how quickly that weight falls away; Ductus uses 25. Move the Kernel width slider and watch the curve and the colours.</source>
        <extracomment>Lesson lime, step 4: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model and the text are unchanged. Who decides which explanation is the true one?</source>
        <extracomment>Lesson lime, step 4: question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A narrow kernel leaves few samples that count; a wide one lets in copies that are nothing like the text. The width is a convention. Fix it before seeing the result, and report it.</source>
        <extracomment>Lesson lime, step 4: notes</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The author who is not on the list</source>
        <extracomment>Lesson outsider: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Someone always ranks first. See why that names nobody.</source>
        <extracomment>Lesson outsider: summary</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Someone comes first</source>
        <extracomment>Lesson outsider, step 1: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sixth person wrote this note. None of the five candidates did, but the probabilities must add up to 100% among them.</source>
        <extracomment>Lesson outsider, step 1: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The leader is innocent. What could their percentage do to them in a police report?</source>
        <extracomment>Lesson outsider, step 1: question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The probabilities assume that the author is on the list. Ductus asks separately whether anyone fits well enough, and here it names nobody.</source>
        <extracomment>Lesson outsider, step 1: notes</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An explanation for everyone</source>
        <extracomment>Lesson outsider, step 2: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The explainer accounts for the leader&apos;s score as readily as for a true author&apos;s. Some of the red may look convincing.</source>
        <extracomment>Lesson outsider, step 2: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Could you write a persuasive paragraph against the leader from these words alone?</source>
        <extracomment>Lesson outsider, step 2: question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let someone try. An explanation says why the model gave a score. It cannot say that the score is high enough to mean anything.</source>
        <extracomment>Lesson outsider, step 2: notes</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The true author on the list</source>
        <extracomment>Lesson outsider, step 3: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For comparison, Miriam Ashcombe wrote this note, and she is a candidate. Ductus names her. Compare the Score column with the first step&apos;s.</source>
        <extracomment>Lesson outsider, step 3: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What will happen if she is taken off the list?</source>
        <extracomment>Lesson outsider, step 3: question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take a vote before going on. Unlike a probability, a score can be low for every candidate at once.</source>
        <extracomment>Lesson outsider, step 3: notes</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The true author taken off</source>
        <extracomment>Lesson outsider, step 4: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The note is the same, but the model was trained without her. Someone else has to come first. Ductus names nobody.</source>
        <extracomment>Lesson outsider, step 4: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How do you know, in a real case, that the list is complete?</source>
        <extracomment>Lesson outsider, step 4: question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usually you do not. Ductus learns what an outsider looks like by leaving out each candidate in turn. That test can fail too: the Validation page says how often outsiders were named.</source>
        <extracomment>Lesson outsider, step 4: notes</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shapley values on three words</source>
        <extracomment>Lesson shapley: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share a score fairly among three words, with every sum in view.</source>
        <extracomment>Lesson shapley: summary</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eight texts</source>
        <extracomment>Lesson shapley, step 1: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three words can be shown or hidden in eight ways. The model has scored all eight for Miriam Ashcombe.</source>
        <extracomment>Lesson shapley, step 1: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much does &quot;shall&quot; add? Find two pairs of rows that differ only in that word.</source>
        <extracomment>Lesson shapley, step 1: question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let two people work out different pairs. What a word adds may depend on its company, because the model also sees sequences and scales each text by its length.</source>
        <extracomment>Lesson shapley, step 1: notes</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Six orders</source>
        <extracomment>Lesson shapley, step 2: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the words one by one, and credit each with the change in the score. Three words have six orders. A word&apos;s Shapley value is the mean of its six credits.</source>
        <extracomment>Lesson shapley, step 2: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check one row against the Subsets tab. Why do all rows have the same total?</source>
        <extracomment>Lesson shapley, step 2: question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every order leads from no words to all three. Taking the mean over the orders treats the words alike, so none gains by standing first.</source>
        <extracomment>Lesson shapley, step 2: notes</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The values add up</source>
        <extracomment>Lesson shapley, step 3: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The three values lead exactly from the score with every word hidden to the score of the whole text. Type two to four words of your own, and everything is worked out again.</source>
        <extracomment>Lesson shapley, step 3: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A note has 150 different words. How many subsets would it need?</source>
        <extracomment>Lesson shapley, step 3: question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More than could ever be scored. So Ductus samples the orders or, for a linear model, gets exact values from its weights. Those start from the average known text and not from an empty one, so they differ from the values here.</source>
        <extracomment>Lesson shapley, step 3: notes</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right for the wrong reason</source>
        <extracomment>Lesson wrong-reason: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A model learns a signature, and another learns a topic. Neither has learnt a style.</source>
        <extracomment>Lesson wrong-reason: summary</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The right answer</source>
        <extracomment>Lesson wrong-reason, step 1: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In this copy of the museum case, Dean Rudkin signs every note. He wrote this one too, and the model ranks him first.</source>
        <extracomment>Lesson wrong-reason, step 1: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The answer is right. Would you rely on the model? Look at where the red is.</source>
        <extracomment>Lesson wrong-reason, step 1: question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The signature is among the strongest pushes. A test of accuracy would never reveal this, because the test texts are signed as well.</source>
        <extracomment>Lesson wrong-reason, step 1: notes</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anyone can type a signature</source>
        <extracomment>Lesson wrong-reason, step 2: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Somebody else wrote this note and put Dean Rudkin&apos;s signature under it. He ranks first again. Delete the signature and watch the ranking.</source>
        <extracomment>Lesson wrong-reason, step 2: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What has this model really learnt to recognise?</source>
        <extracomment>Lesson wrong-reason, step 2: question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It recognises a line that anyone can copy. The Ranking tab shows what is left without it.</source>
        <extracomment>Lesson wrong-reason, step 2: notes</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Screening finds it</source>
        <extracomment>Lesson wrong-reason, step 3: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ductus screens a case before it trains a model. It looks for candidates&apos; names and repeated sign-offs, among other things, and offers to exclude them.</source>
        <extracomment>Lesson wrong-reason, step 3: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What else in real mail identifies a sender without being their style?</source>
        <extracomment>Lesson wrong-reason, step 3: question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disclaimers, quoted replies, templates and a telephone&apos;s automatic footer. Import already excludes the signature blocks that it recognises; this lesson added the signature afterwards.</source>
        <extracomment>Lesson wrong-reason, step 3: notes</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With the signature excluded</source>
        <extracomment>Lesson wrong-reason, step 4: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The remedies are applied and the model is trained again. Grey text is left out. Too little remains to name anyone.</source>
        <extracomment>Lesson wrong-reason, step 4: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is no answer worse than the confident first place of two steps ago?</source>
        <extracomment>Lesson wrong-reason, step 4: question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The evidence is unchanged: an exclusion is visible and can be taken back. The model has lost its shortcut.</source>
        <extracomment>Lesson wrong-reason, step 4: notes</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A topic instead of a style</source>
        <extracomment>Lesson wrong-reason, step 5: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new case. Imogen Hale writes only about bees, Tobias Crewe about a boat and Wanda Pryce about a choir. Tobias Crewe wrote this note about the hives, but Imogen Hale ranks first.</source>
        <extracomment>Lesson wrong-reason, step 5: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If Imogen Hale had written it, would you have noticed anything wrong?</source>
        <extracomment>Lesson wrong-reason, step 5: question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The red words are the subject of the note. On her own notes the model would be right for this same wrong reason, and validation cannot tell, because each writer keeps to one subject.</source>
        <extracomment>Lesson wrong-reason, step 5: notes</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With the topic masked</source>
        <extracomment>Lesson wrong-reason, step 6: title</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This model sees function words and punctuation, and only the part of speech of every other word. Tobias Crewe now ranks first.</source>
        <extracomment>Lesson wrong-reason, step 6: text</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What known writing would you ask the investigators for?</source>
        <extracomment>Lesson wrong-reason, step 6: question</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing by every candidate on the same subject, or on many. Ductus repeats each finding with topic words masked, and names nobody if the two point different ways.</source>
        <extracomment>Lesson wrong-reason, step 6: notes</extracomment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ductus::LessonView</name>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask the room</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trainer&apos;s notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All lessons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ductus::LimeControls</name>
    <message>
        <source>Samples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kernel width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another seed</source>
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
        <source>&amp;Close Case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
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
        <source>Case &amp;Details…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Go</source>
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
    <message>
        <source>Open Read-On&amp;ly…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exclude a Template&apos;s &amp;Wording…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the &amp;Desktop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dar&amp;k</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Presentation Mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reset the Layout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Between Rail and Page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help for This Page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The window will change as soon as the work in progress has finished.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (read-only)</source>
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
    <message>
        <source>primary, loaded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>loaded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 elsewhere</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Origin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test on this case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the case that trained it: %1</source>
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
    <message>
        <source>Exporting the model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrote &quot;%1&quot; to %2. Its SHA-256 is %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is loaded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loading the model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Testing the model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; was tested on this case&apos;s known texts. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left out, as it learnt from them or their groups: %L1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard the checkpoints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every unfinished training will have to start from the beginning.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discarding the checkpoints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search settings…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeat…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export model…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Models and experiments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load model…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Curves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Own features</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Experiments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How &quot;%1&quot; was trained</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running the experiment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The experiment was cancelled. Its finished runs are kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training: epoch %1 of the present network</source>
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
    <name>ductus::OwnFeaturesView</name>
    <message>
        <source>Candidates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The candidate&apos;s features</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model chose these to tell each candidate from the other known writers. A feature may be listed because the candidate avoids it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each candidate&apos;s own features in &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Candidate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Features</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Feature</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ductus::PagePreview</name>
    <message>
        <source>The report&apos;s pages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawing a page</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ductus::PassageReader</name>
    <message>
        <source>Opened document</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text of the opened document</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the document</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 of the sample&apos;s %L2 documents</source>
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
    <name>ductus::ProfileTab</name>
    <message>
        <source>%1 (reference)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no known writing yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give some documents an author and the role Known.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to Exhibits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Profiling the authors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Others: %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Author</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export Measures…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Style profile</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ductus::ReportPage</name>
    <message>
        <source>Export PDF…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See the pages before you export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Findings that the report needs are made and logged first. The preview then follows your changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PDF report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The case has changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last preview no longer shows it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export As</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Web page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Findings as CSV</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All tables as CSV, in a ZIP file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All tables as JSON</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving the report&apos;s form</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What you typed is not saved yet. Ductus keeps trying; if you must close the case, copy it somewhere else first. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick at least one document</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read-only: choices apply to an export, but are not kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved in the case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No document is ticked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the documents on the Findings tab.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Setting the pages…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Making the preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview</source>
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
    <message>
        <source>Listing the pseudonyms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key to the pseudonyms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No export holds this key. Keep it apart from the report.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pseudonym</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Names</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ductus::RollingTab</name>
    <message>
        <source>%L1 words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2 words)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no long text in question</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rolling attribution follows a questioned text of %1 words or more, window by window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to Exhibits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No model has been trained yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rolling attribution asks a trained model about each passage of a long text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to Models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attributing along the text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text, longest first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To suit the text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rolling attribution</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ductus::SampleTab</name>
    <message>
        <source>Join each writer&apos;s consecutive documents into longer samples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Documents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pool by writer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If needed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Always</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commonest words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Function words only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Burrows&apos;s Delta</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cosine Delta</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Map of styles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mapping the styles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Projection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PCA</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MDS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dendrogram of styles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clustering the styles</source>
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
    <name>ductus::SetPicker</name>
    <message>
        <source>Author: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Group: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Document: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the genre: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1  (%2 words)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose any documents: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose any documents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose documents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The set holds all that you tick, or every document if you tick nothing. A genre narrows it to that genre.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ductus::StepStage</name>
    <message>
        <source>The text of this step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Views of the result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plot of this step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table of this step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working out the step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The live figures differ from what this step says. %1</source>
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
        <source>The file is damaged: %1.</source>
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
        <source>The SHAP values are exact. Habits that are absent from the text carry %1% of the weight.</source>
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
        <source>These findings come from the model “%1”, not from the case&apos;s primary model, “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Serious concerns from screening that have not been remedied: %1. See “Exclusions and screening”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The examiner chose %1 of the case&apos;s %2 questioned documents for this report.</source>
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
        <source>Audit log</source>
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
        <source>Report made</source>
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
        <source>Further candidates: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exhibits</source>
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
        <source>SHA-256 of inputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standing</source>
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
        <source>The base score of %1 and these pushes add up to the score of %2.</source>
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
    <message>
        <source>Leave the case unchanged: results are not stored or logged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--tolerance takes a number from 0 to %1, not &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The log must hold the entry with this hash, such as a report states.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rebuild the documents and models, and recompute the findings. Status 1 on a difference.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far a figure may deviate; by default %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file holds one table. Choose it with --table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A remark goes into the report, so it needs --save.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This comparison will be in the report.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The report has no comparison number %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give either forms to add, or --remove.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variant set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matches case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare questioned and known writing by counts alone, with no model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By default every questioned text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By default every known text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only one table: shared, unshared or variants.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put this comparison into the report.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own words, to be printed with it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the descriptive comparisons that go into the report.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take this one out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the case&apos;s variant sets, or add one such as: u you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The new set&apos;s name; by default its forms.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace a set of that name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove this set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loaded from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, case &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On %1, the lead of %2 over %3 is %4, from a base of %5. A positive weight pushes toward %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give either --doc, or --known with --author.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LIME has only the bars of one document. Use --with shap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Named features cannot be hidden in a text. Choose other units.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Explain the candidate&apos;s lead over this one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What gets one weight: word, occurrence, sentence, or feature for a model&apos;s named ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plot an explanation of a document, or of a candidate as a whole.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The explainer; by default SHAP.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of bars (the default), waterfall, force and summary.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the pushes up by family of habit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In place of a document, take the mean of the candidate&apos;s known texts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measure how far a document&apos;s explanations can be trusted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only this explainer; by default both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The case has no known or reference writing by &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The documents; by default all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many of the commonest words; by default %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Admit all words, and not only function words.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join each writer&apos;s documents into samples: auto (the default), never or always.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For MDS and trees: cosine (the default) or burrows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the places where a word, phrase or pattern occurs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where to search; by default everywhere.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give each source&apos;s counts and rates in place of the lines.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of source (the default), before, hit and after.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most lines to give; by default %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Characters on each side; by default 40.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find the words that set some documents apart from others.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The documents A.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The documents B; by default the known texts that are not in A.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rank by log-likelihood (the default), log-ratio or zeta.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words and marks in a row, from 1 (the default) to 3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weigh only function words and marks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How often an item must occur; by default %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words in a segment for Zeta; by default a tenth of the smaller set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many items for each set; by default 25.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show how one writer&apos;s style differs from the others&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A candidate or a reference writer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give word length, sentence length and the like in place of habits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many habits; by default 25.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place the documents on a map of styles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The projection; by default PCA.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cluster the documents in a dendrogram, with bootstrap support.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many resamples; by default %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rank the candidates along a long text, to look for a change of hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A questioned or unassigned document.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words in a window; by default up to a quarter of the text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words from one window to the next; by default a quarter of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give --note or --remove, not both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A word, mark or phrase, or a regular expression between slashes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count a habit in a document, each candidate&apos;s texts and the reference texts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give about N concordance lines instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pin a habit of a document for the report.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the report says about it. It replaces any earlier note.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the pin away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the pinned habits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every command has these:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The manual, in share/doc/ductus under the installation&apos;s prefix.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the manual page, for man.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the script that completes commands in Bash.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not covered: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give each setting one --try, with its values separated by commas.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To train the winner on all the texts, give the same command with --train.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The case has had no search of settings and no repeated runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checkpoints discarded: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No training is unfinished.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Networks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Can resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To resume, give the same command again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model &quot;%1&quot; did not learn in epochs, so it has no curves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model &quot;%1&quot; uses the same features for all candidates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model &quot;%1&quot; has no features for &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare settings of a method by cross-validation on the known texts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The values to try for one setting. Every combination is run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Then train the winner on all the texts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Validate a method with several seeds, and show the spread.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many seeds; by default 5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first seed; by default 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the searches of settings and the repeated runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the unfinished trainings that can resume.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove all checkpoints.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show a network&apos;s loss or accuracy after each epoch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which curves; by default the loss.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the features that a model chose for each candidate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only this candidate&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrote &quot;%1&quot; to %2. Its SHA-256 is %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loaded &quot;%1&quot; (%2). It is the primary model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loaded &quot;%1&quot; (%2). The primary model is unchanged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Candidates: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a model to a file, for use in another case.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The new file, such as model.safetensors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load a model that another case exported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model&apos;s label; by default the one that it had.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How to read a form: words (the default), wildcards, characters or pattern.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tell capitals from small letters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep line ends, runs of spaces and the shape of quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A set is role:ROLE, author:NAME, group:NAME, doc:ID or genre:NAME.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model was trained on it, or on another text of its group.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Known texts that the model never saw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a loaded model, show the figures of the case that trained it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These are experiments on scratch texts, and no findings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give either --doc, or --texts with or without --author.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rank the candidates for scratch texts, and store nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work on a copy of this document.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work on these texts: one JSON object a line, with &quot;text&quot; and &quot;id&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strike out every use of a word, mark, phrase or /pattern/.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With --texts: give only this candidate&apos;s scores.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The live figures differ from what this step says. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the Workshop&apos;s lessons, or work one out and check what it expects.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only this step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LIME&apos;s samples, in place of the step&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kernel width of a LIME step, in place of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A text in place of the step&apos;s document.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name of the file must end in .png, .pdf or .csv, unlike &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name of the file must end in .csv, unlike &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the plot as .png or .pdf, or its table as .csv.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the table as .csv.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The case is read-only, so this was neither stored nor logged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not exist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is too short</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be read: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it does not begin with a header</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it ends within its header</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its header is not JSON</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its metadata is not text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the tensor &quot;%1&quot; is wrongly described</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it ends before the tensor &quot;%1&quot; does</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its tensors overlap or leave a gap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>other bytes follow its tensors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds no tensor &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tensor &quot;%1&quot; in &quot;%2&quot; has the shape %3, where %4 is needed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tensor &quot;%1&quot; in &quot;%2&quot; has the type %3, where F32, F16 or BF16 is needed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is damaged, or is no safetensors file: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log entry %1 was added outside Ductus.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log entry %1 was removed outside Ductus; the log goes on with entry %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log entry %1 was changed outside Ductus, or the entry before it was replaced.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log entry %1 lists a change that cannot be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: changed outside Ductus before log entry %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: added outside Ductus, or its log entry was removed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: stored by log entry %2, and removed outside Ductus.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text number %1 belongs to no document.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blob number %1 belongs to no exhibit, model or checkpoint.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing to the case &quot;%1&quot; was interrupted, and undoing that would change the file. Copy it, together with &quot;%1-journal&quot;, to a folder that you may change, and open the copy for writing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The case &quot;%1&quot; has been write-protected, moved or replaced. Open it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The disk that holds the case &quot;%1&quot; is full. The case is as it was before.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The case &quot;%1&quot; was opened read-only. To change it, open it for writing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The case &quot;%1&quot; is read-only, as the file or its medium is write-protected. To change it, work on a copy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The case &quot;%1&quot; is read-only, as its folder is write-protected. To change it, work on a copy in another folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The case&apos;s details</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finding %1, on &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Document %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finding %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record of edit %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: changed outside Ductus.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The action was undone after a failure to use the case &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trials with outsiders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skipping them spares trainings, but then nobody is named unless the set is taken as closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That would be more than %1 trainings. Ask for fewer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The setting &quot;%1&quot; cannot be both fixed and searched.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A search needs at least two values of one setting, separated by commas.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A spread needs at least two runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The seed is too large for so many runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The check with topic words masked was made by the method &quot;ensemble&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Authors from outside the list: those trials were skipped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only words and named features can be followed through a candidate&apos;s texts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The case holds no known text by %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Named features</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The SHAP values are exact.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is an early estimate, from %1 samples. It will change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two halves of the samples share %1% of their strongest units.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A second seed finds %1% of the same strongest units.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LIME&apos;s fit explains %1% of how the score varied over %2 samples. %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The SHAP values are estimated from %1 samples; their largest standard error is %2. %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no space after a comma</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no space after a semicolon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no space after a question mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no space after an exclamation mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>space before a comma</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>space before a semicolon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>space before a colon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>space before a full stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>space before a question mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>space before an exclamation mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This model has no named features. Explain it by word.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only SHAP can weigh a model&apos;s named features.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LIME&apos;s fit is %1% and its stability %2%.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SHAP&apos;s stability is %1%.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SHAP is exact.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They share %1% of their strongest units, and their weights correlate at %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing in this text pushes toward %1, so there is nothing to hide.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hiding %1&apos;s top %2 lowers the score by %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hiding as much at random lowers it by %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LIME&apos;s straight-line fit describes this model poorly here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which units come out strongest depends on chance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LIME and SHAP mostly disagree: rely only on the units that both find.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1&apos;s strongest units matter no more than random ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A variant set needs a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A variant set needs from 2 to %1 forms, such as &quot;u&quot; and &quot;you&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The form &quot;%1&quot; is there twice. To tell capitals from small letters, match the case; to tell curly quotes from straight ones, keep the layout.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of the two sets has no words of its author&apos;s own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The questioned texts have %L1 words, and a comparison describes at most %L2. Choose fewer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no space between sentences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>space before a mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>small letter after a sentence&apos;s end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;i&quot; for &quot;I&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>repeated ! or ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>run of full stops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>two hyphens as a dash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>spaced hyphen as a dash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>long word in capitals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>letter drawn out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>contraction with an apostrophe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>contraction without an apostrophe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>comma before &quot;and&quot; or &quot;or&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>opening with &quot;And&quot;, &quot;But&quot; or &quot;So&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ordinal in digits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>emoticon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>emoji</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>zero-width non-joiner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Persian &quot;mi&quot; written apart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arabic yeh or kaf</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Phrases can be compared in at most %L1 words. Choose smaller sets, or single words.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zeta needs at least one segment of %L1 words in each set, and the smaller set has %L2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The case has no known writing. Give some documents an author first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A window has from %L1 to %L2 words.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The document &quot;%1&quot; has %2 words, and two windows need %3. Choose a longer text or a shorter window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rolling attribution needs a model with at least two candidates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The brackets of the regular expression &quot;%1&quot; do not pair up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The regular expression &quot;%1&quot; has a fault near character %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To find a mark such as ( or ? itself, put \ before it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search for &quot;%1&quot; was stopped: it tries too many ways of matching. Avoid a repeat inside a repeat, as in (a+)+, and limit repeats, as in .{0,40}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to search for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A search can have at most %L1 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; names no documents. Write role:ROLE, author:NAME, group:NAME, doc:ID or genre:NAME.</source>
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
        <source>Unassigned texts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All documents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %L1 questioned or unassigned documents are left out: choose at most %L2 of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At least three texts of %1 words or more are needed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are %L1 texts to place, and this view holds %L2. Choose fewer documents, or pool them by writer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each writer&apos;s consecutive documents are pooled into samples.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Questioned or unassigned texts with under a quarter of the usual %L1 words: %L2. Their places are largely chance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These texts do not differ in their commonest words, so there is nothing to draw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Author-specific ensemble</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chooses the habits and kinds of word that set each candidate apart, and lets a classifier for each candidate vote.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Feature sets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One for each candidate, or one that all share.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Information gain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many bits a feature must tell to be kept. &quot;auto&quot; chooses by cross-validation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many patterns of function words are looked for. &quot;auto&quot; chooses by cross-validation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vote</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each classifier gives its scores for all candidates, or one vote for its best. Only scores can be explained feature by feature.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lexicon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A LIWC .dic file or Empath&apos;s table. Without one, a built-in, model-written English lexicon is used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is larger than %1 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not text in UTF-8. Save it as UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It lists no words.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are more than %1 categories.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A category and its words must be separated by tabs, unless the file begins with a line &quot;%&quot; as a LIWC .dic file does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This looks like a LIWC dictionary, which must begin with a line &quot;%&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A category&apos;s number and name were expected, or the line &quot;%&quot; that ends them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two categories have the number %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no category number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the number of a category.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read the lexicon &quot;%1&quot;. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read line %1 of the lexicon &quot;%2&quot;. %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>adjectives</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>prepositions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>adverbs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>auxiliaries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>coordinators</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>determiners</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>interjections</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nouns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>numerals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>particles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pronouns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>punctuation marks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>subordinators</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>symbols</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>verbs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>other words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mark %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The word &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Category: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grammar: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grammar: %1 before %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (per 100 words)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lexicon knows few of the words in the known texts, so its categories say little. It may be for another language.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no part-of-speech tagger for the language of the known texts, so grammar was not counted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Capitalised words inside a sentence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words in capitals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;i&quot; in lower case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sentences that begin in lower case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words with an apostrophe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words with a letter three times in a row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Numbers in digits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words repeated within 50 words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeated marks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spaces before a comma or stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commas and stops with no space after them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dashes after a space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words of one letter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words of %1 letters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words of %1 letters or more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model uses %1 patterns of function words, and the features whose information gain is above %2 bits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pattern %1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: proportion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: rank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: share of function words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three basic measures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Word length, sentence length and words used once. It is weak, and is there to teach.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean word length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean sentence length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of words used once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classifier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the candidates are told apart by the features.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trees</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For forests and boosting: how many trees each candidate gets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SVM cost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What an SVM pays for a known text on the wrong side. Higher fits them more closely.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This classifier needs the XGBoost library, which is not installed (in Debian: libxgboost0). Install it, or choose another classifier.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For parts of speech in a language other than English or Persian: a file made by &quot;ductus train-tagger&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The network read words without their parts of speech.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Densely connected BiLSTM</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reads word vectors and parts of speech with three BiLSTMs and self-attention. It was made for Persian, works for any language, and takes minutes to train.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sizes, dropout and learning rate. The paper&apos;s take several times as long; it also had 300 dimensions and batches of 16.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three densely connected BiLSTMs with attention, or one plain BiLSTM for comparison.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parts of speech</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether they are read, where there is a tagger for the language.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Respace Persian affixes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Joins prefixes and suffixes in one way, which erases a habit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The network&apos;s training was ended by its time budget, so training it again will give another model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>0 takes the preset&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most passes over the training texts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size of AdamW&apos;s steps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most passages in one step of training.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Patience</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training stops after this many epochs with no gain on held-out texts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time budget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most minutes for one network. Validation trains several.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where to train. &quot;cuda&quot; needs a CUDA build of LibTorch; &quot;auto&quot; uses one if it can.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This method needs LibTorch, which this installation of Ductus lacks. Install Ductus again, or choose another method. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Regularised deep neural network (RDNN)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reads each word&apos;s spelling with convolutions, and the words in order with two BiLSTMs and highway layers between them. It needs much known text, and minutes to train.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sizes, dropout, epochs and learning rate. All but &quot;compact&quot; are the paper&apos;s, and take hours without a graphics processor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alphabet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The case&apos;s own characters, or the paper&apos;s 70 lower-case English ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recurrent network over sentences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reads a text sentence by sentence, each as the mean of its word vectors. It follows topic more than style.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A GRU, an LSTM or a plain recurrent unit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the network reads at a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dropout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of inputs and outputs that is hidden in training.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A network needs texts by two candidates, or by one candidate and reference writers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size of each recurrent layer, in each direction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hidden units</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Longer texts are cut into windows of this many steps, whose scores are averaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>0 takes 3 sentences or 48 words.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train the vectors too</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the word vectors go on learning with the network.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dimension %1 (high in: %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Word vectors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compares the mean of a text&apos;s word vectors with each candidate&apos;s. It sees topic more than style.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is compressed. Unpack it first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is in UTF-16. Save it as UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is cut short.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is no GloVe, word2vec or fastText file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its vectors have %1 dimensions, and Ductus reads 1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The vector of &quot;%1&quot; holds something that is no usable number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It announces %1 words and holds %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vector %1 has %2 numbers instead of %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is a damaged fastText model, or of an unknown version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is a quantised fastText model. Choose its .bin or .vec file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read the word vectors in &quot;%1&quot;. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The word vectors in &quot;%1&quot; hold no word of the known texts. They may be for another language.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A GloVe, word2vec or fastText file. Without one, vectors are trained on the known and reference texts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dimensions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The length of a trained word vector. A file keeps its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vector training</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skip-gram predicts a word&apos;s neighbours from it; CBOW, which is faster, predicts it from them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The network&apos;s training ran out of control. Lower the learning rate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The device &quot;cuda&quot; needs a CUDA build of LibTorch and an NVIDIA graphics processor, and one of them is missing. Choose &quot;cpu&quot; or &quot;auto&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LibTorch failed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is too little text to train a network on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not in the known (%1 expected)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not in the questioned (%1 expected)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 times the known rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1/%1 of the known rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Printed are %L1 of %L2: the first %3 of each kind, not a choice of the examiner&apos;s. The command &quot;ductus describe&quot; lists them all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variants in context</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A few lines from each side, spread evenly over its opportunities.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In context</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 compared with %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Questioned: %L1 words; documents: %L2. Known: %L3 words; documents: %L4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The questioned documents are counted together, as if one person wrote them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The known side mixes %L1 writers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The genres differ (%1; %2), and that alone changes habits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a description, and claims no strength of evidence. It does not say how many other people share these habits, and one person&apos;s habits vary with topic, reader and time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>spelling, spacing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>punctuation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>function word</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>phrase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Habit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Questioned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Per 1,000</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Known</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Habits that are shared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counts, and rates per 1,000 words. The most frequent come first, and of phrases the longest. Most writers of a language share most of these, and a shared phrase may come from the topic or from copying.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Habits that are not shared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Difference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variant sets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The examiner chose these sets, and all of the case&apos;s sets are listed. Each place where any form of a set occurs is one opportunity to choose. Forms are counted by spelling, whatever they mean there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Form</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A set with no counts has a pattern that tries too many ways of matching.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The examiner&apos;s remark: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines shown: %L1, spread evenly over each source.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the z-scores of the %L1 commonest function words.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the z-scores of the %L1 commonest words, topic words too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Burrows&apos;s Delta</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cosine Delta</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Component %1 (%2): from “%3” to “%4”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dimension 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dimension 2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The axes come from the known and reference texts alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nearness is a lead, not a finding: genre, date and length move texts too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Map of styles (PCA)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Map of styles (MDS)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ward&apos;s linkage on %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Joins first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 texts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A number is the percentage of %L1 resamples of the words (seed %2) that give the same branch; under 70, do not rely on it. Every text joins some branch, whoever wrote it, so this is a lead, not a finding.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dendrogram of styles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Word at the middle of the window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Probability (%)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leader</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Caution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Windows of %L1 words, every %L2 words. A lead, never a conclusion: the probabilities assume that a candidate wrote each window, among many windows some mislead by chance, and a quotation or a new topic can look like a change of hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawn are the %1 of %L2 candidates who lead most often.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rolling attribution of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log-likelihood (G²)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log ratio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zeta</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: positive for A, negative for B</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Item</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In A</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In B</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A is %1 (%2 words), and B is %3 (%4 words, none of them A&apos;s). G² grows with the evidence of a difference, but overstates it for words that come in bursts. Each unit of log ratio doubles the rate. Zeta is the difference in the share of %5-word segments that hold the item. Items that occur at least %6 times are weighed: %7.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keywords of %1 against %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log ratio to the other writers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Per 1,000 words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Style profile of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Characters in a word</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words in a sentence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Different words in 100</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of function words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marks per 1,000 words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measures of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read: %L1 words, in %L2 of the writer&apos;s %L3 documents.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This writer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Others: lowest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Others: median</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Others: highest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>by family of habit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>by feature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Feature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>by sentence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sentence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>by word</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the score of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the lead of %1 over %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, in their known texts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mean over %1 of the candidate&apos;s known texts. The model was trained on them, so their scores flatter it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blue toward %1, red toward %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What if: the ranking for a scratch text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is an experiment on a scratch copy, and no finding. The probabilities assume that the author is one of the candidates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each mark is one text; the model was trained on the known ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table gives mean pushes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table gives the features&apos; mean values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table gives uses per 1,000 words.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here a push is what hiding that habit alone changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SHAP summary: %1 across known texts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rival</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2, at a value of %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2, at %3 per 1,000 words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far to trust the explanations of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strongest units hidden</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At random</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No known texts could be kept from the search to test its winner on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The winner was then tested on known texts that the search never saw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The case has too little known writing to compare these settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The winner is %1. Its figures in the table are optimistic, since it was chosen by them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: mean %2, standard deviation %3, from %4 to %5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The case has too little known writing to measure these runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The runs share their texts and folds, so this is the effect of the seed alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The choice of settings: these won a search among %1 on the same known texts, so the validation is optimistic.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The choice of settings: a search compared %1 for this method on the known texts. If it guided the choice of this model, the validation is optimistic.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other seeds: over %1 runs with these settings, the accuracy ranged from %2 to %3. If the seed was chosen among them, the validation is optimistic.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training texts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep a model file as you keep the case. It names the case and the candidates, and it holds words and phrases of the known and reference writing; with some methods, passages can be rebuilt from it. Whoever has a text can tell whether the model learnt from it. Nothing in it comes from a questioned document.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loaded on %1 from the file &quot;%2&quot;. By that file&apos;s own account, it was trained as &quot;%3&quot; on %4 texts of the case %5. The file&apos;s SHA-256 is %6.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model was loaded from a file. Its validation, probabilities and ratios were measured in the case &quot;%1&quot;, where it was trained, and hold only for writing like that case&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model learnt from these questioned documents, so a conclusion on them would mean nothing: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Texts: %1. Accuracy: %2. Macro-F1: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It stopped after %1 of %2 runs. Start it again as before, and it carries on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The known or reference texts have changed since.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search of settings for %1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeated runs of %1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loss by epoch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower is better. Where only the training loss still falls, the network is learning its texts by heart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accuracy by epoch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These held-out texts decide when training stops, so their accuracy is optimistic. Quote the validation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How often “%1” is used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rate is a count, not a measure of the strength of the evidence. One that rests on few uses or few texts may be chance, and a habit that was picked because it stands out will stand out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Texts with it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uses per 1,000 words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The texts have no main directions of difference.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No log entry has the hash %1. The log was rewritten or cut short, this is an older copy or another case, or the hash was copied wrongly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the hash of a log entry, which has 64 hexadecimal digits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every hash matches. The case is intact.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep that hash somewhere else, to show later that the log was not rewritten.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The given hash is that of log entry %1 (%2), so the log up to there is as it was then.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It does not vouch for the later entries: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They changed or removed: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This comparison can no longer be made. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The case already has a variant set &quot;%1&quot;. Choose another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The case has no variant set &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A remark can have at most %L1 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The comparison &quot;%1&quot; is not in the report.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search has no winner: the case has too little known writing to compare settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Models learn from the document &quot;%1&quot;, so they would only recognise it. To examine it, make it questioned and train again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A note can have at most %L1 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The habit &quot;%1&quot; is not pinned for the document &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model &quot;%1&quot; is stale, so the case no longer shows which texts it learnt from. Train it again, then export it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model &quot;%1&quot; has one candidate, so it has no ranking to test.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This case has no known texts to test the model &quot;%1&quot; on. They must be under the names of its candidates: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model &quot;%1&quot; was trained on this case&apos;s known texts by its candidates, or on others of their groups, so a validation on them would mean nothing. Add known texts that it never saw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model in &quot;%1&quot; cannot be used. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model &quot;%1&quot; was trained on this case, and validated then.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds tensors, but is not a model that Ductus exported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model file &quot;%1&quot; comes from a newer version of Ductus. Update Ductus to load it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model file &quot;%1&quot; is damaged: its contents do not match its checksum. Ask for a new copy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model file &quot;%1&quot; is damaged: its description cannot be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its exclusions at import are not those that its exhibit gives.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its field &quot;%1&quot; is stored as &quot;%2&quot;, but its exhibit says &quot;%3&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was typed from a scan. Compare it with its exhibit by eye.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It cannot be read again: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its exhibit does not give this text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Texts that it gives, and that the case neither holds nor logged as skipped: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The documents that it was cut or joined from do not give its text, role and author.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The case does not hold its exhibit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is stale: the documents that it was trained on have changed since.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was loaded from the file &quot;%1&quot;, and the case does not hold the texts that it was trained on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was trained with: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The author that it is listed under</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It follows from the stored weights of the model &quot;%1&quot;, but those were not rebuilt.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is stale: its model or its documents have changed since it was made.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rebuilding the model &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The case&apos;s documents or models changed while it was being reproduced. Start again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The case is not intact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the exhibits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The case does NOT reproduce.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No difference was found, but not everything could be reproduced.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The case reproduces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reproduced: documents %1; models %2 (%3 to the bit); findings %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The largest deviation of a figure is %1, and the tolerance is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is stored as %2, but comes out as %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The length of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Further differences: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its figures agree, but its wording does not, as if it was made in another language. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The case has no documents yet. Import some first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The case has no document that answers to &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The set &quot;%1&quot; holds no document.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The set &quot;%1&quot; holds no document that is not in &quot;%2&quot; too. Choose two different sets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The case &quot;%1&quot; is damaged or has been altered, so Ductus does not use it. %2 Check the case to see all that differs, and go back to an earlier copy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be set against themselves. Name another candidate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This case&apos;s writing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its ranking was also tested here, on known texts that it never saw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has not been tested on this case&apos;s known texts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The case has a model &quot;%1&quot; already. Choose another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>struck out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file &quot;%1&quot; cannot be read: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file &quot;%1&quot; is larger than %2 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1 of &quot;%2&quot; is not one JSON object in UTF-8 with a &quot;text&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file &quot;%1&quot; holds no text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No text of the lesson&apos;s case is by &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lesson&apos;s case has no document &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lesson&apos;s case has several documents &quot;%1&quot;. Give each an id of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is not in the lesson&apos;s folder, and is none of: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing or empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Case &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A lesson cannot set &quot;%1&quot;, which names a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, &quot;expect&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not valid JSON, at or before line %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; must hold at least one case, under a name of your choice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%2&quot; must be a list of 1 to %1 steps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no lesson file &quot;%1&quot;. The built-in lessons are: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is larger than the limit of 1 MB for a lesson. Put long texts in files beside it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lesson %1 cannot be used. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be an object, in { and }.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: there is no field &quot;%2&quot;. The fields are: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a text in quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list of texts, such as [&quot;a&quot;, &quot;b&quot;].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; must give a text for each name, such as {&quot;a&quot;: &quot;b&quot;}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be true or false, with no quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a number from 0 to 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%3&quot; must be a whole number from %1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%2&quot; must be one of: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LIME&apos;s samples, the newest first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The newest %1 at most. A sample&apos;s weight is how much it counts in the fit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words shown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Samples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kernel at a width of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Together the %L1 samples weigh as much as %2 copies of the whole text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words shown (%)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This step takes a text of up to %1 different words and marks, and this one has %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Samples so far: %1, each scored for %2. The fit begins at %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The score of every subset of the words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each row is the text with some words hidden, scored by the model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Subsets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What each word adds, in every order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The words are shown one by one, and each is credited with the change in the score. The last row holds the Shapley values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shapley values: the score of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the score with every word hidden to the score of the whole text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type 2 to %1 words or marks. This text has %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The score of %1 is %2 with every word hidden and %3 with none hidden. The Shapley values add up to %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First place: %1 (%2, if the author is a candidate). The colours explain the score of %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Families</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What screening found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a real case these stand under Exhibits, on the Screening tab.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remedy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Concerns from screening: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Concerns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First place goes to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not among the ten strongest pushes toward the candidate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is among the ten strongest pushes toward the candidate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Screening raises no concern of the kind &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stability is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A lesson takes texts of up to %L1 characters. Shorten this one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words with * and ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Regular expression</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the ways of writing one thing, each on a line of its own. Wherever one of them occurs, the writer could have chosen any.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dont
don&apos;t
do not</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read them as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Match case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep layout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tell curly quotes from straight ones, and one space from two</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its forms, unless you name it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search settings for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give some settings several values, separated by commas, such as &quot;0.1, 1, 10&quot;. Every combination is trained and validated on the known texts. The latest fifth is kept back, to test the winner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeat %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trains and validates with the settings in the form, once for each seed from %1 up, to show how much the figures owe to chance. No model is stored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Models (*.safetensors)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load a model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a model that another case exported. It keeps its own candidates and calibration, and nothing in the file is run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The one that it had</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 others</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Base %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1
%2: %3
%4: %5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its model_type is &quot;%1&quot;. Ductus reads only the architectures &quot;bert&quot; and &quot;roberta&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its %1 is &quot;%2&quot;. Ductus reads only encoders where it is &quot;%3&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A size in it is missing, too large or at odds with another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its tensor &quot;%1&quot; is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such file. Ductus reads no other form of weights, since a file such as pytorch_model.bin can run code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no folder %1. The encoder is a folder on this computer that holds config.json, model.safetensors and the tokenizer&apos;s files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot use %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not a JSON object in UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not text in UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such file, and no vocab.txt or vocab.json either.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its tokenizer uses &quot;%1&quot;. Ductus reads only BERT&apos;s WordPiece and RoBERTa&apos;s byte-level BPE.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its token &quot;%1&quot; has no place among the encoder&apos;s %2. The files may belong to different models.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The vocabulary lacks the token &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The merge &quot;%1&quot; is not two tokens.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Encoder folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Hugging Face folder of a BERT or a RoBERTa: config.json, model.safetensors and the tokenizer&apos;s files. The model keeps a copy of what it uses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether to use the encoder, the style features or both. &quot;features&quot; needs no folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Encoder layers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many of the encoder&apos;s layers to use, from the lowest; 0 for all. Higher layers take more time and say more about the topic.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tuned layers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many of those, from the top, are fine-tuned. Each makes training far slower.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pooling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A window&apos;s vector is the mean of its tokens&apos; vectors, or that of its first token.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The encoder reads about this many words and marks at a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The longest passage in a pair, in words and marks. Longer texts are cut, and their scores averaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most words and marks to read of the known texts, and again of the reference texts. The writers share them equally.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many pairs to train on. Half are by one writer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size of the classifier&apos;s hidden layer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hybrid verifier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learns whether two passages are by one writer, from a pretrained encoder&apos;s vectors and style features, and compares the text with passages by each candidate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hybrid verifier learns from pairs of passages, so it needs two writers who each have two texts, or one text of some 200 words. Add known or reference texts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fewer than two writers have independent texts, so the verifier learnt from passages of one text. It may take a shared topic for a shared writer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no part-of-speech tagger for the language of these texts, so the style features hold no parts of speech and no dependencies.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chosen tagger file holds no parser, so the style features hold no dependencies.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tuning layers on so much text would take over %1 MB of memory, and the limit is %2 MB. Lower the setting &quot;text&quot;, or set &quot;tuned&quot; to 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hybrid verifier needs an encoder. Set &quot;encoder&quot; to a Hugging Face folder of a BERT or a RoBERTa, such as a download of sentence-transformers/all-MiniLM-L6-v2; or set &quot;parts&quot; to &quot;features&quot;, which needs none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The setting &quot;tuned&quot; is %1, but only %2 of the encoder&apos;s layers are in use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Letter sequences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether a word&apos;s letter sequences add to its vector, as in fastText.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The examiner&apos;s qualifications and experience.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who instructed the examiner, and to do what.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who the reference writers are, and why they were chosen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any other assumptions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The examiner&apos;s opinion.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A document to report on, with a section of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Report on every questioned document.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do not assume that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size of the pages.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace the authors&apos; names and all e-mail addresses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do not replace them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another name to replace; &quot;Ann Lee = Annie&quot; adds to one person&apos;s names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give --%1 or --%2, not both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--table needs a file name that ends in .csv.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The case has no model &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; names no pinned habit. Give DOCUMENT=HABIT.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the primary one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>every questioned one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file to create: .pdf, .html, .json, .zip (each table as CSV) or .csv.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table for a .csv file; by default the findings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The grounds for that answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pinned habit to leave out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show or change what the examiner writes and chooses for the report.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the report as PDF or HTML, or its tables as CSV or JSON.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show whom each of the report&apos;s pseudonyms stands for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For the figures of the case that trained the model, use: ductus validate --home</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outsiders, text lengths and likelihood ratios.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1,%2</source>
        <comment>between the thousands of a number</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Documents left out for having under %1 words: %L2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not stated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, with Ductus %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaced by pseudonyms after the analysis, and in square brackets within texts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to under %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A likelihood ratio says how many times more probable the findings are under one proposition than under the other. Above 1 it supports the first. Below 1, such as 1/50, it supports the alternative, in the words given here for its inverse. Ratios are rounded toward 1. The words are a convention, and other examiners use others.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reason</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strength of the evidence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Results for each document</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A ratio is computed for a document&apos;s claimed author, for a candidate whom the ranking names, and for anyone else about whom the examiner asked. A name is a lead for the investigation, not proof. “No name” does not clear anyone. The ratio and the lead answer different questions and are tested separately, so one may be given without the other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first %1 of these %2 documents, in the order of their import, have a section of their own. They were not chosen for their results.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limitations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Findings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The examiner and the instructions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unshaded passages with a line in the margin are the examiner&apos;s own words, or the text of a document. Ductus wrote the rest from the case file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Qualifications</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The examiner has stated no qualifications.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The examiner has recorded no instructions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes on the case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assumptions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The analysis assumes that each known document is wholly by the person to whom it is assigned, and that each questioned document has one author. Any answer below but “%1” is a limitation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Question</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The examiner&apos;s answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none stated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The examiner&apos;s opinion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The case&apos;s documents or models have changed since this opinion was written, so it may rest on findings other than those in this report.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The examiner has given no opinion.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Declaration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ductus does not make this declaration. It counts only once the examiner has read it, struck out whatever is not true, and signed it. Neither the program nor this report claims to comply with any standard, code of practice or rule of court; the examiner must add whatever wording the court requires.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I understand that my duty is to help the court impartially, whoever instructs or pays me.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I have read this report. The facts that I state are true to the best of my knowledge, and the opinion is my own and within my expertise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I have left out nothing that might count against my opinion, and have run no analysis of this material that the report does not disclose.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I have no conflict of interest, and my fee does not depend on the outcome.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If my opinion changes, I will say so at once and in writing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place and date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ranking of the candidates: a lead only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Candidates ranked lower: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The claimed author, %1, is in place %2 of %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contrary to this report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other analyses of this document</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passages that are grey and struck through were left out of the analysis: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What moved the model&apos;s score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A word can move the score because of what the text is about, and not who wrote it. The repeat with topic words masked, above, is the test of that. The two explainers ask different questions, so their figures differ.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The known texts here are an evenly spread sample: %1 by %2, and %3 by the other candidates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Concordance of the strongest words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Examples from this document, and from a sample of the known writing of the candidate and of the best-ranked other candidate. They do not show how often anyone uses a word.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From exhibit %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ratio passed its own tests, but the ranking below failed a related one (%1). The ratio may be too high.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First document</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second document</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words compared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Documents compared with each other</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each ratio weighs “one person wrote both texts” against “two people, like this case&apos;s writers, wrote them”, from the texts&apos; opening words. It says nothing about who that person is. The ratios must not be multiplied. Support is weak from 2, moderate from 10, moderately strong from 100, and strong from 1,000.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tests on pairs of known and reference texts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cllr is 0 for perfect ratios and 1 for useless ones. Its limit is the upper 95% one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Habits that the examiner picked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These are counts, and no further evidence: a likelihood ratio already allows for the habits that its model sees.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Further habits that the examiner pinned, but left out of this report: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These are %1 of %2 uses, spread evenly over each writer&apos;s texts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Description: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>failed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>finished, with an accuracy of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>finished, with no text to test on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Started</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Method, seed and settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no end is recorded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trainings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No model was trained in this case.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The models that the case holds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>another model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>document not chosen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>another assumption</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why not used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Findings that this report does not rest on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are none: every attribution and ratio that the case holds is in this report.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A stale finding was made from documents or a model that have since changed. It is listed for disclosure only, and no longer holds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Explanations that the case holds: %1. They describe a model and draw no conclusion. The exported tables list them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Explanations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The case file logs every import, edit, training and finding. Each entry&apos;s hash covers the one before it, so the hash below fixes all that had been logged when this report was made. It shows that a case file is the one behind this report. It cannot show that the file was not rewritten before then, and the times are those of the examiner&apos;s computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With the case file, “ductus check CASE --head HASH” verifies it against this hash, and “ductus reproduce CASE” computes the models and findings again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Imports, edits and other actions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These are all the entries but those for the trainings and findings above, and for typing the examiner&apos;s parts of this report.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every analysis that was run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The examiner cannot leave a training or a stored finding out of this section. It cannot show work done in another program, in a copy of the case or while the case was read-only. Nor are word searches, maps and other exploring recorded, or a finding that was stopped before it gave a result.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This report was made from a case that was opened read-only. Findings that the case lacked were computed for it, and neither they nor the report are in the log.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not recorded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1; not recorded for %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Genres</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Propositions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No proposition about a candidate was weighed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each likelihood ratio concerns one document and one candidate, and weighs:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>that candidate wrote the text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one of the other candidates wrote it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Propositions and reference population</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The questioned documents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The candidates&apos; known writing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model learnt from another case&apos;s writing, and not from what follows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The reference population</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The examiner has not said who these writers are, or how they were chosen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The case holds no writing by other people to compare with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The case file, %1, holds each exhibit&apos;s bytes as they were imported. A hash (SHA-256) is a file&apos;s fingerprint; it says nothing of what happened to the file before then.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Imported from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Those that hold questioned documents come first. Further exhibits: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reason for exclusion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Withdrawn document</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ductus screens a case for what could mislead an analysis, such as copied passages, names in the texts, and too little writing. It counts words by a quicker rule, so its counts can differ slightly from those above.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Further concerns: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trials by someone else</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrongly supported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trials by the candidate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrongly opposed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Misleading ratios, by text length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of trials in which the ratio gave at least weak support to the false proposition, to within half a percentage point. Trials share texts, so they are not independent, and a rate of 0% does not mean that it cannot happen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the model came from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model was loaded from a file. Its training and validation were done in another case, and are given as that file states them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trained in the case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its reference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its label there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Texts learnt from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SHA-256 of the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loaded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trained with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reported with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model gives each candidate a score. Scores become likelihood ratios by logistic regression on held-out trials, within the bounds that those trials can support (Vergeer and others, 2016). Nothing is learnt from a questioned document. The ranking and the ratio are each repeated with topic words masked, and each is withheld if its own repeat points another way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LIME (Ribeiro, Singh and Guestrin, 2016) and SHAP (Lundberg and Lee, 2017) show which words and marks moved a score. They describe the model, and are no further evidence.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was also tested on this case&apos;s known texts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one document</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 people</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The question is who wrote %1. A computer program compared the style with writing known to be by %2. A person whose writing was compared is called a candidate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each result weighs two explanations: that the candidate wrote the document, or that someone else did, who writes like the %1 other people whose writing was collected for comparison.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each result weighs two explanations: that this candidate wrote the document, or that one of the other candidates did. It says nothing about anyone else.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No strength of evidence is given.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the writing shows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 that the candidate wrote the document</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 that someone else wrote it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none given, because it would not be reliable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none given, because no candidate stood out or was put forward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A document counts once for each candidate who was weighed. The results do not add up to a result about anyone. “Results for each document” lists them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The method can be wrong. In tests on passages of %1 words whose writers were known, it gave support to the wrong person in about %2 of %3 comparisons, and spoke against the true writer in about %4 of %5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the writer was none of the candidates, it still singled one out in %1 of %2 tests.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It may do worse on the documents in question.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A ratio is never given higher than the tests can support. %1 of the results reached that ceiling.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ratio says how many times more probable this style is under the first explanation than under the second. It is not the chance that anyone wrote the document: that depends on the other evidence too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scale runs: %1. Style alone never proves who wrote a text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where no strength is given, the writing counts neither for nor against anyone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How to read this</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Summary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This case has no statistical model, so this report gives no strength of evidence for or against any person. It describes and compares the writing. That two texts share a habit does not show that one person wrote them, because many people may share it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether some of the documents share one writer is weighed under “Documents compared with each other”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sections headed “Description” count the habits that two sets of texts share, and those that they do not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The main limitations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“Limitations” gives all %1. This page was written by the program; the examiner&apos;s own view is under “The examiner&apos;s opinion”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Further rows: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The exported tables hold them all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So few words can show few habits, and the lack of one means little.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counts, and rates per 1,000 words. &quot;Expected&quot; is how many the side that lacks a habit would have at the other side&apos;s rate: under about 3, the lack says little. With under 1 expected, only the questioned side&apos;s spelling is listed; left out: %L1. Two texts by one person always differ in some of so many habits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hits: %L1, in %L2 of %L3 documents. Words searched: %L4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map shows %1 of the variance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map&apos;s distances correlate with %1 at %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model would name nobody for any one window, so these lines may be noise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model would name somebody for %L1 of the %L2 windows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Users</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Function words, marks and ways of spelling, those that differ most surely first (by G²). Rates are per 1,000 words. &quot;Others&quot; is the mean of this case&apos;s other writers (of three or more, without the highest and lowest), and &quot;Users&quot; how many of them have the habit. Each unit of log ratio doubles the rate. A habit of few texts may belong to their topic.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most frequent function words, marks and ways of spelling, per 1,000 words. The case has no other writer to show which of them are unusual.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all %1 documents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another model in this case points another way for: %1. See “Every analysis that was run”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another analysis of the same material gave a contrary result.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A ratio favours a candidate although the ranking names someone else, or nobody, for: %1. The true author may be a person with whom that ratio makes no comparison.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some support is for a candidate whom a second test did not single out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A ratio favours a candidate, although the ranking found that topic may be the cause, or that the text is unlike the known writing, for: %1. That ratio may be too high.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A second test suggests that some support may come from the subject or the kind of text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The examiner has assumed that the author is one of the candidates. If that is not so, a result may point to an innocent person.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model was trained and tested in another case, on writing that this case does not hold. Its error rates cannot be checked from this case file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Models were trained %1 times in this case. The more that are tried, the likelier it is that one gives a wanted answer by chance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several settings or seeds were tried on the known writing. If that guided the choice of model, its validation is optimistic. See “Every analysis that was run”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The examiner picked the habits in this report after seeing the texts. Among the thousands of habits in any text, some will match any candidate by chance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The material or a model was changed after results had been seen. Earlier findings that no longer hold: %1. See “Every analysis that was run”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The material or the analysis was changed after results had been seen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The examiner reports %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The examiner cannot rule out %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The examiner has not answered the question about %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not ruled out: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The style of a text may then not be its author&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The case has too few reference writers to stand for a wider population. Each ratio weighs a candidate against the other candidates only, and can be high when none of them is the author.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the true author is none of the candidates, a result may still favour one of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The examiner has not said why the people used for comparison are like those who could have written the documents. If they are not, the support may be overstated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The candidate whose ratio is given was picked as the best match among all candidates, and not put forward beforehand, for: %1. A search makes a chance match likelier, and the ratio does not allow for that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A candidate who was picked as the best match among several is likelier to match by chance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fewer than %1 words could be analysed in: %2. A short text shows few habits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A short document shows few habits. Documents of fewer than %1 words: %2 of %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Validation tested %1 of the %2 known documents whole.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Candidates with fewer than %1 words of known writing: %2 of %3. The least is %4 words, by %5. So small a sample may not show how a person&apos;s writing varies.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The known writing is uneven: %1 words by %2, but %3 by %4. Scores are adjusted for the amount, but not for its variety.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The case does not record that the known writing is of the same kind (genre) as: %1. People write differently in different kinds of text, and validation does not measure that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For lack of dates, the time between the known writing and these is unknown: %1. Style changes over the years.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The known writing dates from %1 to %2. These are from more than a year outside that time: %3. Style changes over the years.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With topic words masked, the evidence weakens or points another way for: %1. Subject matter, and not style, may be the cause.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These join several texts, on the examiner&apos;s assumption of one author: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These were typed from an image, so their spelling and punctuation may be the transcriber&apos;s: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LIME&apos;s explanation fits the model poorly, or changes with its seed, for: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ratios of different documents must not be multiplied: they rest on the same known writing, and are not independent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The error rates were measured on known writing. They are likely to be higher for a text of another time, topic or kind.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checks of the material raised serious concerns that have not been put right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Documents that were withdrawn from the analysis: %1. “Audit log” gives the reasons.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The examiner&apos;s opinion was written before the documents or models last changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A writer can disguise their style or imitate another&apos;s. No test in this report covers that, and a disguised text can be given to the wrong person.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A writer can disguise their style or imitate another&apos;s, and this was not tested.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who wrote the known documents was taken from the case as given, and was not tested.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing in this report measures how common a habit is among other writers, or how often such a comparison misleads.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other settings lie within its interval, so its lead may be chance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Person %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>e-mail address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dictation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Was any text dictated, or written down by someone else?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The spelling and punctuation of a dictated text belong to whoever wrote it down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>drafting by others</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Did anyone else draft, edit or translate any text?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A text that others drafted or edited mixes their habits with its author&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>shared accounts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Did more than one person use any account or device?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Known writing from a shared account may not be the candidate&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>machine assistance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Did software correct, complete, translate or generate any text?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Software can remove a writer&apos;s habits, and can give different writers the same ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not known</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not answered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is no ordinary file. Choose another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none given (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 that %2 wrote it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 for one writer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 for two writers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For %1: %2 (ratio %3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Against %1: %2 (ratio %3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 (ratio %3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ranked first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>assuming that a candidate wrote it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tables cannot be packed into a ZIP file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The report has no table &quot;%1&quot;. Its tables are: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rising line is the share of same-author trials at or below each ratio; the falling line, of different-author trials at or above it. The rising line left of zero and the falling line right of it are misleading evidence.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Withdraw them, or use another model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text is too short to judge, so its score is not explained.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This model takes long to explain, so the report holds only the explanations that the examiner had already made. There was none for this document.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The case&apos;s documents or models changed while the report was being made. Make it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counting habits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The case &quot;%1&quot; has nothing to report yet. Train a model, or keep a descriptive comparison.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The runs of a search or of repeats are not made again. The log gives each one&apos;s settings, seed and figures.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A model was trained with another build, processor or thread count. Rounding alone can then move a count or a bound by a step, or tip a close decision, so judge each difference by its size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page %1 of the report cannot be shown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The PDF cannot be completed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is complete, but the case&apos;s log cannot record it. %2</source>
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
    <message>
        <source>Teach or study</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Six guided lessons on how to read an explanation, and how a model goes wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the Workshop</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ductus::WhatIfView</name>
    <message>
        <source>The scratch copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Candidates for the scratch copy, best first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The strongest words of the scratch copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strike Out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start Again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strike out the selection or the word at the caret, or bring it back (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is an experiment, and no finding. The exhibit is not changed, nothing is stored, and nobody is named.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the Findings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What if</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The probabilities assume that the author is one of the candidates. The change is in the score. Select a candidate to colour the text for them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scratch copy of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copying %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The colours follow when you pause.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ranking the scratch copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Explaining the scratch copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coloured by %1 for %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coloured by %1 for %2 against %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type freely, or click a bar to strike out every use of its word.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ductus::WorkshopPage</name>
    <message>
        <source>Open a lesson file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close the Workshop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guided lessons on fictional cases. Every figure is computed as you watch, nothing is stored, and your own case is never touched. For a projector, press F5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as a file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as a file: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A copy to change into a lesson of your own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening the lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a lesson file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lessons (*.json)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving the lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1. Press F1 for its fields.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
