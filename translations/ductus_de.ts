<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE" sourcelanguage="en">
<context>
    <name>ductus::Banner</name>
    <message>
        <source>Message</source>
        <translation>Meldung</translation>
    </message>
    <message>
        <source>Dismiss the message</source>
        <translation>Meldung schließen</translation>
    </message>
</context>
<context>
    <name>ductus::CaseEditor</name>
    <message>
        <source>The document &quot;%1&quot;.</source>
        <translation>Das Dokument „%1“.</translation>
    </message>
    <message>
        <source>%L1 documents.</source>
        <translation>%L1 Dokumente.</translation>
    </message>
    <message>
        <source>several; left as they are</source>
        <translation>mehrere; bleiben unverändert</translation>
    </message>
    <message>
        <source>the sender, if known or reference</source>
        <translation>der Absender, falls bekannt oder Referenz</translation>
    </message>
    <message>
        <source>Documents imported: %L1.</source>
        <translation>Importierte Dokumente: %L1.</translation>
    </message>
    <message>
        <source>Already in the case, and not added again: %L1.</source>
        <translation>Schon im Fall und nicht erneut hinzugefügt: %L1.</translation>
    </message>
    <message>
        <source>Skipped: %L1.</source>
        <translation>Übersprungen: %L1.</translation>
    </message>
    <message>
        <source>Messages that wait for a role under Authors and senders: %L1.</source>
        <translation>Nachrichten, die unter „Autoren und Absender“ auf eine Rolle warten: %L1.</translation>
    </message>
    <message>
        <source>Call a text known only if nobody disputes who wrote it: a message&apos;s sender is only a claim.</source>
        <translation>Nennen Sie einen Text nur dann bekannt, wenn niemand bestreitet, wer ihn schrieb: Der Absender einer Nachricht ist nur eine Behauptung.</translation>
    </message>
    <message>
        <source>Role and details</source>
        <translation>Rolle und Angaben</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Leave as it is</source>
        <translation>Unverändert lassen</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Genre</source>
        <translation>Textsorte</translation>
    </message>
    <message>
        <source>Claimed author</source>
        <translation>Behaupteter Autor</translation>
    </message>
    <message>
        <source>Changing documents</source>
        <translation>Dokumente werden geändert</translation>
    </message>
    <message>
        <source>Join into one document</source>
        <translation>Zu einem Dokument verbinden</translation>
    </message>
    <message>
        <source>They are joined in date order and the parts are withdrawn. Questioned documents are joined only on your stated assumption that they have one author, which is shown with their findings.</source>
        <translation>Sie werden nach Datum verbunden, und die Teile werden zurückgezogen. Fragliche Dokumente werden nur unter Ihrer erklärten Annahme verbunden, dass sie einen Autor haben; diese steht bei ihren Befunden.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Verbinden</translation>
    </message>
    <message>
        <source>Assumption</source>
        <translation>Annahme</translation>
    </message>
    <message>
        <source>Joining documents</source>
        <translation>Dokumente werden verbunden</translation>
    </message>
    <message>
        <source>The joined document is &quot;%1&quot;.</source>
        <translation>Das verbundene Dokument ist „%1“.</translation>
    </message>
    <message>
        <source>Cut into passages</source>
        <translation>In Passagen teilen</translation>
    </message>
    <message>
        <source>The passages of one document form one group, so validation never tests a passage against its own neighbours.</source>
        <translation>Die Passagen eines Dokuments bilden eine Gruppe, sodass die Validierung keine Passage an ihren eigenen Nachbarn prüft.</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Teilen</translation>
    </message>
    <message>
        <source>Words in a passage</source>
        <translation>Wörter je Passage</translation>
    </message>
    <message>
        <source>Cutting documents</source>
        <translation>Dokumente werden geteilt</translation>
    </message>
    <message>
        <source>Passages made: %L1.</source>
        <translation>Erzeugte Passagen: %L1.</translation>
    </message>
    <message>
        <source>Withdraw from the analysis</source>
        <translation>Aus der Analyse zurückziehen</translation>
    </message>
    <message>
        <source>The exhibit stays in the case, and the audit log records your reason.</source>
        <translation>Das Beweisstück bleibt im Fall, und das Prüfprotokoll hält Ihren Grund fest.</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Zurückziehen</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Withdrawing documents</source>
        <translation>Dokumente werden zurückgezogen</translation>
    </message>
    <message>
        <source>Rename an author</source>
        <translation>Einen Autor umbenennen</translation>
    </message>
    <message>
        <source>Giving the name of another author merges the two.</source>
        <translation>Der Name eines anderen Autors führt beide zusammen.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Merge authors</source>
        <translation>Autoren zusammenführen</translation>
    </message>
    <message>
        <source>The %L1 selected names are treated as one person.</source>
        <translation>Die %L1 gewählten Namen gelten als eine Person.</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Zusammenführen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Renaming authors</source>
        <translation>Autoren werden umbenannt</translation>
    </message>
    <message>
        <source>Exclude the selected text</source>
        <translation>Den markierten Text ausschließen</translation>
    </message>
    <message>
        <source>It stays visible in grey, with your reason, and is left out of every analysis.</source>
        <translation>Er bleibt mit Ihrem Grund grau sichtbar und fehlt in jeder Analyse.</translation>
    </message>
    <message>
        <source>Exclude</source>
        <translation>Ausschließen</translation>
    </message>
    <message>
        <source>such as: quoted from another writer</source>
        <translation>etwa: Zitat eines anderen Verfassers</translation>
    </message>
    <message>
        <source>Excluding text</source>
        <translation>Text wird ausgeschlossen</translation>
    </message>
    <message>
        <source>Restoring text</source>
        <translation>Text wird wieder aufgenommen</translation>
    </message>
    <message>
        <source>Exclude a template&apos;s wording</source>
        <translation>Wortlaut einer Vorlage ausschließen</translation>
    </message>
    <message>
        <source>Choose a form letter, an earlier will or the like. Wording that matches it is excluded from every document, as the writer did not choose it.</source>
        <translation>Wählen Sie einen Formbrief, ein früheres Testament oder Ähnliches. Übereinstimmender Wortlaut wird aus jedem Dokument ausgeschlossen, da der Verfasser ihn nicht gewählt hat.</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>Vorlage</translation>
    </message>
    <message>
        <source>Matching the template</source>
        <translation>Vorlage wird abgeglichen</translation>
    </message>
    <message>
        <source>Documents with wording from the template: %L1.</source>
        <translation>Dokumente mit Wortlaut aus der Vorlage: %L1.</translation>
    </message>
    <message>
        <source>Applying the remedy</source>
        <translation>Abhilfe wird angewendet</translation>
    </message>
    <message>
        <source>Undoing</source>
        <translation>Wird rückgängig gemacht</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>Rückgängig gemacht: %1</translation>
    </message>
    <message>
        <source>Import a transcription</source>
        <translation>Eine Abschrift importieren</translation>
    </message>
    <message>
        <source>The scan or photograph is kept as the exhibit. The typed text is analysed, so it must keep the writer&apos;s spelling, capitals and punctuation.</source>
        <translation>Der Scan oder das Foto bleibt das Beweisstück. Analysiert wird der getippte Text; er muss daher Schreibung, Großschreibung und Zeichensetzung des Verfassers bewahren.</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Scan or photograph</source>
        <translation>Scan oder Foto</translation>
    </message>
    <message>
        <source>Typed text</source>
        <translation>Getippter Text</translation>
    </message>
    <message>
        <source>Transcriber</source>
        <translation>Abschrift von</translation>
    </message>
    <message>
        <source>Decide later</source>
        <translation>Später entscheiden</translation>
    </message>
    <message>
        <source>Author, if known</source>
        <translation>Autor, falls bekannt</translation>
    </message>
    <message>
        <source>Importing the transcription</source>
        <translation>Abschrift wird importiert</translation>
    </message>
    <message>
        <source>Import another case&apos;s writers as reference texts</source>
        <translation>Verfasser eines anderen Falls als Referenztexte importieren</translation>
    </message>
    <message>
        <source>Importing the reference population</source>
        <translation>Referenzpopulation wird importiert</translation>
    </message>
    <message>
        <source>Change the questioned documents among them too (%L1)</source>
        <translation>Auch die fraglichen Dokumente darunter ändern (%L1)</translation>
    </message>
    <message>
        <source>Passed over as no evidence, and named in the log: %L1.</source>
        <translation>Übergangen, da kein Beweismaterial, und im Protokoll genannt: %L1.</translation>
    </message>
    <message>
        <source>Messages that differ from another with the same Message-ID: %L1.</source>
        <translation>Nachrichten, die von einer anderen mit derselben Message-ID abweichen: %L1.</translation>
    </message>
    <message>
        <source>Applying the remedies</source>
        <translation>Abhilfen werden angewendet</translation>
    </message>
    <message>
        <source>Reference and note</source>
        <translation>Kennzeichen und Notiz</translation>
    </message>
    <message>
        <source>Neither affects any analysis. The report shows the reference beside each document, and prints the audit log, which records the note.</source>
        <translation>Keines von beiden beeinflusst eine Analyse. Der Bericht zeigt das Kennzeichen neben jedem Dokument und druckt das Prüfprotokoll, das die Notiz festhält.</translation>
    </message>
    <message>
        <source>Exhibit reference</source>
        <translation>Kennzeichen des Beweisstücks</translation>
    </message>
    <message>
        <source>such as: JB/3</source>
        <translation>etwa: JB/3</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Redoing</source>
        <translation>Wird wiederholt</translation>
    </message>
    <message>
        <source>Redone: %1</source>
        <translation>Wiederholt: %1</translation>
    </message>
    <message>
        <source>Annotating documents</source>
        <translation>Dokumente werden mit Vermerken versehen</translation>
    </message>
</context>
<context>
    <name>ductus::CasePage</name>
    <message>
        <source>Edit details…</source>
        <translation>Angaben bearbeiten…</translation>
    </message>
    <message>
        <source>Audit log</source>
        <translation>Prüfprotokoll</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>Examiner</source>
        <translation>Gutachter</translation>
    </message>
    <message>
        <source>Created</source>
        <translation>Angelegt</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Exhibits</source>
        <translation>Beweisstücke</translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation>Kandidaten</translation>
    </message>
    <message>
        <source>Known texts</source>
        <translation>Bekannte Texte</translation>
    </message>
    <message>
        <source>Questioned texts</source>
        <translation>Fragliche Texte</translation>
    </message>
    <message>
        <source>Reference texts</source>
        <translation>Referenztexte</translation>
    </message>
    <message>
        <source>With no role</source>
        <translation>Ohne Rolle</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelle</translation>
    </message>
    <message>
        <source>Reading the case</source>
        <translation>Fall wird gelesen</translation>
    </message>
    <message>
        <source>Case details</source>
        <translation>Angaben zum Fall</translation>
    </message>
    <message>
        <source>These appear at the head of the report.</source>
        <translation>Sie stehen am Kopf des Berichts.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Saving the details</source>
        <translation>Angaben werden gespeichert</translation>
    </message>
    <message>
        <source>The case is read-only. Findings and reports can still be made, but are neither stored nor logged.</source>
        <translation>Der Fall ist schreibgeschützt. Befunde und Berichte sind weiter möglich, werden aber weder gespeichert noch protokolliert.</translation>
    </message>
    <message>
        <source>As each model was trained</source>
        <translation>Wie jedes Modell trainiert wurde</translation>
    </message>
</context>
<context>
    <name>ductus::CaseView</name>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>Fall</translation>
    </message>
    <message>
        <source>Exhibits</source>
        <translation>Beweisstücke</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelle</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>Validierung</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Erkunden</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>Workshop</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitverlauf</translation>
    </message>
    <message>
        <source>Add files</source>
        <translation>Dateien hinzufügen</translation>
    </message>
</context>
<context>
    <name>ductus::Coder</name>
    <message>
        <source>Reading the categories</source>
        <translation>Kategorien werden gelesen</translation>
    </message>
    <message>
        <source>Tag with a category</source>
        <translation>Mit einer Kategorie kodieren</translation>
    </message>
    <message>
        <source>Choose one of your categories, or type a new one. It can then be counted, searched and pinned like any habit, and the report lists its spans.</source>
        <translation>Wählen Sie eine Ihrer Kategorien oder geben Sie eine neue ein. Sie lässt sich dann wie jede Gewohnheit zählen, suchen und anheften, und der Bericht führt ihre Textstellen auf.</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>Kodieren</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Kategorie</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Strike as a false hit</source>
        <translation>Als Fehltreffer streichen</translation>
    </message>
    <message>
        <source>It will be left out of the counts, but stay in view, and the report will list it with your reason. Models still read it. You can take this back.</source>
        <translation>Der Treffer wird nicht mitgezählt, bleibt aber sichtbar, und der Bericht führt ihn mit Ihrem Grund auf. Modelle lesen ihn weiterhin. Sie können dies zurücknehmen.</translation>
    </message>
    <message>
        <source>Strike</source>
        <translation>Streichen</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Wird gespeichert</translation>
    </message>
</context>
<context>
    <name>ductus::CodingTab</name>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Reading the tags and strikes</source>
        <translation>Kodierungen und Streichungen werden gelesen</translation>
    </message>
    <message>
        <source>Nothing is struck</source>
        <translation>Nichts ist gestrichen</translation>
    </message>
    <message>
        <source>Nothing is tagged</source>
        <translation>Nichts ist kodiert</translation>
    </message>
    <message>
        <source>Select words in a document, or lines of any concordance. Tag gives them a category of your own, which is counted like a habit. Strike leaves a false hit out of the counts.</source>
        <translation>Wählen Sie Wörter in einem Dokument oder Zeilen einer Konkordanz aus. „Kodieren“ gibt ihnen eine eigene Kategorie, die wie eine Gewohnheit gezählt wird. „Streichen“ nimmt einen Fehltreffer aus den Zählungen.</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Categories</source>
        <translation>Kategorien</translation>
    </message>
    <message>
        <source>Tagged spans</source>
        <translation>Kodierte Textstellen</translation>
    </message>
    <message>
        <source>Struck hits</source>
        <translation>Gestrichene Treffer</translation>
    </message>
    <message>
        <source>Coding by hand</source>
        <translation>Kodierung von Hand</translation>
    </message>
</context>
<context>
    <name>ductus::ComparisonTab</name>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Choose two sets of texts</source>
        <translation>Wählen Sie zwei Textmengen</translation>
    </message>
    <message>
        <source>This view lists the habits that a questioned text and a suspect&apos;s known writing share and do not share. It needs no model. Choose both above, or give the documents their roles.</source>
        <translation>Diese Ansicht nennt die Gewohnheiten, die ein fraglicher Text und die bekannten Texte eines Verdächtigen teilen und nicht teilen. Sie braucht kein Modell. Wählen Sie beide oben, oder geben Sie den Dokumenten ihre Rollen.</translation>
    </message>
    <message>
        <source>Go to Exhibits</source>
        <translation>Zu den Beweisstücken</translation>
    </message>
    <message>
        <source>Comparing habits</source>
        <translation>Gewohnheiten werden verglichen</translation>
    </message>
    <message>
        <source>Shared (%L1)</source>
        <translation>Geteilt (%L1)</translation>
    </message>
    <message>
        <source>Not shared (%L1)</source>
        <translation>Nicht geteilt (%L1)</translation>
    </message>
    <message>
        <source>Variant sets (%L1)</source>
        <translation>Variantensätze (%L1)</translation>
    </message>
    <message>
        <source>Comparisons in the report</source>
        <translation>Vergleiche im Bericht</translation>
    </message>
    <message>
        <source>The report counts each of these afresh, with every variant set.</source>
        <translation>Der Bericht zählt jeden davon neu aus, mit allen Variantensätzen.</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Bemerkung</translation>
    </message>
    <message>
        <source>In the report (%L1)</source>
        <translation>Im Bericht (%L1)</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Wird gespeichert</translation>
    </message>
    <message>
        <source>%1. The report will print the variant sets and the habits that are shared and not shared, and say that they claim no strength of evidence.</source>
        <translation>%1. Der Bericht druckt die Variantensätze und die geteilten und nicht geteilten Gewohnheiten und sagt, dass sie keine Beweisstärke beanspruchen.</translation>
    </message>
    <message>
        <source>Questioned writing</source>
        <translation>Fragliche Texte</translation>
    </message>
    <message>
        <source>Known writing</source>
        <translation>Bekannte Texte</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Bearbeiten…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Parts of the comparison</source>
        <translation>Teile des Vergleichs</translation>
    </message>
    <message>
        <source>New set…</source>
        <translation>Neuer Satz…</translation>
    </message>
    <message>
        <source>A variant set lists ways of writing one thing, such as u and you, and counts how often each side chose each. Begin with “New set”.</source>
        <translation>Ein Variantensatz nennt Schreibweisen für dasselbe, etwa u und you, und zählt, wie oft jede Seite welche wählte. Beginnen Sie mit „Neuer Satz“.</translation>
    </message>
    <message>
        <source>Edit the report&apos;s remark…</source>
        <translation>Bemerkung im Bericht bearbeiten…</translation>
    </message>
    <message>
        <source>Add to report…</source>
        <translation>In den Bericht aufnehmen…</translation>
    </message>
    <message>
        <source>Take out</source>
        <translation>Herausnehmen</translation>
    </message>
</context>
<context>
    <name>ductus::ConclusionPanel</name>
    <message>
        <source>Candidates, best first</source>
        <translation>Kandidaten, der beste zuerst</translation>
    </message>
    <message>
        <source>Assume that the author is a candidate</source>
        <translation>Annehmen, dass der Autor ein Kandidat ist</translation>
    </message>
    <message>
        <source>Assume that the author is one of the candidates</source>
        <translation>Annehmen, dass der Autor einer der Kandidaten ist</translation>
    </message>
    <message>
        <source>Tick this only if other evidence rules out everyone else. It applies to all documents, and is recorded with their findings and in the report.</source>
        <translation>Kreuzen Sie dies nur an, wenn andere Beweise alle übrigen Personen ausschließen. Es gilt für alle Dokumente und wird bei ihren Befunden und im Bericht vermerkt.</translation>
    </message>
    <message>
        <source>Strength of the evidence about %1</source>
        <translation>Beweisstärke zu %1</translation>
    </message>
    <message>
        <source>Not weighed yet. Once computed, the ratio is logged and goes into the report, whichever way it points.</source>
        <translation>Noch nicht gewogen. Einmal berechnet, wird der Quotient protokolliert und kommt in den Bericht, wohin er auch weist.</translation>
    </message>
    <message>
        <source>Proposition: %1
Alternative: %2</source>
        <translation>Hypothese: %1
Alternative: %2</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>In Arbeit…</translation>
    </message>
    <message>
        <source>Compute the likelihood ratio</source>
        <translation>Likelihood-Quotienten berechnen</translation>
    </message>
</context>
<context>
    <name>ductus::ConcordancePane</name>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Lines for “%1”. %2</source>
        <translation>Zeilen für „%1“. %2</translation>
    </message>
</context>
<context>
    <name>ductus::ConcordanceTab</name>
    <message>
        <source>A word, mark, phrase or pattern</source>
        <translation>Wort, Zeichen, Wendung oder Muster</translation>
    </message>
    <message>
        <source>Search for</source>
        <translation>Suchen nach</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Read it as</source>
        <translation>Lesen als</translation>
    </message>
    <message>
        <source>In</source>
        <translation>In</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>Groß/klein beachten</translation>
    </message>
    <message>
        <source>Keep layout</source>
        <translation>Layout behalten</translation>
    </message>
    <message>
        <source>Search line ends, runs of spaces and curly quotes as the exhibit has them</source>
        <translation>Zeilenenden, Leerzeichenfolgen und typografische Anführungszeichen so suchen, wie sie im Beweisstück stehen</translation>
    </message>
    <message>
        <source>Search the authors&apos; own words</source>
        <translation>Die eigenen Worte der Autoren durchsuchen</translation>
    </message>
    <message>
        <source>Type a word (whilst), a mark (;) or a phrase (in order to), and press Enter. With &quot;Words with * and ?&quot;, *ise finds every word that ends so. Excluded text is never searched.</source>
        <translation>Geben Sie ein Wort (whilst), ein Zeichen (;) oder eine Wendung (in order to) ein und drücken Sie die Eingabetaste. Mit „Wörter mit * und ?“ findet *ise jedes Wort mit dieser Endung. Ausgeschlossener Text wird nie durchsucht.</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>Suche läuft</translation>
    </message>
    <message>
        <source>Counts for each source</source>
        <translation>Zahlen je Quelle</translation>
    </message>
    <message>
        <source>Export counts…</source>
        <translation>Zählungen exportieren…</translation>
    </message>
    <message>
        <source>Finding collocates</source>
        <translation>Kollokatoren werden gesucht</translation>
    </message>
    <message>
        <source>%1 near %2</source>
        <translation>%1 nahe %2</translation>
    </message>
    <message>
        <source>Placing the hits</source>
        <translation>Treffer werden verortet</translation>
    </message>
    <message>
        <source>Dispersion</source>
        <translation>Dispersion</translation>
    </message>
</context>
<context>
    <name>ductus::ConcordanceTable</name>
    <message>
        <source>Concordance lines</source>
        <translation>Konkordanzzeilen</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Document</source>
        <translation>Dokument</translation>
    </message>
    <message>
        <source>In context</source>
        <translation>Im Kontext</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
</context>
<context>
    <name>ductus::ContrastTab</name>
    <message>
        <source>Questioned writing</source>
        <translation>Fragliche Texte</translation>
    </message>
    <message>
        <source>Each document alone</source>
        <translation>Jedes Dokument einzeln</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Up to</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Personen</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>the first</source>
        <translation>Anfang</translation>
    </message>
    <message>
        <source>the last</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Choose the questioned writing</source>
        <translation>Wählen Sie die fraglichen Texte</translation>
    </message>
    <message>
        <source>This view sets it beside several people, with what tells them apart first. It needs no model. Choose it above, or give the documents their roles.</source>
        <translation>Diese Ansicht stellt sie mehreren Personen gegenüber, das Unterscheidende zuerst. Sie braucht kein Modell. Wählen Sie die Texte oben, oder geben Sie den Dokumenten ihre Rollen.</translation>
    </message>
    <message>
        <source>Go to Exhibits</source>
        <translation>Zu den Beweisstücken</translation>
    </message>
    <message>
        <source>Collect known writing</source>
        <translation>Bekannte Texte sammeln</translation>
    </message>
    <message>
        <source>A contrast needs the known writing of two people, or of one person together with reference texts.</source>
        <translation>Eine Gegenüberstellung braucht bekannte Texte von zwei Personen oder von einer Person samt Referenztexten.</translation>
    </message>
    <message>
        <source>Contrasting habits</source>
        <translation>Gewohnheiten werden gegenübergestellt</translation>
    </message>
    <message>
        <source>Edit the report&apos;s remark…</source>
        <translation>Bemerkung im Bericht bearbeiten…</translation>
    </message>
    <message>
        <source>Add to report…</source>
        <translation>In den Bericht aufnehmen…</translation>
    </message>
    <message>
        <source>In the report (%L1)</source>
        <translation>Im Bericht (%L1)</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Take out</source>
        <translation>Herausnehmen</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Wird gespeichert</translation>
    </message>
    <message>
        <source>%1. The report will count it afresh, and print its first rows and all your own variant sets and categories.</source>
        <translation>%1. Der Bericht zählt neu und druckt die ersten Zeilen sowie alle Ihre eigenen Variantensätze und Kategorien.</translation>
    </message>
    <message>
        <source>Edit this variant set…</source>
        <translation>Diesen Variantensatz bearbeiten…</translation>
    </message>
    <message>
        <source>New variant set…</source>
        <translation>Neuer Variantensatz…</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Habits side by side</source>
        <translation>Gewohnheiten nebeneinander</translation>
    </message>
    <message>
        <source>Pin this row…</source>
        <translation>Diese Zeile anheften…</translation>
    </message>
</context>
<context>
    <name>ductus::ConversationTab</name>
    <message>
        <source>Messages</source>
        <translation>Nachrichten</translation>
    </message>
    <message>
        <source>Whose selected messages get the role</source>
        <translation>Wessen ausgewählte Nachrichten die Rolle erhalten</translation>
    </message>
    <message>
        <source>Their author is to be found, and they are claimed for this sender</source>
        <translation>Ihr Autor ist zu ermitteln; als behaupteter Autor gilt dieser Absender</translation>
    </message>
    <message>
        <source>Only if nobody disputes that this sender wrote them. Questioned messages stay questioned</source>
        <translation>Nur wenn niemand bestreitet, dass dieser Absender sie schrieb. Fragliche Nachrichten bleiben fraglich</translation>
    </message>
    <message>
        <source>Click the first message of a run, and shift-click the last. The role goes to the selected messages of:</source>
        <translation>Klicken Sie auf die erste Nachricht einer Folge und mit Umschalt auf die letzte. Die Rolle erhalten die ausgewählten Nachrichten von:</translation>
    </message>
    <message>
        <source>(no sender)</source>
        <translation>(kein Absender)</translation>
    </message>
    <message>
        <source>Make questioned (%L1)</source>
        <translation>Als fraglich setzen (%L1)</translation>
    </message>
    <message>
        <source>Make known (%L1)</source>
        <translation>Als bekannt setzen (%L1)</translation>
    </message>
</context>
<context>
    <name>ductus::CurvesView</name>
    <message>
        <source>Loss by epoch</source>
        <translation>Verlust je Epoche</translation>
    </message>
    <message>
        <source>Accuracy by epoch</source>
        <translation>Trefferquote je Epoche</translation>
    </message>
</context>
<context>
    <name>ductus::CustodyPanel</name>
    <message>
        <source>Particulars</source>
        <translation>Einzelheiten</translation>
    </message>
    <message>
        <source>Audit log</source>
        <translation>Prüfprotokoll</translation>
    </message>
    <message>
        <source>Check integrity</source>
        <translation>Integrität prüfen</translation>
    </message>
    <message>
        <source>Recompute the hash of every exhibit, document, model, finding, note and log entry</source>
        <translation>Den Hash jedes Beweisstücks, Dokuments, Modells, Befunds, jeder Notiz und jedes Protokolleintrags neu berechnen</translation>
    </message>
    <message>
        <source>Check against a report…</source>
        <translation>Gegen einen Bericht prüfen…</translation>
    </message>
    <message>
        <source>Reproduce</source>
        <translation>Reproduzieren</translation>
    </message>
    <message>
        <source>Rebuild the documents, train the models again and recompute the findings, without changing the case</source>
        <translation>Die Dokumente neu aufbauen, die Modelle erneut trainieren und die Befunde neu berechnen, ohne den Fall zu ändern</translation>
    </message>
    <message>
        <source>Check against a report</source>
        <translation>Gegen einen Bericht prüfen</translation>
    </message>
    <message>
        <source>Someone who rewrites the whole log passes the plain check. A hash that was kept elsewhere, such as the one in a report, shows that nobody did.</source>
        <translation>Wer das ganze Protokoll neu schreibt, besteht die einfache Prüfung. Ein anderswo aufbewahrter Hash, etwa der in einem Bericht, zeigt, dass das niemand getan hat.</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Hash of the log entry</source>
        <translation>Hash des Protokolleintrags</translation>
    </message>
    <message>
        <source>Checking integrity</source>
        <translation>Integrität wird geprüft</translation>
    </message>
    <message>
        <source>Reproducing the case</source>
        <translation>Fall wird reproduziert</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 was not reproduced. %2</source>
        <translation>%1 wurde nicht reproduziert. %2</translation>
    </message>
    <message>
        <source>Find the log entry whose hash a report states, and recompute the findings as they were then</source>
        <translation>Den Protokolleintrag suchen, dessen Hash ein Bericht nennt, und die Befunde nach damaligem Stand neu berechnen</translation>
    </message>
    <message>
        <source>Recompute its findings</source>
        <translation>Seine Befunde neu berechnen</translation>
    </message>
    <message>
        <source>This takes as long as the trainings did</source>
        <translation>Dies dauert so lange wie die Trainings</translation>
    </message>
</context>
<context>
    <name>ductus::DocumentBrowser</name>
    <message>
        <source>Role and details…</source>
        <translation>Rolle und Angaben…</translation>
    </message>
    <message>
        <source>Notes…</source>
        <translation>Notizen…</translation>
    </message>
    <message>
        <source>Mark reviewed</source>
        <translation>Durchgesehen</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Alle wählen</translation>
    </message>
    <message>
        <source>Your exhibit reference and your note</source>
        <translation>Ihr Kennzeichen des Beweisstücks und Ihre Notiz</translation>
    </message>
    <message>
        <source>Sorting documents</source>
        <translation>Dokumente werden sortiert</translation>
    </message>
    <message>
        <source>Mark unreviewed</source>
        <translation>Nicht durchgesehen</translation>
    </message>
    <message>
        <source>%L1 of %L2 shown</source>
        <translation>%L1 von %L2 gezeigt</translation>
    </message>
    <message>
        <source>%1, %L2 selected</source>
        <translation>%1, %L2 gewählt</translation>
    </message>
</context>
<context>
    <name>ductus::DocumentList</name>
    <message>
        <source>Questioned documents</source>
        <translation>Fragliche Dokumente</translation>
    </message>
    <message>
        <source>Concern</source>
        <translation>Bedenken</translation>
    </message>
</context>
<context>
    <name>ductus::DocumentReader</name>
    <message>
        <source>withdrawn</source>
        <translation>zurückgezogen</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>von %1</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>von %1</translation>
    </message>
    <message>
        <source>to %1</source>
        <translation>an %1</translation>
    </message>
    <message>
        <source>transcribed by %1</source>
        <translation>abgeschrieben von %1</translation>
    </message>
    <message>
        <source>joined on the assumption: %1</source>
        <translation>verbunden unter der Annahme: %1</translation>
    </message>
    <message>
        <source>words analysed: %L1</source>
        <translation>analysierte Wörter: %L1</translation>
    </message>
    <message>
        <source>Text of the document</source>
        <translation>Text des Dokuments</translation>
    </message>
    <message>
        <source>Exclusions</source>
        <translation>Ausschlüsse</translation>
    </message>
    <message>
        <source>Exclude selection…</source>
        <translation>Auswahl ausschließen…</translation>
    </message>
    <message>
        <source>Analyse again</source>
        <translation>Wieder analysieren</translation>
    </message>
    <message>
        <source>Select a document to read it.</source>
        <translation>Wählen Sie ein Dokument, um es zu lesen.</translation>
    </message>
    <message>
        <source>Leave out text that the author did not write</source>
        <translation>Text auslassen, den der Autor nicht geschrieben hat</translation>
    </message>
    <message>
        <source>Remove the exclusion from the selected text</source>
        <translation>Den Ausschluss des markierten Textes aufheben</translation>
    </message>
    <message>
        <source>Reading the document</source>
        <translation>Dokument wird gelesen</translation>
    </message>
    <message>
        <source>Excluded as</source>
        <translation>Ausgeschlossen als</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Metadata…</source>
        <translation>Metadaten…</translation>
    </message>
    <message>
        <source>Check and confirm…</source>
        <translation>Prüfen und bestätigen…</translation>
    </message>
    <message>
        <source>Doubtful word</source>
        <translation>Unsicheres Wort</translation>
    </message>
    <message>
        <source>Reading the metadata</source>
        <translation>Metadaten werden gelesen</translation>
    </message>
    <message>
        <source>exhibit reference %1</source>
        <translation>Kennzeichen %1</translation>
    </message>
    <message>
        <source>reviewed</source>
        <translation>durchgesehen</translation>
    </message>
</context>
<context>
    <name>ductus::DocumentTable</name>
    <message>
        <source>Reading the texts</source>
        <translation>Texte werden gelesen</translation>
    </message>
</context>
<context>
    <name>ductus::DocumentsTab</name>
    <message>
        <source>Documents</source>
        <translation>Dokumente</translation>
    </message>
    <message>
        <source>Join…</source>
        <translation>Verbinden…</translation>
    </message>
    <message>
        <source>Cut…</source>
        <translation>Teilen…</translation>
    </message>
    <message>
        <source>Withdraw…</source>
        <translation>Zurückziehen…</translation>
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
        <translation>Text wird erkannt</translation>
    </message>
    <message>
        <source>Recognise the text of a scan</source>
        <translation>Text eines Scans erkennen</translation>
    </message>
    <message>
        <source>Choose a PNG, JPEG, TIFF or PDF file of printed text. The text becomes a draft, which is analysed only once you have confirmed it.</source>
        <translation>Wählen Sie eine PNG-, JPEG-, TIFF- oder PDF-Datei mit gedrucktem Text. Der Text wird zu einem Entwurf, der erst analysiert wird, wenn Sie ihn bestätigt haben.</translation>
    </message>
    <message>
        <source>Recognise</source>
        <translation>Erkennen</translation>
    </message>
    <message>
        <source>Scan or photograph</source>
        <translation>Scan oder Foto</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Try each</source>
        <translation>Alle versuchen</translation>
    </message>
    <message>
        <source>English</source>
        <translation>Englisch</translation>
    </message>
    <message>
        <source>German</source>
        <translation>Deutsch</translation>
    </message>
    <message>
        <source>Persian</source>
        <translation>Persisch</translation>
    </message>
    <message>
        <source>The scan</source>
        <translation>Der Scan</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Text of the draft</source>
        <translation>Text des Entwurfs</translation>
    </message>
    <message>
        <source>Transcriber</source>
        <translation>Abschrift von</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>Bestätigen</translation>
    </message>
    <message>
        <source>Check the draft</source>
        <translation>Entwurf prüfen</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Nicht jetzt</translation>
    </message>
    <message>
        <source>Your name, which is recorded as the transcriber</source>
        <translation>Ihr Name, der als Urheber der Abschrift festgehalten wird</translation>
    </message>
    <message>
        <source>Make the text agree with the picture in every letter and mark, and keep the writer&apos;s own mistakes. Doubtful words are marked, but the others can be wrong too. Delete whatever another person wrote.</source>
        <translation>Bringen Sie den Text in jedem Buchstaben und Zeichen mit dem Bild in Einklang, und behalten Sie die Fehler des Verfassers bei. Unsichere Wörter sind markiert, doch auch die übrigen können falsch sein. Löschen Sie alles, was eine andere Person geschrieben hat.</translation>
    </message>
    <message>
        <source>Next doubtful word</source>
        <translation>Nächstes unsicheres Wort</translation>
    </message>
    <message>
        <source>Doubtful words: %L1</source>
        <translation>Unsichere Wörter: %L1</translation>
    </message>
    <message>
        <source>of %L1</source>
        <translation>von %L1</translation>
    </message>
    <message>
        <source>Reading the scan</source>
        <translation>Scan wird gelesen</translation>
    </message>
    <message>
        <source>The transcription is &quot;%1&quot;. It can now be given a role.</source>
        <translation>Die Abschrift ist „%1“. Sie kann jetzt eine Rolle erhalten.</translation>
    </message>
    <message>
        <source>Confirming the draft</source>
        <translation>Entwurf wird bestätigt</translation>
    </message>
    <message>
        <source>Discard your corrections?</source>
        <translation>Ihre Korrekturen verwerfen?</translation>
    </message>
    <message>
        <source>Corrections are kept only when the draft is confirmed.</source>
        <translation>Korrekturen bleiben nur erhalten, wenn der Entwurf bestätigt wird.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
</context>
<context>
    <name>ductus::EarlierFindingsView</name>
    <message>
        <source>Earlier findings</source>
        <translation>Frühere Befunde</translation>
    </message>
</context>
<context>
    <name>ductus::EmptyState</name>
    <message>
        <source>That did not work</source>
        <translation>Das hat nicht geklappt</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Abgebrochen</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
</context>
<context>
    <name>ductus::EncoderChoice</name>
    <message>
        <source>%1 would add a few seconds to training this case on this computer.</source>
        <translation>%1 würde das Training dieses Falls auf diesem Computer um wenige Sekunden verlängern.</translation>
    </message>
    <message>
        <source>%1 would add about %2 seconds to training this case on this computer.</source>
        <translation>%1 würde das Training dieses Falls auf diesem Computer um etwa %2 Sekunden verlängern.</translation>
    </message>
    <message>
        <source>%1 would add about %2 minutes to training this case on this computer.</source>
        <translation>%1 würde das Training dieses Falls auf diesem Computer um etwa %2 Minuten verlängern.</translation>
    </message>
    <message>
        <source>Encoder</source>
        <translation>Encoder</translation>
    </message>
    <message>
        <source>Encoder folder</source>
        <translation>Encoder-Ordner</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keiner</translation>
    </message>
    <message>
        <source>Another folder…</source>
        <translation>Anderer Ordner…</translation>
    </message>
    <message>
        <source>Looking for encoders</source>
        <translation>Encoder werden gesucht</translation>
    </message>
    <message>
        <source>No encoder is installed: run &quot;packaging/bootstrap encoder&quot; in Ductus&apos;s source folder, or put a model&apos;s folder into %1.</source>
        <translation>Es ist kein Encoder installiert: Führen Sie „packaging/bootstrap encoder“ im Quellcode-Ordner von Ductus aus, oder legen Sie den Ordner eines Modells in %1 ab.</translation>
    </message>
    <message>
        <source>Working out how long it takes…</source>
        <translation>Dauer wird ermittelt…</translation>
    </message>
    <message>
        <source>Timing the encoder</source>
        <translation>Rechenzeit des Encoders wird gemessen</translation>
    </message>
</context>
<context>
    <name>ductus::ExhibitsPage</name>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Views of the evidence</source>
        <translation>Ansichten der Beweise</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>Dokumente</translation>
    </message>
    <message>
        <source>Authors and senders</source>
        <translation>Autoren und Absender</translation>
    </message>
    <message>
        <source>Original files</source>
        <translation>Originaldateien</translation>
    </message>
    <message>
        <source>Screening</source>
        <translation>Vorprüfung</translation>
    </message>
    <message>
        <source>No exhibits yet</source>
        <translation>Noch keine Beweisstücke</translation>
    </message>
    <message>
        <source>Drop files or folders anywhere on this window: documents, mailboxes, chat exports, tables or ZIP files of these. You need the questioned texts and undisputed writing by each candidate; a folder for each author names them. You see a preview before anything is stored.</source>
        <translation>Legen Sie Dateien oder Ordner irgendwo in diesem Fenster ab: Dokumente, Postfächer, Chat-Exporte, Tabellen oder ZIP-Dateien davon. Sie brauchen die fraglichen Texte und unbestrittene Texte jedes Kandidaten; ein Ordner je Autor benennt sie. Vor dem Speichern sehen Sie eine Vorschau.</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importieren…</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Import a scan with its transcription…</source>
        <translation>Einen Scan mit Abschrift importieren…</translation>
    </message>
    <message>
        <source>Import a reference population from another case…</source>
        <translation>Referenzpopulation aus einem anderen Fall importieren…</translation>
    </message>
    <message>
        <source>Exclude a template&apos;s wording…</source>
        <translation>Wortlaut einer Vorlage ausschließen…</translation>
    </message>
    <message>
        <source>Exhibits</source>
        <translation>Beweisstücke</translation>
    </message>
    <message>
        <source>Listing the exhibits</source>
        <translation>Beweisstücke werden aufgelistet</translation>
    </message>
    <message>
        <source>Last edit: %1</source>
        <translation>Letzte Änderung: %1</translation>
    </message>
    <message>
        <source>Screening (%L1 serious)</source>
        <translation>Vorprüfung (%L1 ernst)</translation>
    </message>
    <message>
        <source>Screening (%L1)</source>
        <translation>Vorprüfung (%L1)</translation>
    </message>
    <message>
        <source>Recognise the text of a scan…</source>
        <translation>Text eines Scans erkennen…</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Conversation</source>
        <translation>Unterhaltung</translation>
    </message>
</context>
<context>
    <name>ductus::ExperimentsView</name>
    <message>
        <source>Experiment</source>
        <translation>Experiment</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Train the winner</source>
        <translation>Den Sieger trainieren</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Fortfahren</translation>
    </message>
</context>
<context>
    <name>ductus::ExplanationPlots</name>
    <message>
        <source>The texts that the plot explains</source>
        <translation>Die Texte, die das Diagramm erklärt</translation>
    </message>
    <message>
        <source>What gets one value</source>
        <translation>Was einen Wert erhält</translation>
    </message>
    <message>
        <source>Plots</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>Bars</source>
        <translation>Balken</translation>
    </message>
    <message>
        <source>Waterfall</source>
        <translation>Wasserfall</translation>
    </message>
    <message>
        <source>Force</source>
        <translation>Kräfte</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Trust</source>
        <translation>Verlässlichkeit</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>Rangfolge</translation>
    </message>
    <message>
        <source>Habit</source>
        <translation>Gewohnheit</translation>
    </message>
    <message>
        <source>This text</source>
        <translation>Dieser Text</translation>
    </message>
    <message>
        <source>Known texts</source>
        <translation>Bekannte Texte</translation>
    </message>
    <message>
        <source>Explain this text, or the candidate&apos;s known texts as a whole</source>
        <translation>Diesen Text erklären oder die bekannten Texte des Kandidaten insgesamt</translation>
    </message>
    <message>
        <source>By word</source>
        <translation>Nach Wort</translation>
    </message>
    <message>
        <source>By family</source>
        <translation>Nach Familie</translation>
    </message>
    <message>
        <source>By single use</source>
        <translation>Nach Einzelvorkommen</translation>
    </message>
    <message>
        <source>By sentence</source>
        <translation>Nach Satz</translation>
    </message>
    <message>
        <source>By feature</source>
        <translation>Nach Merkmal</translation>
    </message>
</context>
<context>
    <name>ductus::ExplanationSource</name>
    <message>
        <source>Working…</source>
        <translation>In Arbeit…</translation>
    </message>
    <message>
        <source>Cancelled. Press Compute to start again.</source>
        <translation>Abgebrochen. Drücken Sie „Berechnen“, um neu zu beginnen.</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>%1 wird gelesen</translation>
    </message>
    <message>
        <source>Loading the model</source>
        <translation>Modell wird geladen</translation>
    </message>
    <message>
        <source>Explaining %1 with %2</source>
        <translation>%1 wird mit %2 erklärt</translation>
    </message>
    <message>
        <source>Explaining the known texts of %1</source>
        <translation>Die bekannten Texte von %1 werden erklärt</translation>
    </message>
    <message>
        <source>Following the habits through the known texts</source>
        <translation>Die Gewohnheiten werden durch die bekannten Texte verfolgt</translation>
    </message>
    <message>
        <source>Testing the explanations</source>
        <translation>Erklärungen werden geprüft</translation>
    </message>
    <message>
        <source>With this model, explaining can take a minute or so. Press Compute to start.</source>
        <translation>Mit diesem Modell kann das Erklären etwa eine Minute dauern. Starten Sie mit „Berechnen“.</translation>
    </message>
</context>
<context>
    <name>ductus::ExplanationView</name>
    <message>
        <source>Colour the text by %1</source>
        <translation>Den Text nach %1 färben</translation>
    </message>
    <message>
        <source>The candidate to set against the selected one</source>
        <translation>Der Kandidat, der dem gewählten gegenübergestellt wird</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>Berechnen</translation>
    </message>
    <message>
        <source>The questioned text</source>
        <translation>Der fragliche Text</translation>
    </message>
    <message>
        <source>Leave weaker pushes plain</source>
        <translation>Schwächere Einflüsse ungefärbt lassen</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Schwelle</translation>
    </message>
    <message>
        <source>This candidate alone</source>
        <translation>Nur dieser Kandidat</translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>Gegen %1</translation>
    </message>
    <message>
        <source>Named features have no place in the text. For colours, choose “By word”.</source>
        <translation>Benannte Merkmale haben keinen Ort im Text. Für Farben wählen Sie „Nach Wort“.</translation>
    </message>
</context>
<context>
    <name>ductus::ExplorePage</name>
    <message>
        <source>Views</source>
        <translation>Ansichten</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Erkunden</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>In Arbeit…</translation>
    </message>
    <message>
        <source>Listing the documents</source>
        <translation>Dokumente werden aufgelistet</translation>
    </message>
    <message>
        <source>There is nothing to explore yet</source>
        <translation>Es gibt noch nichts zu erkunden</translation>
    </message>
    <message>
        <source>Import some writing. Then search it, compare it and map it here, with no model.</source>
        <translation>Importieren Sie Texte. Dann können Sie sie hier ohne Modell durchsuchen, vergleichen und kartieren.</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importieren…</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Concordance</source>
        <translation>Konkordanz</translation>
    </message>
    <message>
        <source>Keywords</source>
        <translation>Schlüsselwörter</translation>
    </message>
    <message>
        <source>Profiles</source>
        <translation>Profile</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Dendrogram</source>
        <translation>Dendrogramm</translation>
    </message>
    <message>
        <source>Rolling attribution</source>
        <translation>Gleitende Zuschreibung</translation>
    </message>
    <message>
        <source>Contrast</source>
        <translation>Gegenüberstellung</translation>
    </message>
    <message>
        <source>Word list</source>
        <translation>Wortliste</translation>
    </message>
    <message>
        <source>Coding</source>
        <translation>Kodierung</translation>
    </message>
</context>
<context>
    <name>ductus::ExploreTab</name>
    <message>
        <source>Searching</source>
        <translation>Suche läuft</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>In Arbeit…</translation>
    </message>
    <message>
        <source>This cannot be shown</source>
        <translation>Das lässt sich nicht zeigen</translation>
    </message>
</context>
<context>
    <name>ductus::ExportButton</name>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG-Bild</translation>
    </message>
    <message>
        <source>PDF drawing</source>
        <translation>PDF-Zeichnung</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>CSV-Tabelle</translation>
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
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>The plot&apos;s values</source>
        <translation>Die Werte des Diagramms</translation>
    </message>
</context>
<context>
    <name>ductus::FilesTab</name>
    <message>
        <source>Original files</source>
        <translation>Originaldateien</translation>
    </message>
    <message>
        <source>Export the original…</source>
        <translation>Original exportieren…</translation>
    </message>
    <message>
        <source>Imported from %1
SHA-256 %2</source>
        <translation>Importiert aus %1
SHA-256 %2</translation>
    </message>
    <message>
        <source>Export the original</source>
        <translation>Original exportieren</translation>
    </message>
    <message>
        <source>Exporting the exhibit</source>
        <translation>Beweisstück wird exportiert</translation>
    </message>
    <message>
        <source>The original bytes are in %1.</source>
        <translation>Die Originalbytes stehen in %1.</translation>
    </message>
    <message>
        <source>Metadata…</source>
        <translation>Metadaten…</translation>
    </message>
    <message>
        <source>Reading the metadata</source>
        <translation>Metadaten werden gelesen</translation>
    </message>
</context>
<context>
    <name>ductus::FilterBar</name>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Any role</source>
        <translation>Jede Rolle</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Sender</source>
        <translation>Absender</translation>
    </message>
    <message>
        <source>Recipient</source>
        <translation>Empfänger</translation>
    </message>
    <message>
        <source>From date</source>
        <translation>Ab Datum</translation>
    </message>
    <message>
        <source>To date</source>
        <translation>Bis Datum</translation>
    </message>
    <message>
        <source>Withdrawn too</source>
        <translation>Auch zurückgezogene</translation>
    </message>
    <message>
        <source>Show withdrawn documents too</source>
        <translation>Auch zurückgezogene Dokumente zeigen</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Alle zeigen</translation>
    </message>
    <message>
        <source>Conversation</source>
        <translation>Unterhaltung</translation>
    </message>
    <message>
        <source>Find in the messages</source>
        <translation>In den Nachrichten suchen</translation>
    </message>
    <message>
        <source>Find in texts and details</source>
        <translation>In Texten und Angaben suchen</translation>
    </message>
    <message>
        <source>From YYYY-MM-DD hh:mm</source>
        <translation>Von JJJJ-MM-TT hh:mm</translation>
    </message>
    <message>
        <source>To YYYY-MM-DD hh:mm</source>
        <translation>Bis JJJJ-MM-TT hh:mm</translation>
    </message>
    <message>
        <source>A year, a month, a day or a time, as the list shows it. A zone such as +02:00 may follow.</source>
        <translation>Ein Jahr, ein Monat, ein Tag oder eine Uhrzeit, wie in der Liste. Eine Zeitzone wie +02:00 darf folgen.</translation>
    </message>
    <message>
        <source>All conversations</source>
        <translation>Alle Unterhaltungen</translation>
    </message>
</context>
<context>
    <name>ductus::FindingsPage</name>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Questioned</source>
        <translation>Fraglich</translation>
    </message>
    <message>
        <source>This model is out of date</source>
        <translation>Dieses Modell ist veraltet</translation>
    </message>
    <message>
        <source>This is not the case&apos;s primary model. Its findings are logged, and a report made from it says so.</source>
        <translation>Dies ist nicht das Hauptmodell des Falls. Seine Befunde werden protokolliert, und ein Bericht daraus sagt das.</translation>
    </message>
    <message>
        <source>Attributing the questioned documents</source>
        <translation>Fragliche Dokumente werden zugeschrieben</translation>
    </message>
    <message>
        <source>No document is questioned</source>
        <translation>Kein Dokument ist fraglich</translation>
    </message>
    <message>
        <source>Import the text whose author is in doubt, or give a document the role “questioned”.</source>
        <translation>Importieren Sie den Text, dessen Autor zweifelhaft ist, oder geben Sie einem Dokument die Rolle „fraglich“.</translation>
    </message>
    <message>
        <source>Weighing the evidence about %1</source>
        <translation>Die Beweise zu %1 werden gewogen</translation>
    </message>
    <message>
        <source>Edit a scratch copy of the text, and watch the ranking follow</source>
        <translation>Eine Arbeitskopie des Textes bearbeiten und zusehen, wie die Rangfolge folgt</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>Was wäre, wenn</translation>
    </message>
    <message>
        <source>Compare documents…</source>
        <translation>Dokumente vergleichen…</translation>
    </message>
    <message>
        <source>The known or reference texts have changed since “%1” was trained, so it draws no conclusions. Train it again, or set it aside.</source>
        <translation>Die bekannten Texte oder Referenztexte haben sich seit dem Training von „%1“ geändert, daher zieht es keine Schlussfolgerungen. Trainieren Sie es neu, oder legen Sie es beiseite.</translation>
    </message>
</context>
<context>
    <name>ductus::FormDialog</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>ductus::FormEditor</name>
    <message>
        <source>The case&apos;s primary model</source>
        <translation>Das Hauptmodell des Falls</translation>
    </message>
    <message>
        <source>Examiner</source>
        <translation>Gutachter</translation>
    </message>
    <message>
        <source>Case reference</source>
        <translation>Aktenzeichen</translation>
    </message>
    <message>
        <source>Qualifications</source>
        <translation>Qualifikation</translation>
    </message>
    <message>
        <source>Your training and experience in this field.</source>
        <translation>Ihre Ausbildung und Erfahrung auf diesem Gebiet.</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>Auftrag</translation>
    </message>
    <message>
        <source>Who instructed you, and what they asked.</source>
        <translation>Wer Sie beauftragt hat und womit.</translation>
    </message>
    <message>
        <source>Reference population</source>
        <translation>Referenzpopulation</translation>
    </message>
    <message>
        <source>Who the reference writers are, and why they are like the people who could have written the documents.</source>
        <translation>Wer die Referenzverfasser sind und warum sie den Personen ähneln, die die Dokumente geschrieben haben könnten.</translation>
    </message>
    <message>
        <source>Assumptions</source>
        <translation>Annahmen</translation>
    </message>
    <message>
        <source>These concern the known and the questioned texts. The report states any answer but “%1” as a limitation.</source>
        <translation>Sie betreffen die bekannten und die fraglichen Texte. Der Bericht nennt jede Antwort außer „%1“ als Einschränkung.</translation>
    </message>
    <message>
        <source>Grounds: %1</source>
        <translation>Gründe: %1</translation>
    </message>
    <message>
        <source>Grounds</source>
        <translation>Gründe</translation>
    </message>
    <message>
        <source>Other assumptions</source>
        <translation>Weitere Annahmen</translation>
    </message>
    <message>
        <source>Anything else that you were told or took as given.</source>
        <translation>Alles Weitere, was Ihnen gesagt wurde oder was Sie als gegeben annahmen.</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>All questioned documents</source>
        <translation>Alle fraglichen Dokumente</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>Dokumente</translation>
    </message>
    <message>
        <source>Pinned habits</source>
        <translation>Angeheftete Gewohnheiten</translation>
    </message>
    <message>
        <source>Assume that the author is a candidate</source>
        <translation>Annehmen, dass der Autor ein Kandidat ist</translation>
    </message>
    <message>
        <source>Each ticked document gets a section; of all, the first %1 do. The report still discloses the results that you leave out.</source>
        <translation>Jedes angekreuzte Dokument erhält einen Abschnitt; bei allen die ersten %1. Der Bericht legt die Ergebnisse, die Sie weglassen, trotzdem offen.</translation>
    </message>
    <message>
        <source>Opinion</source>
        <translation>Stellungnahme</translation>
    </message>
    <message>
        <source>The documents or models have changed since you wrote this, and the report will say so. Read it against the present findings, and edit it to confirm it.</source>
        <translation>Die Dokumente oder Modelle haben sich geändert, seit Sie dies schrieben, und der Bericht wird das sagen. Lesen Sie es neben den jetzigen Befunden und bearbeiten Sie es, um es zu bestätigen.</translation>
    </message>
    <message>
        <source>Your opinion</source>
        <translation>Ihre Stellungnahme</translation>
    </message>
    <message>
        <source>Say how strongly the writing supports one proposition against another, and what would change your view. Who wrote the text is for the court to decide.</source>
        <translation>Sagen Sie, wie stark die Texte eine Hypothese gegenüber einer anderen stützen und was Ihre Ansicht ändern würde. Wer den Text schrieb, entscheidet das Gericht.</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>US Letter</source>
        <translation>US Letter</translation>
    </message>
    <message>
        <source>The report is in the language of this window.</source>
        <translation>Der Bericht ist in der Sprache dieses Fensters.</translation>
    </message>
    <message>
        <source>Pseudonyms</source>
        <translation>Pseudonyme</translation>
    </message>
    <message>
        <source>Replace names and addresses</source>
        <translation>Namen und Adressen ersetzen</translation>
    </message>
    <message>
        <source>Other names to replace</source>
        <translation>Weitere zu ersetzende Namen</translation>
    </message>
    <message>
        <source>One on each line. For a nickname or another spelling, write “Ann Lee = Annie”.</source>
        <translation>Einer je Zeile. Für einen Spitznamen oder eine andere Schreibung schreiben Sie „Ann Lee = Annie“.</translation>
    </message>
    <message>
        <source>No model</source>
        <translation>Kein Modell</translation>
    </message>
    <message>
        <source>None is pinned. Pin a habit from any concordance, or from a text.</source>
        <translation>Keine ist angeheftet. Heften Sie eine Gewohnheit aus einer Konkordanz oder einem Text an.</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>Abschnitte</translation>
    </message>
    <message>
        <source>Key and remaining words…</source>
        <translation>Schlüssel und verbleibende Wörter…</translation>
    </message>
    <message>
        <source>The case&apos;s people, addresses and paths are replaced, in the texts too. A text can still give its author away, so read the report before you pass it on.</source>
        <translation>Personen, Adressen und Pfade des Falls werden ersetzt, auch in den Texten. Ein Text kann seinen Autor dennoch verraten; lesen Sie den Bericht daher vor der Weitergabe.</translation>
    </message>
</context>
<context>
    <name>ductus::HabitPanel</name>
    <message>
        <source>Habit</source>
        <translation>Gewohnheit</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>Lösen</translation>
    </message>
    <message>
        <source>Uses per 1,000 words</source>
        <translation>Vorkommen je 1.000 Wörter</translation>
    </message>
    <message>
        <source>Concordance</source>
        <translation>Konkordanz</translation>
    </message>
    <message>
        <source>A word, mark or phrase, or /regular expression/</source>
        <translation>Wort, Zeichen, Wendung oder /regulärer Ausdruck/</translation>
    </message>
    <message>
        <source>CSV concordance</source>
        <translation>CSV-Konkordanz</translation>
    </message>
    <message>
        <source>Click a word in the text or a bar in a plot, or type a habit and press Enter, to see how often and where each candidate uses it.</source>
        <translation>Klicken Sie auf ein Wort im Text oder einen Balken, oder geben Sie eine Gewohnheit ein und drücken Sie die Eingabetaste, um zu sehen, wie oft und wo jeder Kandidat sie zeigt.</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>In Arbeit…</translation>
    </message>
    <message>
        <source>Counting “%1”</source>
        <translation>„%1“ wird gezählt</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>Pinned (%L1)</source>
        <translation>Angeheftet (%L1)</translation>
    </message>
    <message>
        <source>Pin…</source>
        <translation>Anheften…</translation>
    </message>
    <message>
        <source>“%1”: select a row to see only its lines.</source>
        <translation>„%1“: Wählen Sie eine Zeile, um nur deren Belege zu sehen.</translation>
    </message>
    <message>
        <source>The lines are an even sample; the counts are whole.</source>
        <translation>Die Zeilen sind eine gleichmäßige Stichprobe; die Zahlen sind vollständig.</translation>
    </message>
    <message>
        <source>Pinned for the report. %1</source>
        <translation>Für den Bericht angeheftet. %1</translation>
    </message>
    <message>
        <source>Saving the pins</source>
        <translation>Angeheftetes wird gespeichert</translation>
    </message>
    <message>
        <source>Reading the pins</source>
        <translation>Angeheftetes wird gelesen</translation>
    </message>
    <message>
        <source>Edit note…</source>
        <translation>Notiz bearbeiten…</translation>
    </message>
</context>
<context>
    <name>ductus::HelpWindow</name>
    <message>
        <source>Search the manual</source>
        <translation>Das Handbuch durchsuchen</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>The manual, in English</source>
        <translation>Das Handbuch, auf Englisch</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
</context>
<context>
    <name>ductus::HighlightedText</name>
    <message>
        <source>%1: %2 for its %3 uses</source>
        <translation>%1: %2 für seine %3 Vorkommen</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Away %1</source>
        <translation>Weg %1</translation>
    </message>
    <message>
        <source>%1 toward</source>
        <translation>%1 hin</translation>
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
        <translation>Ungefärbt unter ±%1</translation>
    </message>
</context>
<context>
    <name>ductus::ImportWizard</name>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Files and folders to import</source>
        <translation>Zu importierende Dateien und Ordner</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>Dateien hinzufügen…</translation>
    </message>
    <message>
        <source>Add a folder…</source>
        <translation>Ordner hinzufügen…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Add files</source>
        <translation>Dateien hinzufügen</translation>
    </message>
    <message>
        <source>Add a folder</source>
        <translation>Ordner hinzufügen</translation>
    </message>
    <message>
        <source>Files and folders</source>
        <translation>Dateien und Ordner</translation>
    </message>
    <message>
        <source>How to read them</source>
        <translation>Wie sie gelesen werden</translation>
    </message>
    <message>
        <source>Nothing is stored until you press Import.</source>
        <translation>Nichts wird gespeichert, bis Sie „Importieren“ drücken.</translation>
    </message>
    <message>
        <source>Add files or folders, or drop them here, to see what they would bring.</source>
        <translation>Fügen Sie Dateien oder Ordner hinzu oder legen Sie sie hier ab, um zu sehen, was sie bringen würden.</translation>
    </message>
    <message>
        <source>Reading for the preview</source>
        <translation>Wird für die Vorschau gelesen</translation>
    </message>
    <message>
        <source>Nothing could be read.</source>
        <translation>Nichts ließ sich lesen.</translation>
    </message>
    <message>
        <source>A sender is only a claim, so messages come in with no role. Give each sender one afterwards or, if all are from one sender, name the author here.</source>
        <translation>Ein Absender ist nur eine Behauptung; Nachrichten kommen daher ohne Rolle herein. Geben Sie danach jedem Absender eine, oder nennen Sie hier den Autor, wenn alle von einem Absender stammen.</translation>
    </message>
    <message>
        <source>%L1 documents have neither a role nor an author. If they are known or reference writing, choose that role now: only then do their folders name their authors.</source>
        <translation>%L1 Dokumente haben weder Rolle noch Autor. Wenn es bekannte Texte oder Referenztexte sind, wählen Sie diese Rolle jetzt: Nur dann benennen ihre Ordner die Autoren.</translation>
    </message>
    <message>
        <source>Documents: %L1. Files: %L2. Nothing is stored until you press Import.</source>
        <translation>Dokumente: %L1. Dateien: %L2. Nichts wird gespeichert, bis Sie „Importieren“ drücken.</translation>
    </message>
    <message>
        <source>With no role: %L1. These are not analysed until you give them one, here or later.</source>
        <translation>Ohne Rolle: %L1. Diese werden erst analysiert, wenn Sie ihnen hier oder später eine geben.</translation>
    </message>
    <message>
        <source>Nothing could be read. %1</source>
        <translation>Nichts ließ sich lesen. %1</translation>
    </message>
    <message>
        <source>Importing</source>
        <translation>Import läuft</translation>
    </message>
    <message>
        <source>Imported, but not everything</source>
        <translation>Importiert, aber nicht alles</translation>
    </message>
    <message>
        <source>What was skipped</source>
        <translation>Was übersprungen wurde</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Imported, but messages may have been altered</source>
        <translation>Importiert, aber Nachrichten wurden möglicherweise verändert</translation>
    </message>
</context>
<context>
    <name>ductus::InterruptionBar</name>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Discard…</source>
        <translation>Verwerfen…</translation>
    </message>
    <message>
        <source>It can carry on from there.</source>
        <translation>Es kann dort weitermachen.</translation>
    </message>
    <message>
        <source>The known or reference texts have changed since, so it cannot resume.</source>
        <translation>Die bekannten Texte oder Referenztexte haben sich seither geändert; es lässt sich daher nicht fortsetzen.</translation>
    </message>
    <message>
        <source>It carries on when you start that experiment again.</source>
        <translation>Es macht weiter, wenn Sie jenes Experiment erneut starten.</translation>
    </message>
    <message>
        <source>The training of &quot;%1&quot; is unfinished, with a checkpoint from %2. %3</source>
        <translation>Das Training von „%1“ ist unvollendet, mit einem Zwischenstand vom %2. %3</translation>
    </message>
    <message>
        <source>It was begun under earlier rules, so it cannot resume.</source>
        <translation>Es wurde nach früheren Regeln begonnen und lässt sich daher nicht fortsetzen.</translation>
    </message>
</context>
<context>
    <name>ductus::JobTray</name>
    <message>
        <source>Running jobs</source>
        <translation>Laufende Aufgaben</translation>
    </message>
</context>
<context>
    <name>ductus::JobView</name>
    <message>
        <source>a few seconds left</source>
        <translation>noch wenige Sekunden</translation>
    </message>
    <message>
        <source>about %1 s left</source>
        <translation>noch etwa %1 s</translation>
    </message>
    <message>
        <source>about %1 min left</source>
        <translation>noch etwa %1 min</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Cancel: %1</source>
        <translation>Abbrechen: %1</translation>
    </message>
    <message>
        <source>%1 — %2</source>
        <translation>%1 — %2</translation>
    </message>
    <message>
        <source>stopping…</source>
        <translation>wird angehalten…</translation>
    </message>
</context>
<context>
    <name>ductus::KeywordsTab</name>
    <message>
        <source>Finding keywords</source>
        <translation>Schlüsselwörter werden gesucht</translation>
    </message>
    <message>
        <source>Nothing sets these texts apart</source>
        <translation>Nichts unterscheidet diese Texte</translation>
    </message>
    <message>
        <source>Lower the least count, or choose larger sets.</source>
        <translation>Senken Sie die Mindestzahl oder wählen Sie größere Mengen.</translation>
    </message>
    <message>
        <source>Set A</source>
        <translation>Menge A</translation>
    </message>
    <message>
        <source>Set B</source>
        <translation>Menge B</translation>
    </message>
    <message>
        <source>Rank by</source>
        <translation>Ordnen nach</translation>
    </message>
    <message>
        <source>Log-likelihood</source>
        <translation>Log-Likelihood</translation>
    </message>
    <message>
        <source>Log ratio</source>
        <translation>Log-Verhältnis</translation>
    </message>
    <message>
        <source>Zeta</source>
        <translation>Zeta</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Einheiten</translation>
    </message>
    <message>
        <source>Words and marks</source>
        <translation>Wörter und Zeichen</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Paare</translation>
    </message>
    <message>
        <source>Triples</source>
        <translation>Tripel</translation>
    </message>
    <message>
        <source>Least count</source>
        <translation>Mindestzahl</translation>
    </message>
    <message>
        <source>Function words only</source>
        <translation>Nur Funktionswörter</translation>
    </message>
    <message>
        <source>Keywords</source>
        <translation>Schlüsselwörter</translation>
    </message>
</context>
<context>
    <name>ductus::Lesson</name>
    <message>
        <source>Trying to disguise a style</source>
        <extracomment>Lesson disguise: title</extracomment>
        <translation>Einen Stil zu verstellen versuchen</translation>
    </message>
    <message>
        <source>Rewrite a note while the model watches. Hiding is one thing, and imitating another.</source>
        <extracomment>Lesson disguise: summary</extracomment>
        <translation>Schreiben Sie eine Notiz um, während das Modell zusieht. Verbergen ist das eine, Nachahmen das andere.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <extracomment>Lesson disguise, step 1: title</extracomment>
        <translation>Sie sind dran</translation>
    </message>
    <message>
        <source>You are Miriam Ashcombe, and you do not want to be found. Edit the note. The colours and the result follow as you type; the sample itself is never changed.</source>
        <extracomment>Lesson disguise, step 1: text</extracomment>
        <translation>Sie sind Miriam Ashcombe und wollen nicht gefunden werden. Bearbeiten Sie die Notiz. Farben und Ergebnis folgen beim Tippen; das Beispiel selbst wird nie geändert.</translation>
    </message>
    <message>
        <source>How few changes will move her from first place, with the meaning kept?</source>
        <extracomment>Lesson disguise, step 1: question</extracomment>
        <translation>Wie wenige Änderungen bringen sie bei gleicher Bedeutung vom ersten Platz?</translation>
    </message>
    <message>
        <source>Give the room five minutes. Start again restores the text. Ask who went for the red words, and who for the sentences.</source>
        <extracomment>Lesson disguise, step 1: notes</extracomment>
        <translation>Geben Sie der Gruppe fünf Minuten. „Neu beginnen“ stellt den Text wieder her. Fragen Sie, wer die roten Wörter anging und wer die Sätze.</translation>
    </message>
    <message>
        <source>The obvious words</source>
        <extracomment>Lesson disguise, step 2: title</extracomment>
        <translation>Die auffälligen Wörter</translation>
    </message>
    <message>
        <source>What is carrying the score now?</source>
        <extracomment>Lesson disguise, step 2: question</extracomment>
        <translation>Was trägt den Punktwert jetzt?</translation>
    </message>
    <message>
        <source>Imitating a colleague</source>
        <extracomment>Lesson disguise, step 3: title</extracomment>
        <translation>Einen Kollegen nachahmen</translation>
    </message>
    <message>
        <source>What in a real case would make you suspect an imitation?</source>
        <extracomment>Lesson disguise, step 3: question</extracomment>
        <translation>Was ließe Sie in einem echten Fall eine Nachahmung vermuten?</translation>
    </message>
    <message>
        <source>Reading a highlight</source>
        <extracomment>Lesson highlight: title</extracomment>
        <translation>Eine Hervorhebung lesen</translation>
    </message>
    <message>
        <source>What red and blue say about a model, and what they do not say about a writer.</source>
        <extracomment>Lesson highlight: summary</extracomment>
        <translation>Was Rot und Blau über ein Modell sagen und was sie über einen Verfasser nicht sagen.</translation>
    </message>
    <message>
        <source>Read it first</source>
        <extracomment>Lesson highlight, step 1: title</extracomment>
        <translation>Erst selbst lesen</translation>
    </message>
    <message>
        <source>Five colleagues at a museum store have each given twelve notes. This unsigned note is in question. Read it before any model does.</source>
        <extracomment>Lesson highlight, step 1: text</extracomment>
        <translation>Fünf Kollegen eines Museumsdepots haben je zwölf Notizen abgegeben. Diese Notiz ohne Unterschrift ist fraglich. Lesen Sie sie, bevor ein Modell es tut.</translation>
    </message>
    <message>
        <source>Which three habits would you look for in the colleagues&apos; own writing?</source>
        <extracomment>Lesson highlight, step 1: question</extracomment>
        <translation>Nach welchen drei Gewohnheiten würden Sie in den eigenen Texten der Kollegen suchen?</translation>
    </message>
    <message>
        <source>Collect the room&apos;s habits where all can see them. They will be compared with the model&apos;s in the next step. Every text is model-written fiction.</source>
        <extracomment>Lesson highlight, step 1: notes</extracomment>
        <translation>Sammeln Sie die Gewohnheiten der Gruppe für alle sichtbar. Im nächsten Schritt werden sie mit denen des Modells verglichen. Jeder Text ist von einem Modell geschriebene Fiktion.</translation>
    </message>
    <message>
        <source>Red and blue</source>
        <extracomment>Lesson highlight, step 2: title</extracomment>
        <translation>Rot und Blau</translation>
    </message>
    <message>
        <source>The model gives each candidate a score. Red words raised Miriam Ashcombe&apos;s score and blue words lowered it; the stronger the colour, the larger the push. Point at a word to see its value and all its other uses.</source>
        <extracomment>Lesson highlight, step 2: text</extracomment>
        <translation>Das Modell gibt jedem Kandidaten einen Punktwert. Rote Wörter hoben den von Miriam Ashcombe, blaue senkten ihn; je kräftiger die Farbe, desto größer der Einfluss. Zeigen Sie auf ein Wort, um seinen Wert und alle anderen Vorkommen zu sehen.</translation>
    </message>
    <message>
        <source>Which of your habits are red, and which red words would you never have chosen?</source>
        <extracomment>Lesson highlight, step 2: question</extracomment>
        <translation>Welche Ihrer Gewohnheiten sind rot, und welche roten Wörter hätten Sie nie gewählt?</translation>
    </message>
    <message>
        <source>The same text, another candidate</source>
        <extracomment>Lesson highlight, step 3: title</extracomment>
        <translation>Derselbe Text, ein anderer Kandidat</translation>
    </message>
    <message>
        <source>Now the colours explain Dean Rudkin&apos;s score. The text has not changed, and neither has the ranking. A colour belongs to a word and a candidate together.</source>
        <extracomment>Lesson highlight, step 3: text</extracomment>
        <translation>Nun erklären die Farben den Punktwert von Dean Rudkin. Der Text hat sich nicht geändert, die Rangfolge auch nicht. Eine Farbe gehört zu einem Wort und einem Kandidaten zugleich.</translation>
    </message>
    <message>
        <source>Some words are still red. Are they evidence that Dean Rudkin wrote the note?</source>
        <extracomment>Lesson highlight, step 3: question</extracomment>
        <translation>Manche Wörter sind noch rot. Sind sie ein Beleg, dass Dean Rudkin die Notiz schrieb?</translation>
    </message>
    <message>
        <source>Even a candidate who loses has red words. A picture of highlights means nothing unless it says whose score it explains, and how the others did.</source>
        <extracomment>Lesson highlight, step 3: notes</extracomment>
        <translation>Auch ein unterlegener Kandidat hat rote Wörter. Ein Bild mit Hervorhebungen bedeutet nichts, wenn es nicht sagt, wessen Punktwert es erklärt und wie die anderen abschnitten.</translation>
    </message>
    <message>
        <source>What no colour shows</source>
        <extracomment>Lesson highlight, step 4: title</extracomment>
        <translation>Was keine Farbe zeigt</translation>
    </message>
    <message>
        <source>How would you tell a court about evidence that is not on the page?</source>
        <extracomment>Lesson highlight, step 4: question</extracomment>
        <translation>Wie würden Sie einem Gericht Indizien erklären, die nicht auf dem Blatt stehen?</translation>
    </message>
    <message>
        <source>A second explainer</source>
        <extracomment>Lesson highlight, step 5: title</extracomment>
        <translation>Ein zweites Erklärverfahren</translation>
    </message>
    <message>
        <source>Where the two disagree, which one is wrong?</source>
        <extracomment>Lesson highlight, step 5: question</extracomment>
        <translation>Wo die beiden voneinander abweichen: Welches irrt?</translation>
    </message>
    <message>
        <source>Neither need be. They answer different questions about the same model, and neither describes the writer. Trust most what both find and a concordance confirms.</source>
        <extracomment>Lesson highlight, step 5: notes</extracomment>
        <translation>Keines muss irren. Sie beantworten verschiedene Fragen zum selben Modell, und keines beschreibt den Verfasser. Trauen Sie am meisten dem, was beide finden und eine Konkordanz bestätigt.</translation>
    </message>
    <message>
        <source>LIME, sample by sample</source>
        <extracomment>Lesson lime: title</extracomment>
        <translation>LIME, Stichprobe für Stichprobe</translation>
    </message>
    <message>
        <source>Build an explanation from copies of a text, and see how samples and kernel width change it.</source>
        <extracomment>Lesson lime: summary</extracomment>
        <translation>Bauen Sie eine Erklärung aus Kopien eines Textes auf und sehen Sie, wie Stichproben und Kernbreite sie ändern.</translation>
    </message>
    <message>
        <source>Hide words, and ask again</source>
        <extracomment>Lesson lime, step 1: title</extracomment>
        <translation>Wörter verbergen und erneut fragen</translation>
    </message>
    <message>
        <source>LIME never looks inside the model. It makes copies of the text with some words hidden, and has the model score each one. The first sample is the whole text. Move the Samples slider one notch at a time.</source>
        <extracomment>Lesson lime, step 1: text</extracomment>
        <translation>LIME sieht nie ins Modell. Es erzeugt Kopien des Textes mit einigen verborgenen Wörtern und lässt das Modell jede bewerten. Die erste Stichprobe ist der ganze Text. Bewegen Sie den Regler „Stichproben“ Schritt für Schritt.</translation>
    </message>
    <message>
        <source>Can you tell from these few rows which word matters most?</source>
        <extracomment>Lesson lime, step 1: question</extracomment>
        <translation>Erkennen Sie an diesen wenigen Zeilen, welches Wort am meisten zählt?</translation>
    </message>
    <message>
        <source>Let the room guess, and keep the guesses. Many words are hidden at once, so no single row shows what one word does.</source>
        <extracomment>Lesson lime, step 1: notes</extracomment>
        <translation>Lassen Sie die Gruppe raten und bewahren Sie die Tipps auf. Viele Wörter werden zugleich verborgen, daher zeigt keine einzelne Zeile, was ein Wort bewirkt.</translation>
    </message>
    <message>
        <source>A first, poor fit</source>
        <extracomment>Lesson lime, step 2: title</extracomment>
        <translation>Eine erste, schlechte Anpassung</translation>
    </message>
    <message>
        <source>LIME now looks for one weight for each word, such that the weights of the words shown add up to about each sample&apos;s score. Here it has fewer samples than words. Press Another seed several times.</source>
        <extracomment>Lesson lime, step 2: text</extracomment>
        <translation>LIME sucht nun für jedes Wort ein Gewicht, sodass die Gewichte der sichtbaren Wörter etwa den Punktwert jeder Stichprobe ergeben. Hier hat es weniger Stichproben als Wörter. Drücken Sie mehrmals „Anderer Startwert“.</translation>
    </message>
    <message>
        <source>The fit may look good. Why do the colours change from seed to seed?</source>
        <extracomment>Lesson lime, step 2: question</extracomment>
        <translation>Die Anpassung mag gut aussehen. Warum ändern sich die Farben von Startwert zu Startwert?</translation>
    </message>
    <message>
        <source>With more unknowns than samples, many sets of weights fit. Compare the two figures above the text: a good fit does not make an explanation stable.</source>
        <extracomment>Lesson lime, step 2: notes</extracomment>
        <translation>Bei mehr Unbekannten als Stichproben passen viele Gewichtssätze. Vergleichen Sie die zwei Zahlen über dem Text: Eine gute Anpassung macht eine Erklärung nicht stabil.</translation>
    </message>
    <message>
        <source>Enough samples</source>
        <extracomment>Lesson lime, step 3: title</extracomment>
        <translation>Genug Stichproben</translation>
    </message>
    <message>
        <source>With thousands of samples, two seeds find nearly the same strongest words. Slide the samples down until they no longer do.</source>
        <extracomment>Lesson lime, step 3: text</extracomment>
        <translation>Mit Tausenden Stichproben finden zwei Startwerte fast dieselben stärksten Wörter. Verringern Sie die Stichproben, bis sie es nicht mehr tun.</translation>
    </message>
    <message>
        <source>What would you say to an expert who shows a LIME picture from a single seed?</source>
        <extracomment>Lesson lime, step 3: question</extracomment>
        <translation>Was würden Sie einem Sachverständigen sagen, der ein LIME-Bild von einem einzigen Startwert zeigt?</translation>
    </message>
    <message>
        <source>Ask for the number of samples and the agreement between seeds. Ductus states both with every LIME explanation.</source>
        <extracomment>Lesson lime, step 3: notes</extracomment>
        <translation>Fragen Sie nach der Zahl der Stichproben und der Übereinstimmung zwischen Startwerten. Ductus nennt beides bei jeder LIME-Erklärung.</translation>
    </message>
    <message>
        <source>The kernel</source>
        <extracomment>Lesson lime, step 4: title</extracomment>
        <translation>Der Kern</translation>
    </message>
    <message>
        <source>Samples that are close to the whole text count for more in the fit. The kernel width sets how quickly that weight falls away; Ductus uses 25. Move the Kernel width slider and watch the curve and the colours.</source>
        <extracomment>Lesson lime, step 4: text</extracomment>
        <translation>Stichproben nahe am ganzen Text zählen in der Anpassung mehr. Die Kernbreite bestimmt, wie schnell dieses Gewicht abfällt; Ductus verwendet 25. Bewegen Sie den Regler „Kernbreite“ und beobachten Sie Kurve und Farben.</translation>
    </message>
    <message>
        <source>The model and the text are unchanged. Who decides which explanation is the true one?</source>
        <extracomment>Lesson lime, step 4: question</extracomment>
        <translation>Modell und Text sind unverändert. Wer entscheidet, welche Erklärung die wahre ist?</translation>
    </message>
    <message>
        <source>A narrow kernel leaves few samples that count; a wide one lets in copies that are nothing like the text. The width is a convention. Fix it before seeing the result, and report it.</source>
        <extracomment>Lesson lime, step 4: notes</extracomment>
        <translation>Ein schmaler Kern lässt wenige Stichproben zählen; ein breiter lässt Kopien zu, die dem Text kaum ähneln. Die Breite ist eine Konvention. Legen Sie sie fest, bevor Sie das Ergebnis sehen, und geben Sie sie an.</translation>
    </message>
    <message>
        <source>The author who is not on the list</source>
        <extracomment>Lesson outsider: title</extracomment>
        <translation>Der Autor, der nicht auf der Liste steht</translation>
    </message>
    <message>
        <source>Someone always ranks first. See why that names nobody.</source>
        <extracomment>Lesson outsider: summary</extracomment>
        <translation>Irgendwer steht immer an erster Stelle. Sehen Sie, warum das niemanden benennt.</translation>
    </message>
    <message>
        <source>Someone comes first</source>
        <extracomment>Lesson outsider, step 1: title</extracomment>
        <translation>Jemand kommt zuerst</translation>
    </message>
    <message>
        <source>An explanation for everyone</source>
        <extracomment>Lesson outsider, step 2: title</extracomment>
        <translation>Eine Erklärung für jeden</translation>
    </message>
    <message>
        <source>The explainer accounts for the leader&apos;s score as readily as for a true author&apos;s. Some of the red may look convincing.</source>
        <extracomment>Lesson outsider, step 2: text</extracomment>
        <translation>Das Erklärverfahren begründet den Punktwert des Führenden ebenso bereitwillig wie den eines wahren Autors. Manches Rot mag überzeugend wirken.</translation>
    </message>
    <message>
        <source>Could you write a persuasive paragraph against the leader from these words alone?</source>
        <extracomment>Lesson outsider, step 2: question</extracomment>
        <translation>Könnten Sie allein aus diesen Wörtern einen überzeugenden Absatz gegen den Führenden schreiben?</translation>
    </message>
    <message>
        <source>Let someone try. An explanation says why the model gave a score. It cannot say that the score is high enough to mean anything.</source>
        <extracomment>Lesson outsider, step 2: notes</extracomment>
        <translation>Lassen Sie es jemanden versuchen. Eine Erklärung sagt, warum das Modell einen Punktwert gab. Sie kann nicht sagen, dass er hoch genug ist, um etwas zu bedeuten.</translation>
    </message>
    <message>
        <source>The true author on the list</source>
        <extracomment>Lesson outsider, step 3: title</extracomment>
        <translation>Die wahre Autorin auf der Liste</translation>
    </message>
    <message>
        <source>For comparison, Miriam Ashcombe wrote this note, and she is a candidate. Ductus names her. Compare the Score column with the first step&apos;s.</source>
        <extracomment>Lesson outsider, step 3: text</extracomment>
        <translation>Zum Vergleich: Miriam Ashcombe schrieb diese Notiz, und sie ist Kandidatin. Ductus benennt sie. Vergleichen Sie die Spalte „Punktwert“ mit der des ersten Schritts.</translation>
    </message>
    <message>
        <source>What will happen if she is taken off the list?</source>
        <extracomment>Lesson outsider, step 3: question</extracomment>
        <translation>Was geschieht, wenn sie von der Liste genommen wird?</translation>
    </message>
    <message>
        <source>Take a vote before going on. Unlike a probability, a score can be low for every candidate at once.</source>
        <extracomment>Lesson outsider, step 3: notes</extracomment>
        <translation>Lassen Sie abstimmen, bevor es weitergeht. Anders als eine Wahrscheinlichkeit kann ein Punktwert bei allen Kandidaten zugleich niedrig sein.</translation>
    </message>
    <message>
        <source>The true author taken off</source>
        <extracomment>Lesson outsider, step 4: title</extracomment>
        <translation>Die wahre Autorin gestrichen</translation>
    </message>
    <message>
        <source>The note is the same, but the model was trained without her. Someone else has to come first. Ductus names nobody.</source>
        <extracomment>Lesson outsider, step 4: text</extracomment>
        <translation>Die Notiz ist dieselbe, aber das Modell wurde ohne sie trainiert. Jemand anderes muss zuerst kommen. Ductus benennt niemanden.</translation>
    </message>
    <message>
        <source>How do you know, in a real case, that the list is complete?</source>
        <extracomment>Lesson outsider, step 4: question</extracomment>
        <translation>Woher wissen Sie in einem echten Fall, dass die Liste vollständig ist?</translation>
    </message>
    <message>
        <source>Usually you do not. Ductus learns what an outsider looks like by leaving out each candidate in turn. That test can fail too: the Validation page says how often outsiders were named.</source>
        <extracomment>Lesson outsider, step 4: notes</extracomment>
        <translation>Meist wissen Sie es nicht. Ductus lernt, wie ein Außenstehender aussieht, indem es reihum jeden Kandidaten weglässt. Auch dieser Test kann versagen: Die Seite „Validierung“ sagt, wie oft bei Außenstehenden ein Name fiel.</translation>
    </message>
    <message>
        <source>Shapley values on three words</source>
        <extracomment>Lesson shapley: title</extracomment>
        <translation>Shapley-Werte an drei Wörtern</translation>
    </message>
    <message>
        <source>Share a score fairly among three words, with every sum in view.</source>
        <extracomment>Lesson shapley: summary</extracomment>
        <translation>Teilen Sie einen Punktwert gerecht auf drei Wörter auf, mit jeder Rechnung vor Augen.</translation>
    </message>
    <message>
        <source>Eight texts</source>
        <extracomment>Lesson shapley, step 1: title</extracomment>
        <translation>Acht Texte</translation>
    </message>
    <message>
        <source>Three words can be shown or hidden in eight ways. The model has scored all eight for Miriam Ashcombe.</source>
        <extracomment>Lesson shapley, step 1: text</extracomment>
        <translation>Drei Wörter lassen sich auf acht Arten zeigen oder verbergen. Das Modell hat alle acht für Miriam Ashcombe bewertet.</translation>
    </message>
    <message>
        <source>How much does &quot;shall&quot; add? Find two pairs of rows that differ only in that word.</source>
        <extracomment>Lesson shapley, step 1: question</extracomment>
        <translation>Wie viel trägt „shall“ bei? Finden Sie zwei Zeilenpaare, die sich nur in diesem Wort unterscheiden.</translation>
    </message>
    <message>
        <source>Let two people work out different pairs. What a word adds may depend on its company, because the model also sees sequences and scales each text by its length.</source>
        <extracomment>Lesson shapley, step 1: notes</extracomment>
        <translation>Lassen Sie zwei Personen verschiedene Paare ausrechnen. Was ein Wort beiträgt, kann von seiner Umgebung abhängen, denn das Modell sieht auch Folgen und skaliert jeden Text nach seiner Länge.</translation>
    </message>
    <message>
        <source>Six orders</source>
        <extracomment>Lesson shapley, step 2: title</extracomment>
        <translation>Sechs Reihenfolgen</translation>
    </message>
    <message>
        <source>Show the words one by one, and credit each with the change in the score. Three words have six orders. A word&apos;s Shapley value is the mean of its six credits.</source>
        <extracomment>Lesson shapley, step 2: text</extracomment>
        <translation>Zeigen Sie die Wörter nacheinander und schreiben Sie jedem die Änderung des Punktwerts gut. Drei Wörter haben sechs Reihenfolgen. Der Shapley-Wert eines Wortes ist das Mittel seiner sechs Gutschriften.</translation>
    </message>
    <message>
        <source>Check one row against the Subsets tab. Why do all rows have the same total?</source>
        <extracomment>Lesson shapley, step 2: question</extracomment>
        <translation>Prüfen Sie eine Zeile am Reiter „Teilmengen“. Warum haben alle Zeilen dieselbe Summe?</translation>
    </message>
    <message>
        <source>Every order leads from no words to all three. Taking the mean over the orders treats the words alike, so none gains by standing first.</source>
        <extracomment>Lesson shapley, step 2: notes</extracomment>
        <translation>Jede Reihenfolge führt von keinem Wort zu allen dreien. Das Mittel über die Reihenfolgen behandelt die Wörter gleich, sodass keines gewinnt, weil es vorn steht.</translation>
    </message>
    <message>
        <source>The values add up</source>
        <extracomment>Lesson shapley, step 3: title</extracomment>
        <translation>Die Werte gehen auf</translation>
    </message>
    <message>
        <source>The three values lead exactly from the score with every word hidden to the score of the whole text. Type two to four words of your own, and everything is worked out again.</source>
        <extracomment>Lesson shapley, step 3: text</extracomment>
        <translation>Die drei Werte führen genau vom Punktwert mit lauter verborgenen Wörtern zu dem des ganzen Textes. Geben Sie zwei bis vier eigene Wörter ein, und alles wird neu berechnet.</translation>
    </message>
    <message>
        <source>A note has 150 different words. How many subsets would it need?</source>
        <extracomment>Lesson shapley, step 3: question</extracomment>
        <translation>Eine Notiz hat 150 verschiedene Wörter. Wie viele Teilmengen bräuchte sie?</translation>
    </message>
    <message>
        <source>More than could ever be scored. So Ductus samples the orders or, for a linear model, gets exact values from its weights. Those start from the average known text and not from an empty one, so they differ from the values here.</source>
        <extracomment>Lesson shapley, step 3: notes</extracomment>
        <translation>Mehr, als sich je bewerten ließen. Daher zieht Ductus Stichproben der Reihenfolgen oder gewinnt bei einem linearen Modell exakte Werte aus dessen Gewichten. Diese gehen vom durchschnittlichen bekannten Text aus und nicht von einem leeren; sie weichen daher von den Werten hier ab.</translation>
    </message>
    <message>
        <source>Right for the wrong reason</source>
        <extracomment>Lesson wrong-reason: title</extracomment>
        <translation>Richtig aus dem falschen Grund</translation>
    </message>
    <message>
        <source>A model learns a signature, and another learns a topic. Neither has learnt a style.</source>
        <extracomment>Lesson wrong-reason: summary</extracomment>
        <translation>Ein Modell lernt eine Signatur, ein anderes ein Thema. Keines hat einen Stil gelernt.</translation>
    </message>
    <message>
        <source>The right answer</source>
        <extracomment>Lesson wrong-reason, step 1: title</extracomment>
        <translation>Die richtige Antwort</translation>
    </message>
    <message>
        <source>In this copy of the museum case, Dean Rudkin signs every note. He wrote this one too, and the model ranks him first.</source>
        <extracomment>Lesson wrong-reason, step 1: text</extracomment>
        <translation>In dieser Kopie des Museumsfalls unterschreibt Dean Rudkin jede Notiz. Auch diese stammt von ihm, und das Modell setzt ihn an die erste Stelle.</translation>
    </message>
    <message>
        <source>The answer is right. Would you rely on the model? Look at where the red is.</source>
        <extracomment>Lesson wrong-reason, step 1: question</extracomment>
        <translation>Die Antwort stimmt. Würden Sie sich auf das Modell verlassen? Sehen Sie, wo das Rot steht.</translation>
    </message>
    <message>
        <source>The signature is among the strongest pushes. A test of accuracy would never reveal this, because the test texts are signed as well.</source>
        <extracomment>Lesson wrong-reason, step 1: notes</extracomment>
        <translation>Die Signatur gehört zu den stärksten Einflüssen. Ein Test der Trefferquote würde das nie aufdecken, denn auch die Testtexte sind unterschrieben.</translation>
    </message>
    <message>
        <source>Anyone can type a signature</source>
        <extracomment>Lesson wrong-reason, step 2: title</extracomment>
        <translation>Eine Signatur kann jeder tippen</translation>
    </message>
    <message>
        <source>Somebody else wrote this note and put Dean Rudkin&apos;s signature under it. He ranks first again. Delete the signature and watch the ranking.</source>
        <extracomment>Lesson wrong-reason, step 2: text</extracomment>
        <translation>Jemand anderes schrieb diese Notiz und setzte Dean Rudkins Signatur darunter. Er steht wieder an erster Stelle. Löschen Sie die Signatur und beobachten Sie die Rangfolge.</translation>
    </message>
    <message>
        <source>What has this model really learnt to recognise?</source>
        <extracomment>Lesson wrong-reason, step 2: question</extracomment>
        <translation>Was hat dieses Modell wirklich zu erkennen gelernt?</translation>
    </message>
    <message>
        <source>Screening finds it</source>
        <extracomment>Lesson wrong-reason, step 3: title</extracomment>
        <translation>Die Vorprüfung findet es</translation>
    </message>
    <message>
        <source>Ductus screens a case before it trains a model. It looks for candidates&apos; names and repeated sign-offs, among other things, and offers to exclude them.</source>
        <extracomment>Lesson wrong-reason, step 3: text</extracomment>
        <translation>Ductus prüft einen Fall vor, bevor es ein Modell trainiert. Es sucht unter anderem nach Namen von Kandidaten und wiederholten Grußformeln und bietet an, sie auszuschließen.</translation>
    </message>
    <message>
        <source>What else in real mail identifies a sender without being their style?</source>
        <extracomment>Lesson wrong-reason, step 3: question</extracomment>
        <translation>Was verrät in echter Post sonst noch einen Absender, ohne sein Stil zu sein?</translation>
    </message>
    <message>
        <source>Disclaimers, quoted replies, templates and a telephone&apos;s automatic footer. Import already excludes the signature blocks that it recognises; this lesson added the signature afterwards.</source>
        <extracomment>Lesson wrong-reason, step 3: notes</extracomment>
        <translation>Haftungshinweise, zitierte Antworten, Vorlagen und die automatische Fußzeile eines Telefons. Der Import schließt erkannte Signaturblöcke bereits aus; diese Lektion hat die Signatur nachträglich angefügt.</translation>
    </message>
    <message>
        <source>With the signature excluded</source>
        <extracomment>Lesson wrong-reason, step 4: title</extracomment>
        <translation>Mit ausgeschlossener Signatur</translation>
    </message>
    <message>
        <source>The remedies are applied and the model is trained again. Grey text is left out. Too little remains to name anyone.</source>
        <extracomment>Lesson wrong-reason, step 4: text</extracomment>
        <translation>Die Abhilfen sind angewendet, und das Modell ist neu trainiert. Grauer Text wird ausgelassen. Es bleibt zu wenig, um jemanden zu benennen.</translation>
    </message>
    <message>
        <source>Is no answer worse than the confident first place of two steps ago?</source>
        <extracomment>Lesson wrong-reason, step 4: question</extracomment>
        <translation>Ist keine Antwort schlechter als der sichere erste Platz vor zwei Schritten?</translation>
    </message>
    <message>
        <source>The evidence is unchanged: an exclusion is visible and can be taken back. The model has lost its shortcut.</source>
        <extracomment>Lesson wrong-reason, step 4: notes</extracomment>
        <translation>Die Beweise sind unverändert: Ein Ausschluss ist sichtbar und lässt sich zurücknehmen. Das Modell hat seine Abkürzung verloren.</translation>
    </message>
    <message>
        <source>A topic instead of a style</source>
        <extracomment>Lesson wrong-reason, step 5: title</extracomment>
        <translation>Ein Thema statt eines Stils</translation>
    </message>
    <message>
        <source>A new case. Imogen Hale writes only about bees, Tobias Crewe about a boat and Wanda Pryce about a choir. Tobias Crewe wrote this note about the hives, but Imogen Hale ranks first.</source>
        <extracomment>Lesson wrong-reason, step 5: text</extracomment>
        <translation>Ein neuer Fall. Imogen Hale schreibt nur über Bienen, Tobias Crewe über ein Boot und Wanda Pryce über einen Chor. Tobias Crewe schrieb diese Notiz über die Bienenstöcke, doch Imogen Hale steht an erster Stelle.</translation>
    </message>
    <message>
        <source>If Imogen Hale had written it, would you have noticed anything wrong?</source>
        <extracomment>Lesson wrong-reason, step 5: question</extracomment>
        <translation>Hätte Imogen Hale sie geschrieben, wäre Ihnen etwas aufgefallen?</translation>
    </message>
    <message>
        <source>The red words are the subject of the note. On her own notes the model would be right for this same wrong reason, and validation cannot tell, because each writer keeps to one subject.</source>
        <extracomment>Lesson wrong-reason, step 5: notes</extracomment>
        <translation>Die roten Wörter sind das Thema der Notiz. Bei ihren eigenen Notizen läge das Modell aus demselben falschen Grund richtig, und die Validierung merkt es nicht, weil jeder Verfasser bei einem Thema bleibt.</translation>
    </message>
    <message>
        <source>With the topic masked</source>
        <extracomment>Lesson wrong-reason, step 6: title</extracomment>
        <translation>Mit maskiertem Thema</translation>
    </message>
    <message>
        <source>This model sees function words and punctuation, and only the part of speech of every other word. Tobias Crewe now ranks first.</source>
        <extracomment>Lesson wrong-reason, step 6: text</extracomment>
        <translation>Dieses Modell sieht Funktionswörter und Satzzeichen und von jedem anderen Wort nur die Wortart. Nun steht Tobias Crewe an erster Stelle.</translation>
    </message>
    <message>
        <source>What known writing would you ask the investigators for?</source>
        <extracomment>Lesson wrong-reason, step 6: question</extracomment>
        <translation>Um welche bekannten Texte würden Sie die Ermittler bitten?</translation>
    </message>
    <message>
        <source>Writing by every candidate on the same subject, or on many. Ductus repeats each finding with topic words masked, and names nobody if the two point different ways.</source>
        <extracomment>Lesson wrong-reason, step 6: notes</extracomment>
        <translation>Texte jedes Kandidaten zum selben Thema oder zu vielen. Ductus wiederholt jeden Befund mit maskierten Themenwörtern und benennt niemanden, wenn beide in verschiedene Richtungen weisen.</translation>
    </message>
    <message>
        <source>Here the showy habits are gone: shall, whilst, amongst, upon, however, moreover, therefore, although and the semicolon. She still ranks first by far, but the note now fits her own writing too little for Ductus to name her.</source>
        <extracomment>Lesson disguise, step 2: text</extracomment>
        <translation>Hier fehlen die auffälligen Gewohnheiten: shall, whilst, amongst, upon, however, moreover, therefore, although und das Semikolon. Sie steht weiter mit Abstand an erster Stelle, doch die Notiz passt nun zu wenig zu ihren eigenen Texten, als dass Ductus sie benennen würde.</translation>
    </message>
    <message>
        <source>Her way of writing dates, and many small, ordinary choices that writers seldom notice. A light disguise can cost a name without moving first place, so a finding with no name clears nobody.</source>
        <extracomment>Lesson disguise, step 2: notes</extracomment>
        <translation>Ihre Art, Daten zu schreiben, und viele kleine, gewöhnliche Entscheidungen, die Verfasser selten bemerken. Eine leichte Verstellung kann den Namen kosten, ohne den ersten Platz zu ändern; ein Befund ohne Namen entlastet daher niemanden.</translation>
    </message>
    <message>
        <source>The same message has been rewritten throughout in Dean Rudkin&apos;s manner: short sentences, contractions, digits. He now ranks first, and Ductus names him, wrongly.</source>
        <extracomment>Lesson disguise, step 3: text</extracomment>
        <translation>Dieselbe Nachricht wurde durchgehend in Dean Rudkins Art umgeschrieben: kurze Sätze, Kurzformen, Ziffern. Er steht nun an erster Stelle, und Ductus benennt ihn, zu Unrecht.</translation>
    </message>
    <message>
        <source>A thorough imitation can mislead any method here, and Ductus notices one only if it is overdone. Its validation covers only people who write as they usually do. Say so whenever the writer had a motive and a model to copy.</source>
        <extracomment>Lesson disguise, step 3: notes</extracomment>
        <translation>Eine gründliche Nachahmung kann jede Methode hier täuschen, und Ductus bemerkt sie nur, wenn sie übertrieben ist. Seine Validierung erfasst nur Menschen, die schreiben wie sonst auch. Sagen Sie das, wann immer der Verfasser ein Motiv und ein Vorbild hatte.</translation>
    </message>
    <message>
        <source>Both &quot;however&quot; and &quot;December&quot; are among the strongest pushes. One is a habit; the other shows that a model also picks up accidents of its training texts.</source>
        <extracomment>Lesson highlight, step 2: notes</extracomment>
        <translation>Sowohl „however“ als auch „December“ gehören zu den stärksten Einflüssen. Das eine ist eine Gewohnheit; das andere zeigt, dass ein Modell auch Zufälle seiner Trainingstexte aufnimmt.</translation>
    </message>
    <message>
        <source>Dean Rudkin&apos;s score also depends on habits of his that the text lacks, and these have no place to be coloured. The plot adds up all pushes by family, the absent habits among them.</source>
        <extracomment>Lesson highlight, step 4: text</extracomment>
        <translation>Dean Rudkins Punktwert hängt auch von seinen Gewohnheiten ab, die dem Text fehlen, und diese lassen sich nirgends färben. Das Diagramm summiert alle Einflüsse nach Familie, die fehlenden Gewohnheiten eingeschlossen.</translation>
    </message>
    <message>
        <source>Read out the share that absent habits carry, under the plot on the Words tab. They count against him more than any word does. Highlights are only part of the account.</source>
        <extracomment>Lesson highlight, step 4: notes</extracomment>
        <translation>Lesen Sie den Anteil der fehlenden Gewohnheiten vor, unter dem Diagramm im Reiter „Wörter“. Sie senken seinen Punktwert stärker als jedes Wort. Hervorhebungen sind nur ein Teil der Rechnung.</translation>
    </message>
    <message>
        <source>These colours come from LIME, which hides words at random and watches the score. The earlier ones came from SHAP, which takes the model apart. Compare them with the second step, which also explains Miriam Ashcombe&apos;s score.</source>
        <extracomment>Lesson highlight, step 5: text</extracomment>
        <translation>Diese Farben stammen von LIME, das Wörter zufällig verbirgt und den Punktwert beobachtet. Die früheren stammten von SHAP, das das Modell zerlegt. Vergleichen Sie sie mit dem zweiten Schritt, der ebenfalls Miriam Ashcombes Punktwert erklärt.</translation>
    </message>
    <message>
        <source>A sixth person wrote this note. None of the five candidates did, but one of them must come first.</source>
        <extracomment>Lesson outsider, step 1: text</extracomment>
        <translation>Eine sechste Person schrieb diese Notiz. Keiner der fünf Kandidaten war es, doch einer von ihnen muss an erster Stelle stehen.</translation>
    </message>
    <message>
        <source>The leader is innocent. What could first place do to them in a police report?</source>
        <extracomment>Lesson outsider, step 1: question</extracomment>
        <translation>Der Führende ist unschuldig. Was könnte ihm der erste Platz in einem Polizeibericht antun?</translation>
    </message>
    <message>
        <source>A ranking only puts the list in order. Ductus asks separately whether anyone fits well enough. Here it names nobody, and so it gives nobody a percentage.</source>
        <extracomment>Lesson outsider, step 1: notes</extracomment>
        <translation>Eine Rangfolge ordnet nur die Liste. Ductus fragt gesondert, ob jemand gut genug passt. Hier benennt es niemanden und gibt daher auch niemandem eine Prozentzahl.</translation>
    </message>
    <message>
        <source>It recognises a line that anyone can copy. The Ranking tab shows what is left without it.</source>
        <extracomment>Lesson wrong-reason, step 2: notes</extracomment>
        <translation>Es erkennt eine Zeile, die jeder kopieren kann. Der Reiter „Rangfolge“ zeigt, was ohne sie bleibt.</translation>
    </message>
    <message>
        <source>The wrong population, and the forger</source>
        <extracomment>Lesson population: title</extracomment>
        <translation>Die falsche Population und der Fälscher</translation>
    </message>
    <message>
        <source>Two ways in which a sound calculation points to an innocent person.</source>
        <extracomment>Lesson population: summary</extracomment>
        <translation>Zwei Wege, auf denen eine korrekte Rechnung auf Unschuldige weist.</translation>
    </message>
    <message>
        <source>An innocent suspect</source>
        <extracomment>Lesson population, step 1: title</extracomment>
        <translation>Eine unschuldige Verdächtige</translation>
    </message>
    <message>
        <source>A curator from the museum wrote this note. Miriam Ashcombe is the only suspect, and her four colleagues at the store are the reference population. The ratio is as high as the case allows, and Ductus names her, wrongly.</source>
        <extracomment>Lesson population, step 1: text</extracomment>
        <translation>Ein Kurator des Museums schrieb diese Notiz. Miriam Ashcombe ist die einzige Verdächtige, und ihre vier Kollegen im Depot bilden die Referenzpopulation. Der Quotient ist so hoch, wie der Fall es zulässt, und Ductus benennt sie, zu Unrecht.</translation>
    </message>
    <message>
        <source>No step of the calculation is faulty. What is?</source>
        <extracomment>Lesson population, step 1: question</extracomment>
        <translation>Kein Schritt der Rechnung ist fehlerhaft. Was dann?</translation>
    </message>
    <message>
        <source>The alternative. The ratio says that the note is more like her than like her colleagues, which is true. Nobody in the case writes as the curators do, so nothing in it can show the mistake.</source>
        <extracomment>Lesson population, step 1: notes</extracomment>
        <translation>Die Alternative. Der Quotient sagt, dass die Notiz ihr mehr ähnelt als ihren Kollegen, und das stimmt. Niemand im Fall schreibt wie die Kuratoren, daher kann nichts darin den Irrtum zeigen.</translation>
    </message>
    <message>
        <source>What looked like her</source>
        <extracomment>Lesson population, step 2: title</extracomment>
        <translation>Was nach ihr aussah</translation>
    </message>
    <message>
        <source>These are the words that push toward her. They belong to careful, formal English, and she is the only one at the store who writes it.</source>
        <extracomment>Lesson population, step 2: text</extracomment>
        <translation>Dies sind die Wörter, die zu ihr hin drängen. Sie gehören zu sorgfältigem, förmlichem Englisch, und im Depot schreibt nur sie so.</translation>
    </message>
    <message>
        <source>Which of these habits would be rare among curators, solicitors or retired teachers?</source>
        <extracomment>Lesson population, step 2: question</extracomment>
        <translation>Welche dieser Gewohnheiten wären unter Kuratoren, Anwälten oder pensionierten Lehrern selten?</translation>
    </message>
    <message>
        <source>Hardly any. Evidence needs both similarity and rarity, and rarity depends wholly on who is counted. A register that a whole profession shares can pass for one person.</source>
        <extracomment>Lesson population, step 2: notes</extracomment>
        <translation>Kaum eine. Beweiskraft braucht Ähnlichkeit und Seltenheit, und Seltenheit hängt ganz davon ab, wer gezählt wird. Ein Register, das ein ganzer Berufsstand teilt, kann als eine Person durchgehen.</translation>
    </message>
    <message>
        <source>A population that fits</source>
        <extracomment>Lesson population, step 3: title</extracomment>
        <translation>Eine passende Population</translation>
    </message>
    <message>
        <source>The note and the suspect are the same, but the reference writers are now six other curators. Among them Ductus cannot reliably pick out even her known notes, so it gives no ratio and names nobody.</source>
        <extracomment>Lesson population, step 3: text</extracomment>
        <translation>Notiz und Verdächtige sind dieselben, doch die Referenzverfasser sind nun sechs andere Kuratoren. Unter ihnen kann Ductus nicht einmal ihre bekannten Notizen verlässlich erkennen; daher gibt es keinen Quotienten an und benennt niemanden.</translation>
    </message>
    <message>
        <source>The first result was more useful to the police. Which would you rather defend?</source>
        <extracomment>Lesson population, step 3: question</extracomment>
        <translation>Das erste Ergebnis war für die Polizei nützlicher. Welches würden Sie lieber vertreten?</translation>
    </message>
    <message>
        <source>Choose the population from the circumstances, before any result is seen: who else could have written this? Ductus sets aside reference texts of another language or genre. It cannot know that they are by the wrong people.</source>
        <extracomment>Lesson population, step 3: notes</extracomment>
        <translation>Wählen Sie die Population nach den Umständen, bevor ein Ergebnis vorliegt: Wer sonst hätte dies schreiben können? Ductus legt Referenztexte anderer Sprache oder Textsorte beiseite. Dass sie von den falschen Leuten stammen, kann es nicht wissen.</translation>
    </message>
    <message>
        <source>A forger</source>
        <extracomment>Lesson population, step 4: title</extracomment>
        <translation>Ein Fälscher</translation>
    </message>
    <message>
        <source>Now the curator wants Dean Rudkin blamed, and has read his notes. The findings support him as strongly as the case allows. Edit the note to see how much of the act is needed.</source>
        <extracomment>Lesson population, step 4: text</extracomment>
        <translation>Nun will der Kurator den Verdacht auf Dean Rudkin lenken und hat dessen Notizen gelesen. Die Befunde stützen dessen Autorschaft so stark, wie der Fall es zulässt. Ändern Sie die Notiz, um zu sehen, wie viel Verstellung nötig ist.</translation>
    </message>
    <message>
        <source>Is the forger covered by either proposition?</source>
        <extracomment>Lesson population, step 4: question</extracomment>
        <translation>Erfasst eine der beiden Hypothesen den Fälscher?</translation>
    </message>
    <message>
        <source>No. “Someone else” means someone who writes as they usually do. If the defence says that he was framed, this ratio does not answer it, and more reference writers would not help.</source>
        <extracomment>Lesson population, step 4: notes</extracomment>
        <translation>Nein. „Jemand anderes“ meint jemanden, der schreibt wie gewohnt. Sagt die Verteidigung, man habe es ihm untergeschoben, so antwortet dieser Quotient darauf nicht, und mehr Referenzverfasser hülfen nicht.</translation>
    </message>
    <message>
        <source>A forger who tries too hard</source>
        <extracomment>Lesson population, step 5: title</extracomment>
        <translation>Ein Fälscher, der übertreibt</translation>
    </message>
    <message>
        <source>This time the curator aims at Miriam Ashcombe, and packs in every habit of hers. The note is more like her than her own notes are, and Ductus withholds the ratio. Take some of the habits out until it is fooled again.</source>
        <extracomment>Lesson population, step 5: text</extracomment>
        <translation>Diesmal zielt der Kurator auf Miriam Ashcombe und packt jede ihrer Gewohnheiten hinein. Die Notiz ähnelt ihr mehr als ihre eigenen Notizen, und Ductus hält den Quotienten zurück. Entfernen Sie Gewohnheiten, bis es sich wieder täuschen lässt.</translation>
    </message>
    <message>
        <source>The clumsy forgery was caught and the moderate one was not. What does that mean for your report?</source>
        <extracomment>Lesson population, step 5: question</extracomment>
        <translation>Die plumpe Fälschung fiel auf, die maßvolle nicht. Was bedeutet das für Ihren Bericht?</translation>
    </message>
    <message>
        <source>A result with no warning is no evidence against forgery. Ask who had a motive and her writing to copy, and say in the report that style cannot tell a writer from a good imitator.</source>
        <extracomment>Lesson population, step 5: notes</extracomment>
        <translation>Ein Ergebnis ohne Warnung ist kein Beleg gegen eine Fälschung. Fragen Sie, wer ein Motiv und ihre Texte als Vorlage hatte, und schreiben Sie im Bericht, dass der Stil einen Verfasser nicht von einem guten Nachahmer unterscheiden kann.</translation>
    </message>
    <message>
        <source>What a likelihood ratio means</source>
        <extracomment>Lesson ratio: title</extracomment>
        <translation>Was ein Likelihood-Quotient bedeutet</translation>
    </message>
    <message>
        <source>Two propositions, one number, and the mistakes that are made with it in court.</source>
        <extracomment>Lesson ratio: summary</extracomment>
        <translation>Zwei Hypothesen, eine Zahl und die Fehler, die vor Gericht damit gemacht werden.</translation>
    </message>
    <message>
        <source>Two propositions</source>
        <extracomment>Lesson ratio, step 1: title</extracomment>
        <translation>Zwei Hypothesen</translation>
    </message>
    <message>
        <source>A likelihood ratio compares two explanations of the same findings: that Miriam Ashcombe wrote this note, or that someone else did. Above 1 it favours the first, and below 1 the second.</source>
        <extracomment>Lesson ratio, step 1: text</extracomment>
        <translation>Ein Likelihood-Quotient vergleicht zwei Erklärungen derselben Befunde: dass Miriam Ashcombe diese Notiz schrieb oder dass es jemand anderes tat. Über 1 spricht er für die erste, unter 1 für die zweite.</translation>
    </message>
    <message>
        <source>Who is “someone else” here? Would the ratio be the same against her sister, or against anyone in the country?</source>
        <extracomment>Lesson ratio, step 1: question</extracomment>
        <translation>Wer ist hier „jemand anderes“? Wäre der Quotient gegenüber ihrer Schwester derselbe, oder gegenüber irgendwem im Land?</translation>
    </message>
    <message>
        <source>It would not. A ratio holds only for its two propositions, so both are stated every time. The alternative should be what the defence would say.</source>
        <extracomment>Lesson ratio, step 1: notes</extracomment>
        <translation>Nein. Ein Quotient gilt nur für seine zwei Hypothesen, daher werden stets beide genannt. Die Alternative sollte das sein, was die Verteidigung sagen würde.</translation>
    </message>
    <message>
        <source>Evidence can point away</source>
        <extracomment>Lesson ratio, step 2: title</extracomment>
        <translation>Befunde können entlasten</translation>
    </message>
    <message>
        <source>A sixth person wrote this note. The propositions are the same, and now the findings are more probable if someone else wrote it.</source>
        <extracomment>Lesson ratio, step 2: text</extracomment>
        <translation>Eine sechste Person schrieb diese Notiz. Die Hypothesen sind dieselben, und nun sind die Befunde wahrscheinlicher, wenn jemand anderes sie schrieb.</translation>
    </message>
    <message>
        <source>Does this clear her?</source>
        <extracomment>Lesson ratio, step 2: question</extracomment>
        <translation>Ist sie damit vom Verdacht befreit?</translation>
    </message>
    <message>
        <source>It supports her, and only weakly. A ratio of 1/5 is exactly as strong as a ratio of 5, in the other direction. It must be reported just as readily.</source>
        <extracomment>Lesson ratio, step 2: notes</extracomment>
        <translation>Es spricht zu ihren Gunsten, aber nur schwach. Ein Quotient von 1/5 ist genau so stark wie einer von 5, nur in der anderen Richtung. Er ist ebenso bereitwillig zu berichten.</translation>
    </message>
    <message>
        <source>Evidence can say nothing</source>
        <extracomment>Lesson ratio, step 3: title</extracomment>
        <translation>Befunde können nichts besagen</translation>
    </message>
    <message>
        <source>Dean Rudkin wrote these twelve words. They are about as probable from her as from anyone else, so the ratio is near 1. Type more, in her manner or in his, and watch it move.</source>
        <extracomment>Lesson ratio, step 3: text</extracomment>
        <translation>Dean Rudkin schrieb diese zwölf Wörter. Sie sind von ihr etwa so wahrscheinlich wie von jedem anderen, daher liegt der Quotient nahe 1. Schreiben Sie weiter, in ihrer Art oder in seiner, und sehen Sie, wie er sich bewegt.</translation>
    </message>
    <message>
        <source>Is “no support for either” the same as “she did not write it”?</source>
        <extracomment>Lesson ratio, step 3: question</extracomment>
        <translation>Ist „keine Unterstützung für eine der beiden“ dasselbe wie „sie hat es nicht geschrieben“?</translation>
    </message>
    <message>
        <source>No. A ratio of 1 leaves the court exactly where it was. Short texts usually end here, whoever wrote them.</source>
        <extracomment>Lesson ratio, step 3: notes</extracomment>
        <translation>Nein. Ein Quotient von 1 lässt das Gericht genau dort, wo es war. Kurze Texte enden meist hier, wer immer sie schrieb.</translation>
    </message>
    <message>
        <source>The odds before and after</source>
        <extracomment>Lesson ratio, step 4: title</extracomment>
        <translation>Die Chancen vorher und nachher</translation>
    </message>
    <message>
        <source>The ratio does not say how probable it is that she wrote the note. It says how much to multiply the odds that the other evidence gave. Each bar has the same note and the same ratio, and a different number of people who could have written it.</source>
        <extracomment>Lesson ratio, step 4: text</extracomment>
        <translation>Der Quotient sagt nicht, wie wahrscheinlich es ist, dass sie die Notiz schrieb. Er sagt, womit das Chancenverhältnis aus den übrigen Beweisen zu multiplizieren ist. Jeder Balken hat dieselbe Notiz und denselben Quotienten, aber eine andere Zahl von Personen, die sie geschrieben haben könnten.</translation>
    </message>
    <message>
        <source>Five people have a key to the office, and five hundred use the lobby. Which bar is the right one?</source>
        <extracomment>Lesson ratio, step 4: question</extracomment>
        <translation>Fünf Personen haben einen Schlüssel zum Büro, und fünfhundert nutzen die Eingangshalle. Welcher Balken ist der richtige?</translation>
    </message>
    <message>
        <source>The linguist cannot know. Access, motive and the other evidence set the prior odds, and those are for the court. That is why Ductus reports the ratio and stops.</source>
        <extracomment>Lesson ratio, step 4: notes</extracomment>
        <translation>Der Linguist kann es nicht wissen. Zugang, Motiv und die übrigen Beweise bestimmen die A-priori-Chancen, und die sind Sache des Gerichts. Darum berichtet Ductus den Quotienten und nicht mehr.</translation>
    </message>
    <message>
        <source>The prosecutor&apos;s fallacy</source>
        <extracomment>Lesson ratio, step 5: title</extracomment>
        <translation>Der Trugschluss des Anklägers</translation>
    </message>
    <message>
        <source>“The findings are more probable if she wrote it” is easily heard as “she more probably wrote it”. The two are as different as “most cows have four legs” and “most animals with four legs are cows”.</source>
        <extracomment>Lesson ratio, step 5: text</extracomment>
        <translation>„Die Befunde sind wahrscheinlicher, wenn sie es schrieb“ wird leicht gehört als „wahrscheinlicher ist, dass sie es schrieb“. Beides ist so verschieden wie „die meisten Kühe haben vier Beine“ und „die meisten Vierbeiner sind Kühe“.</translation>
    </message>
    <message>
        <source>Counsel asks: “So you are nine-tenths sure that it was her?” What do you answer?</source>
        <extracomment>Lesson ratio, step 5: question</extracomment>
        <translation>Der Anwalt fragt: „Sie sind also zu neun Zehnteln sicher, dass sie es war?“ Was antworten Sie?</translation>
    </message>
    <message>
        <source>Let several people try aloud. A sound answer speaks of the findings, names both propositions, and leaves the probability of authorship to the court.</source>
        <extracomment>Lesson ratio, step 5: notes</extracomment>
        <translation>Lassen Sie mehrere laut antworten. Eine tragfähige Antwort spricht von den Befunden, nennt beide Hypothesen und überlässt die Wahrscheinlichkeit der Autorschaft dem Gericht.</translation>
    </message>
    <message>
        <source>Why the ratio is bounded</source>
        <extracomment>Lesson ratio, step 6: title</extracomment>
        <translation>Warum der Quotient begrenzt ist</translation>
    </message>
    <message>
        <source>The model&apos;s own estimate is far higher than the ratio that Ductus states. But the case holds only four other writers. Nobody who has met four people can say that a way of writing is one in hundreds.</source>
        <extracomment>Lesson ratio, step 6: text</extracomment>
        <translation>Die eigene Schätzung des Modells liegt weit über dem Quotienten, den Ductus angibt. Doch der Fall enthält nur vier andere Verfasser. Wer vier Menschen kennt, kann nicht sagen, eine Schreibweise komme unter Hunderten einmal vor.</translation>
    </message>
    <message>
        <source>What would raise the bound: more notes by these five, or notes by more people?</source>
        <extracomment>Lesson ratio, step 6: question</extracomment>
        <translation>Was würde die Grenze anheben: mehr Notizen dieser fünf oder Notizen von mehr Personen?</translation>
    </message>
    <message>
        <source>More people. Further texts by the same writer are not independent evidence of how rare a style is. A ratio stays under 10 unless more writers stand behind it, and then under their number plus one.</source>
        <extracomment>Lesson ratio, step 6: notes</extracomment>
        <translation>Mehr Personen. Weitere Texte desselben Verfassers sind kein unabhängiger Beleg dafür, wie selten ein Stil ist. Ein Quotient bleibt unter 10, sofern nicht mehr Verfasser dahinterstehen, und dann unter deren Zahl plus eins.</translation>
    </message>
</context>
<context>
    <name>ductus::LessonView</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Ask the room</source>
        <translation>Frage an die Gruppe</translation>
    </message>
    <message>
        <source>Trainer&apos;s notes</source>
        <translation>Notizen für die Kursleitung</translation>
    </message>
    <message>
        <source>All lessons</source>
        <translation>Alle Lektionen</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Schritt %1 von %2</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Fertig</translation>
    </message>
</context>
<context>
    <name>ductus::LetterheadEditor</name>
    <message>
        <source>Letterhead</source>
        <translation>Briefkopf</translation>
    </message>
    <message>
        <source>Logo</source>
        <translation>Logo</translation>
    </message>
    <message>
        <source>Remove logo</source>
        <translation>Logo entfernen</translation>
    </message>
    <message>
        <source>Choose logo…</source>
        <translation>Logo wählen…</translation>
    </message>
    <message>
        <source>Your name and address, for the first page. Pseudonyms do not change it.</source>
        <translation>Ihr Name und Ihre Anschrift, für die erste Seite. Pseudonyme ändern daran nichts.</translation>
    </message>
    <message>
        <source>Choose a logo</source>
        <translation>Ein Logo wählen</translation>
    </message>
    <message>
        <source>PNG or JPEG, up to %1 MB</source>
        <translation>PNG oder JPEG, bis %1 MB</translation>
    </message>
</context>
<context>
    <name>ductus::LimeControls</name>
    <message>
        <source>Samples</source>
        <translation>Stichproben</translation>
    </message>
    <message>
        <source>Kernel width</source>
        <translation>Kernbreite</translation>
    </message>
    <message>
        <source>Another seed</source>
        <translation>Anderer Startwert</translation>
    </message>
</context>
<context>
    <name>ductus::LineActions</name>
    <message>
        <source>Tag…</source>
        <translation>Kodieren…</translation>
    </message>
    <message>
        <source>Give the selected lines a category of your own</source>
        <translation>Den ausgewählten Zeilen eine eigene Kategorie geben</translation>
    </message>
    <message>
        <source>Pin…</source>
        <translation>Anheften…</translation>
    </message>
    <message>
        <source>Put this habit&apos;s counts and lines into the report</source>
        <translation>Zählungen und Zeilen dieser Gewohnheit in den Bericht aufnehmen</translation>
    </message>
    <message>
        <source>Remove tag</source>
        <translation>Kodierung entfernen</translation>
    </message>
    <message>
        <source>Count again</source>
        <translation>Wieder mitzählen</translation>
    </message>
    <message>
        <source>Strike…</source>
        <translation>Streichen…</translation>
    </message>
</context>
<context>
    <name>ductus::ListPanel</name>
    <message>
        <source>List</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>Export all…</source>
        <translation>Alle exportieren…</translation>
    </message>
    <message>
        <source>Exporting the list</source>
        <translation>Liste wird exportiert</translation>
    </message>
    <message>
        <source>Rows exported: %L1.</source>
        <translation>Exportierte Zeilen: %L1.</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>CSV-Tabelle</translation>
    </message>
</context>
<context>
    <name>ductus::MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;New Case…</source>
        <translation>&amp;Neuer Fall…</translation>
    </message>
    <message>
        <source>&amp;Open Case…</source>
        <translation>Fall &amp;öffnen…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Create the &amp;Sample Case…</source>
        <translation>&amp;Beispielfall anlegen…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importieren…</translation>
    </message>
    <message>
        <source>Import a &amp;Transcription…</source>
        <translation>&amp;Abschrift importieren…</translation>
    </message>
    <message>
        <source>Import a Reference &amp;Population…</source>
        <translation>&amp;Referenzpopulation importieren…</translation>
    </message>
    <message>
        <source>&amp;Export PDF…</source>
        <translation>&amp;PDF exportieren…</translation>
    </message>
    <message>
        <source>&amp;Close Case</source>
        <translation>Fall &amp;schließen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>B&amp;eenden</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Find Documents</source>
        <translation>Dokumente &amp;suchen</translation>
    </message>
    <message>
        <source>Case &amp;Details…</source>
        <translation>An&amp;gaben zum Fall…</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>&amp;Gehe zu</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;About Ductus</source>
        <translation>Über &amp;Ductus</translation>
    </message>
    <message>
        <source>About Ductus</source>
        <translation>Über Ductus</translation>
    </message>
    <message>
        <source>Ductus %1, a workbench for forensic authorship analysis.

Free software under the GNU General Public License, version 3 or later, with no warranty. It never opens a network connection.</source>
        <translation>Ductus %1, eine Werkbank für forensische Autorschaftsanalyse.

Freie Software unter der GNU General Public License, Version 3 oder später, ohne Gewährleistung. Sie öffnet nie eine Netzwerkverbindung.</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>Über &amp;Qt</translation>
    </message>
    <message>
        <source>&amp;Clear This List</source>
        <translation>Diese Liste &amp;leeren</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>&amp;Rückgängig: %1</translation>
    </message>
    <message>
        <source>Opening the case</source>
        <translation>Fall wird geöffnet</translation>
    </message>
    <message>
        <source>New case</source>
        <translation>Neuer Fall</translation>
    </message>
    <message>
        <source>Creating the case</source>
        <translation>Fall wird angelegt</translation>
    </message>
    <message>
        <source>Open case</source>
        <translation>Fall öffnen</translation>
    </message>
    <message>
        <source>Create the sample case</source>
        <translation>Beispielfall anlegen</translation>
    </message>
    <message>
        <source>Sample case</source>
        <translation>Beispielfall</translation>
    </message>
    <message>
        <source>Creating the sample case</source>
        <translation>Beispielfall wird angelegt</translation>
    </message>
    <message>
        <source>Drop a case here to open it, or texts to start a new one.</source>
        <translation>Legen Sie hier einen Fall ab, um ihn zu öffnen, oder Texte, um einen neuen zu beginnen.</translation>
    </message>
    <message>
        <source>Stop the work in progress?</source>
        <translation>Die laufende Arbeit anhalten?</translation>
    </message>
    <message>
        <source>Still running: %1.

Its result will be lost. Everything that has finished is already in the case file.</source>
        <translation>Läuft noch: %1.

Das Ergebnis geht verloren. Alles Fertige steht bereits in der Falldatei.</translation>
    </message>
    <message>
        <source>Stop and close</source>
        <translation>Anhalten und schließen</translation>
    </message>
    <message>
        <source>Open Read-On&amp;ly…</source>
        <translation>S&amp;chreibgeschützt öffnen…</translation>
    </message>
    <message>
        <source>Exclude a Template&apos;s &amp;Wording…</source>
        <translation>&amp;Wortlaut einer Vorlage ausschließen…</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>A&amp;usschneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Alles auswählen</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Farbschema</translation>
    </message>
    <message>
        <source>As the &amp;Desktop</source>
        <translation>Wie der &amp;Desktop</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>Dar&amp;k</source>
        <translation>D&amp;unkel</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>&amp;Presentation Mode</source>
        <translation>&amp;Präsentationsmodus</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Vollbild</translation>
    </message>
    <message>
        <source>&amp;Reset the Layout</source>
        <translation>&amp;Layout zurücksetzen</translation>
    </message>
    <message>
        <source>&amp;Between Rail and Page</source>
        <translation>&amp;Zwischen Leiste und Seite</translation>
    </message>
    <message>
        <source>&amp;Help for This Page</source>
        <translation>Hilfe zu dieser &amp;Seite</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Tasten</translation>
    </message>
    <message>
        <source>The window will change as soon as the work in progress has finished.</source>
        <translation>Das Fenster ändert sich, sobald die laufende Arbeit beendet ist.</translation>
    </message>
    <message>
        <source>%1 (read-only)</source>
        <translation>%1 (schreibgeschützt)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>Wieder&amp;holen</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>Wieder&amp;holen: %1</translation>
    </message>
</context>
<context>
    <name>ductus::ModelList</name>
    <message>
        <source>Stale: the known or reference texts have changed since it was trained. It draws no new conclusion until it is retrained.</source>
        <translation>Veraltet: Die bekannten Texte oder Referenztexte haben sich seit dem Training geändert. Es zieht keine neuen Schlüsse, bis es neu trainiert ist.</translation>
    </message>
    <message>
        <source>Primary: the case&apos;s conclusions come from this model.</source>
        <translation>Hauptmodell: Die Schlussfolgerungen des Falls stammen von diesem Modell.</translation>
    </message>
    <message>
        <source>For comparison. It changes no conclusion unless you make it primary.</source>
        <translation>Zum Vergleich. Es ändert keine Schlussfolgerung, solange Sie es nicht zum Hauptmodell machen.</translation>
    </message>
    <message>
        <source>No ranking of candidates could be tested on held-out texts.</source>
        <translation>Keine Rangfolge der Kandidaten ließ sich an zurückgehaltenen Texten prüfen.</translation>
    </message>
    <message>
        <source>The true author came first for %1 of %L2 held-out known texts (95% interval: %3 to %4).</source>
        <translation>Der wahre Autor kam bei %1 von %L2 zurückgehaltenen bekannten Texten zuerst (95-%-Intervall: %3 bis %4).</translation>
    </message>
    <message>
        <source>seed = %1</source>
        <translation>Startwert = %1</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelle</translation>
    </message>
    <message>
        <source>Make primary…</source>
        <translation>Zum Hauptmodell machen…</translation>
    </message>
    <message>
        <source>Retrain</source>
        <translation>Neu trainieren</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>Validierung</translation>
    </message>
    <message>
        <source>Not covered</source>
        <translation>Nicht erfasst</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Trained with</source>
        <translation>Trainiert mit</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Herkunft</translation>
    </message>
    <message>
        <source>Test on this case</source>
        <translation>An diesem Fall testen</translation>
    </message>
    <message>
        <source>From the case that trained it: %1</source>
        <translation>Aus dem Fall, der es trainiert hat: %1</translation>
    </message>
    <message>
        <source>Set aside: reports disclose it, but do not rest on it. Reason: %1</source>
        <translation>Beiseitegelegt: Berichte legen es offen, stützen sich aber nicht darauf. Grund: %1</translation>
    </message>
    <message>
        <source>Set aside…</source>
        <translation>Beiseitelegen…</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Zurückholen</translation>
    </message>
</context>
<context>
    <name>ductus::ModelPage</name>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Noch keines</translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation>&amp;Modell</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>In Arbeit…</translation>
    </message>
    <message>
        <source>Reading the models</source>
        <translation>Modelle werden gelesen</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Train a model on the candidates&apos; known writing. It is validated as it is trained.</source>
        <translation>Trainieren Sie ein Modell an den bekannten Texten der Kandidaten. Es wird beim Training validiert.</translation>
    </message>
    <message>
        <source>No model is in use</source>
        <translation>Kein Modell ist in Gebrauch</translation>
    </message>
</context>
<context>
    <name>ductus::ModelsPage</name>
    <message>
        <source>Train</source>
        <translation>Trainieren</translation>
    </message>
    <message>
        <source>Train a model</source>
        <translation>Ein Modell trainieren</translation>
    </message>
    <message>
        <source>No model yet</source>
        <translation>Noch kein Modell</translation>
    </message>
    <message>
        <source>Press Train: the default method and settings suit most cases. A model learns from the known and reference texts alone, and is validated on them as it is trained. The first one becomes the case&apos;s primary model.</source>
        <translation>Drücken Sie „Trainieren“: Die voreingestellte Methode und ihre Einstellungen passen zu den meisten Fällen. Ein Modell lernt allein aus den bekannten Texten und Referenztexten und wird beim Training an ihnen validiert. Das erste wird zum Hauptmodell des Falls.</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelle</translation>
    </message>
    <message>
        <source>Listing the models</source>
        <translation>Modelle werden aufgelistet</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Training was cancelled. No model was stored.</source>
        <translation>Das Training wurde abgebrochen. Kein Modell wurde gespeichert.</translation>
    </message>
    <message>
        <source>Training…</source>
        <translation>Training…</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is trained and validated.</source>
        <translation>„%1“ ist trainiert und validiert.</translation>
    </message>
    <message>
        <source>But screening found serious concerns (%L1), which could make a conclusion wrong. See Screening on the Exhibits page. The first:
%2</source>
        <translation>Die Vorprüfung fand aber ernste Bedenken (%L1), die eine Schlussfolgerung falsch machen könnten. Siehe „Vorprüfung“ auf der Seite „Beweisstücke“. Das erste:
%2</translation>
    </message>
    <message>
        <source>Change the primary model</source>
        <translation>Das Hauptmodell wechseln</translation>
    </message>
    <message>
        <source>The case&apos;s conclusions will come from &quot;%1&quot;. The audit log and the report record the change. Choose a model for its validation, never for its answer.</source>
        <translation>Die Schlussfolgerungen des Falls stammen dann von „%1“. Prüfprotokoll und Bericht halten den Wechsel fest. Wählen Sie ein Modell nach seiner Validierung, nie nach seiner Antwort.</translation>
    </message>
    <message>
        <source>Make primary</source>
        <translation>Zum Hauptmodell machen</translation>
    </message>
    <message>
        <source>Changing the primary model</source>
        <translation>Hauptmodell wird gewechselt</translation>
    </message>
    <message>
        <source>Exporting the model</source>
        <translation>Modell wird exportiert</translation>
    </message>
    <message>
        <source>Wrote &quot;%1&quot; to %2. Its SHA-256 is %3.</source>
        <translation>„%1“ wurde nach %2 geschrieben. Sein SHA-256 ist %3.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is loaded.</source>
        <translation>„%1“ ist geladen.</translation>
    </message>
    <message>
        <source>Loading the model</source>
        <translation>Modell wird geladen</translation>
    </message>
    <message>
        <source>Testing the model</source>
        <translation>Modell wird getestet</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was tested on this case&apos;s known texts. %2</source>
        <translation>„%1“ wurde an den bekannten Texten dieses Falls getestet. %2</translation>
    </message>
    <message>
        <source>Left out, as it learnt from them or their groups: %L1.</source>
        <translation>Ausgelassen, da es aus ihnen oder ihren Gruppen gelernt hat: %L1.</translation>
    </message>
    <message>
        <source>Discard the checkpoints</source>
        <translation>Die Zwischenstände verwerfen</translation>
    </message>
    <message>
        <source>Every unfinished training will have to start from the beginning.</source>
        <translation>Jedes unvollendete Training muss von vorn beginnen.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Discarding the checkpoints</source>
        <translation>Zwischenstände werden verworfen</translation>
    </message>
    <message>
        <source>Search settings…</source>
        <translation>Einstellungen suchen…</translation>
    </message>
    <message>
        <source>Repeat…</source>
        <translation>Wiederholen…</translation>
    </message>
    <message>
        <source>Export model…</source>
        <translation>Modell exportieren…</translation>
    </message>
    <message>
        <source>Models and experiments</source>
        <translation>Modelle und Experimente</translation>
    </message>
    <message>
        <source>Load model…</source>
        <translation>Modell laden…</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>Kurven</translation>
    </message>
    <message>
        <source>Own features</source>
        <translation>Eigene Merkmale</translation>
    </message>
    <message>
        <source>Experiments</source>
        <translation>Experimente</translation>
    </message>
    <message>
        <source>How &quot;%1&quot; was trained</source>
        <translation>Wie „%1“ trainiert wurde</translation>
    </message>
    <message>
        <source>Reading the model</source>
        <translation>Modell wird gelesen</translation>
    </message>
    <message>
        <source>Running the experiment</source>
        <translation>Experiment läuft</translation>
    </message>
    <message>
        <source>The experiment was cancelled. Its finished runs are kept.</source>
        <translation>Das Experiment wurde abgebrochen. Seine fertigen Läufe bleiben erhalten.</translation>
    </message>
    <message>
        <source>Training: epoch %1 of the present network</source>
        <translation>Training: Epoche %1 des aktuellen Netzes</translation>
    </message>
    <message>
        <source>Earlier findings</source>
        <translation>Frühere Befunde</translation>
    </message>
    <message>
        <source>Set the model aside</source>
        <translation>Das Modell beiseitelegen</translation>
    </message>
    <message>
        <source>No report will rest on &quot;%1&quot;. Its findings stay in the case, and every report lists them and gives your reason on its first page. You can bring the model back.</source>
        <translation>Kein Bericht wird sich auf „%1“ stützen. Seine Befunde bleiben im Fall; jeder Bericht führt sie auf und nennt Ihren Grund auf der ersten Seite. Sie können das Modell zurückholen.</translation>
    </message>
    <message>
        <source>Set aside</source>
        <translation>Beiseitelegen</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Setting the model aside</source>
        <translation>Modell wird beiseitegelegt</translation>
    </message>
    <message>
        <source>Bringing the model back</source>
        <translation>Modell wird zurückgeholt</translation>
    </message>
</context>
<context>
    <name>ductus::OptionsForm</name>
    <message>
        <source>As the files state</source>
        <translation>Wie in den Dateien angegeben</translation>
    </message>
    <message>
        <source>Detect</source>
        <translation>Erkennen</translation>
    </message>
    <message>
        <source>As the files or folders state</source>
        <translation>Wie in den Dateien oder Ordnern angegeben</translation>
    </message>
    <message>
        <source>Optional, such as letter or chat</source>
        <translation>Optional, etwa Brief oder Chat</translation>
    </message>
    <message>
        <source>Day first: 31/12/2025</source>
        <translation>Tag zuerst: 31/12/2025</translation>
    </message>
    <message>
        <source>Month first: 12/31/2025</source>
        <translation>Monat zuerst: 12/31/2025</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Genre</source>
        <translation>Textsorte</translation>
    </message>
    <message>
        <source>Charset</source>
        <translation>Zeichensatz</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>Datumsangaben</translation>
    </message>
    <message>
        <source>Role, author and genre apply only where a file states none. For a questioned text, Author is who is claimed to have written it.</source>
        <translation>Rolle, Autor und Textsorte gelten nur, wo eine Datei keine angibt. Bei einem fraglichen Text ist „Autor“, wer ihn angeblich geschrieben hat.</translation>
    </message>
    <message>
        <source>In tables, columns are found by their names. Where a table uses other names, choose or type the column for each field.</source>
        <translation>In Tabellen werden Spalten an ihren Namen erkannt. Verwendet eine Tabelle andere Namen, wählen oder tippen Sie die Spalte für jedes Feld.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Document&apos;s name</source>
        <translation>Name des Dokuments</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Claimed author</source>
        <translation>Behaupteter Autor</translation>
    </message>
    <message>
        <source>The column named &quot;%1&quot;</source>
        <translation>Die Spalte „%1“</translation>
    </message>
    <message>
        <source>One person wrote each text, even if it looks like a chat</source>
        <translation>Jeden Text hat eine Person geschrieben, auch wenn er wie ein Chat aussieht</translation>
    </message>
</context>
<context>
    <name>ductus::OwnFeaturesView</name>
    <message>
        <source>Candidates</source>
        <translation>Kandidaten</translation>
    </message>
    <message>
        <source>The candidate&apos;s features</source>
        <translation>Die Merkmale des Kandidaten</translation>
    </message>
    <message>
        <source>The model chose these to tell each candidate from the other known writers. A feature may be listed because the candidate avoids it.</source>
        <translation>Das Modell wählte diese, um jeden Kandidaten von den anderen bekannten Verfassern zu unterscheiden. Ein Merkmal kann aufgeführt sein, weil der Kandidat es meidet.</translation>
    </message>
    <message>
        <source>Each candidate&apos;s own features in &quot;%1&quot;</source>
        <translation>Die eigenen Merkmale jedes Kandidaten in „%1“</translation>
    </message>
    <message>
        <source>Candidate</source>
        <translation>Kandidat</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Merkmale</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>Merkmal</translation>
    </message>
</context>
<context>
    <name>ductus::PagePreview</name>
    <message>
        <source>The report&apos;s pages</source>
        <translation>Die Seiten des Berichts</translation>
    </message>
    <message>
        <source>Drawing a page</source>
        <translation>Seite wird gezeichnet</translation>
    </message>
</context>
<context>
    <name>ductus::PassageReader</name>
    <message>
        <source>Opened document</source>
        <translation>Geöffnetes Dokument</translation>
    </message>
    <message>
        <source>Text of the opened document</source>
        <translation>Text des geöffneten Dokuments</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Reading the document</source>
        <translation>Dokument wird gelesen</translation>
    </message>
    <message>
        <source>%L1 of the sample&apos;s %L2 documents</source>
        <translation>%L1 der %L2 Dokumente der Stichprobe</translation>
    </message>
</context>
<context>
    <name>ductus::PeopleTab</name>
    <message>
        <source>Authors</source>
        <translation>Autoren</translation>
    </message>
    <message>
        <source>Senders</source>
        <translation>Absender</translation>
    </message>
    <message>
        <source>Show documents</source>
        <translation>Dokumente zeigen</translation>
    </message>
    <message>
        <source>Give a role…</source>
        <translation>Eine Rolle geben…</translation>
    </message>
    <message>
        <source>Show messages</source>
        <translation>Nachrichten zeigen</translation>
    </message>
    <message>
        <source>If one person appears under several names, select them all.</source>
        <translation>Erscheint eine Person unter mehreren Namen, wählen Sie alle.</translation>
    </message>
    <message>
        <source>Merge…</source>
        <translation>Zusammenführen…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Make candidates</source>
        <translation>Zu Kandidaten machen</translation>
    </message>
    <message>
        <source>A sender is only a claim. Make someone a candidate only if nobody disputes that they wrote these messages. Messages that have a role keep it, so mark the disputed ones first.</source>
        <translation>Ein Absender ist nur eine Behauptung. Machen Sie jemanden nur dann zum Kandidaten, wenn niemand bestreitet, dass er diese Nachrichten schrieb. Nachrichten mit einer Rolle behalten sie; kennzeichnen Sie also zuerst die strittigen.</translation>
    </message>
</context>
<context>
    <name>ductus::PreviewTabs</name>
    <message>
        <source>Authors and roles</source>
        <translation>Autoren und Rollen</translation>
    </message>
    <message>
        <source>The first documents</source>
        <translation>Die ersten Dokumente</translation>
    </message>
    <message>
        <source>Start of the text</source>
        <translation>Anfang des Textes</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>What would be skipped</source>
        <translation>Was übersprungen würde</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Nothing would be skipped.</source>
        <translation>Nichts würde übersprungen.</translation>
    </message>
    <message>
        <source>Texts</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>Files and charsets</source>
        <translation>Dateien und Zeichensätze</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Übersprungen</translation>
    </message>
    <message>
        <source>not named</source>
        <translation>nicht genannt</translation>
    </message>
    <message>
        <source>sender</source>
        <translation>Absender</translation>
    </message>
    <message>
        <source>author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Named as</source>
        <translation>Genannt als</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>Dokumente</translation>
    </message>
    <message>
        <source>Document</source>
        <translation>Dokument</translation>
    </message>
    <message>
        <source>Author or sender</source>
        <translation>Autor oder Absender</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Skipped (%L1)</source>
        <translation>Übersprungen (%L1)</translation>
    </message>
</context>
<context>
    <name>ductus::ProfileTab</name>
    <message>
        <source>%1 (reference)</source>
        <translation>%1 (Referenz)</translation>
    </message>
    <message>
        <source>There is no known writing yet</source>
        <translation>Es gibt noch keine bekannten Texte</translation>
    </message>
    <message>
        <source>Give some documents an author and the role Known.</source>
        <translation>Geben Sie einigen Dokumenten einen Autor und die Rolle „Bekannt“.</translation>
    </message>
    <message>
        <source>Go to Exhibits</source>
        <translation>Zu den Beweisstücken</translation>
    </message>
    <message>
        <source>Profiling the authors</source>
        <translation>Autorenprofile werden erstellt</translation>
    </message>
    <message>
        <source>Others: %1 to %2</source>
        <translation>Andere: %1 bis %2</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Style profile</source>
        <translation>Stilprofil</translation>
    </message>
    <message>
        <source>Export measures…</source>
        <translation>Maße exportieren…</translation>
    </message>
</context>
<context>
    <name>ductus::PseudonymReview</name>
    <message>
        <source>Key to the pseudonyms</source>
        <translation>Schlüssel zu den Pseudonymen</translation>
    </message>
    <message>
        <source>Capitalised words that remain</source>
        <translation>Verbleibende großgeschriebene Wörter</translation>
    </message>
    <message>
        <source>Hide the selected words</source>
        <translation>Ausgewählte Wörter verbergen</translation>
    </message>
</context>
<context>
    <name>ductus::QuestionCard</name>
    <message>
        <source>Which question does this case ask?</source>
        <translation>Welche Frage stellt dieser Fall?</translation>
    </message>
    <message>
        <source>Your choice sets the steps that Ductus suggests, and changes no result.</source>
        <translation>Ihre Wahl bestimmt die Schritte, die Ductus vorschlägt, und ändert kein Ergebnis.</translation>
    </message>
    <message>
        <source>The material suggests this question. You can choose another.</source>
        <translation>Das Material legt diese Frage nahe. Sie können eine andere wählen.</translation>
    </message>
    <message>
        <source>Saving the question</source>
        <translation>Frage wird gespeichert</translation>
    </message>
</context>
<context>
    <name>ductus::ReferenceOffer</name>
    <message>
        <source>Use as reference texts</source>
        <translation>Als Referenztexte verwenden</translation>
    </message>
    <message>
        <source>Models must then be trained again. Undo, on the Exhibits page, takes it back.</source>
        <translation>Die Modelle müssen danach neu trainiert werden. „Rückgängig“ auf der Seite „Beweisstücke“ nimmt es zurück.</translation>
    </message>
    <message>
        <source>Looking for reference texts</source>
        <translation>Referenztexte werden gesucht</translation>
    </message>
    <message>
        <source>Changing documents</source>
        <translation>Dokumente werden geändert</translation>
    </message>
    <message>
        <source>Documents that are now reference texts: %L1. Train a model to use them.</source>
        <translation>Dokumente, die nun Referenztexte sind: %L1. Trainieren Sie ein Modell, um sie zu nutzen.</translation>
    </message>
</context>
<context>
    <name>ductus::ReportPage</name>
    <message>
        <source>Export PDF…</source>
        <translation>PDF exportieren…</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>See the pages before you export</source>
        <translation>Sehen Sie die Seiten vor dem Export</translation>
    </message>
    <message>
        <source>Findings that the report needs are made and logged first. The preview then follows your changes.</source>
        <translation>Befunde, die der Bericht braucht, werden zuerst erstellt und protokolliert. Danach folgt die Vorschau Ihren Änderungen.</translation>
    </message>
    <message>
        <source>PDF report</source>
        <translation>PDF-Bericht</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Seite %1 von %2</translation>
    </message>
    <message>
        <source>The case has changed</source>
        <translation>Der Fall hat sich geändert</translation>
    </message>
    <message>
        <source>The last preview no longer shows it.</source>
        <translation>Die letzte Vorschau gibt ihn nicht mehr wieder.</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Webseite</translation>
    </message>
    <message>
        <source>Findings as CSV</source>
        <translation>Befunde als CSV</translation>
    </message>
    <message>
        <source>All tables as CSV, in a ZIP file</source>
        <translation>Alle Tabellen als CSV in einer ZIP-Datei</translation>
    </message>
    <message>
        <source>All tables as JSON</source>
        <translation>Alle Tabellen als JSON</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>Reading the case</source>
        <translation>Fall wird gelesen</translation>
    </message>
    <message>
        <source>Saving the report&apos;s form</source>
        <translation>Berichtsformular wird gespeichert</translation>
    </message>
    <message>
        <source>What you typed is not saved yet. Ductus keeps trying; if you must close the case, copy it somewhere else first. %1</source>
        <translation>Ihre Eingabe ist noch nicht gespeichert. Ductus versucht es weiter; wenn Sie den Fall schließen müssen, kopieren Sie sie vorher anderswohin. %1</translation>
    </message>
    <message>
        <source>Tick at least one document</source>
        <translation>Kreuzen Sie mindestens ein Dokument an</translation>
    </message>
    <message>
        <source>Read-only: choices apply to an export, but are not kept</source>
        <translation>Schreibgeschützt: Die Auswahl gilt für einen Export, wird aber nicht behalten</translation>
    </message>
    <message>
        <source>Saved in the case</source>
        <translation>Im Fall gespeichert</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Wird gespeichert…</translation>
    </message>
    <message>
        <source>No document is ticked</source>
        <translation>Kein Dokument ist angekreuzt</translation>
    </message>
    <message>
        <source>Choose the documents on the Findings tab.</source>
        <translation>Wählen Sie die Dokumente im Reiter „Befunde“.</translation>
    </message>
    <message>
        <source>Setting the pages…</source>
        <translation>Seiten werden gesetzt…</translation>
    </message>
    <message>
        <source>Making the preview</source>
        <translation>Vorschau wird erstellt</translation>
    </message>
    <message>
        <source>There is no preview</source>
        <translation>Es gibt keine Vorschau</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Writing the report</source>
        <translation>Bericht wird geschrieben</translation>
    </message>
    <message>
        <source>The report has been saved as %1</source>
        <translation>Der Bericht wurde als %1 gespeichert</translation>
    </message>
    <message>
        <source>Listing the pseudonyms</source>
        <translation>Pseudonyme werden aufgelistet</translation>
    </message>
    <message>
        <source>Key to the pseudonyms</source>
        <translation>Schlüssel zu den Pseudonymen</translation>
    </message>
    <message>
        <source>No export holds this key. Keep it apart from the report.</source>
        <translation>Kein Export enthält diesen Schlüssel. Bewahren Sie ihn getrennt vom Bericht auf.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Export as</source>
        <translation>Exportieren als</translation>
    </message>
    <message>
        <source>Word document, for editing</source>
        <translation>Word-Dokument, zum Bearbeiten</translation>
    </message>
    <message>
        <source>Saving the logo</source>
        <translation>Logo wird gespeichert</translation>
    </message>
    <message>
        <source>The report has been saved as %1. Hand it over with %2, which lies beside it.</source>
        <translation>Der Bericht wurde als %1 gespeichert. Übergeben Sie ihn mit der Datei %2, die daneben liegt.</translation>
    </message>
</context>
<context>
    <name>ductus::RollingTab</name>
    <message>
        <source>%L1 words</source>
        <translation>%L1 Wörter</translation>
    </message>
    <message>
        <source>%1 (%2 words)</source>
        <translation>%1 (%2 Wörter)</translation>
    </message>
    <message>
        <source>There is no long text in question</source>
        <translation>Es gibt keinen langen fraglichen Text</translation>
    </message>
    <message>
        <source>Rolling attribution follows a questioned text of %1 words or more, window by window.</source>
        <translation>Die gleitende Zuschreibung folgt einem fraglichen Text ab %1 Wörtern Fenster für Fenster.</translation>
    </message>
    <message>
        <source>Go to Exhibits</source>
        <translation>Zu den Beweisstücken</translation>
    </message>
    <message>
        <source>No model has been trained yet</source>
        <translation>Es wurde noch kein Modell trainiert</translation>
    </message>
    <message>
        <source>Rolling attribution asks a trained model about each passage of a long text.</source>
        <translation>Die gleitende Zuschreibung befragt ein trainiertes Modell zu jeder Passage eines langen Textes.</translation>
    </message>
    <message>
        <source>Go to Models</source>
        <translation>Zu den Modellen</translation>
    </message>
    <message>
        <source>Attributing along the text</source>
        <translation>Zuschreibung entlang des Textes läuft</translation>
    </message>
    <message>
        <source>Text, longest first</source>
        <translation>Text, der längste zuerst</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Fenster</translation>
    </message>
    <message>
        <source>To suit the text</source>
        <translation>Passend zum Text</translation>
    </message>
    <message>
        <source>Rolling attribution</source>
        <translation>Gleitende Zuschreibung</translation>
    </message>
</context>
<context>
    <name>ductus::SampleTab</name>
    <message>
        <source>Join each writer&apos;s consecutive documents into longer samples</source>
        <translation>Aufeinanderfolgende Dokumente jedes Verfassers zu längeren Proben verbinden</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>Dokumente</translation>
    </message>
    <message>
        <source>Pool by writer</source>
        <translation>Nach Verfasser bündeln</translation>
    </message>
    <message>
        <source>If needed</source>
        <translation>Bei Bedarf</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Immer</translation>
    </message>
    <message>
        <source>Commonest words</source>
        <translation>Häufigste Wörter</translation>
    </message>
    <message>
        <source>Function words only</source>
        <translation>Nur Funktionswörter</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distanz</translation>
    </message>
    <message>
        <source>Burrows&apos;s Delta</source>
        <translation>Burrows’ Delta</translation>
    </message>
    <message>
        <source>Cosine Delta</source>
        <translation>Kosinus-Delta</translation>
    </message>
    <message>
        <source>Map of styles</source>
        <translation>Karte der Stile</translation>
    </message>
    <message>
        <source>Mapping the styles</source>
        <translation>Stile werden kartiert</translation>
    </message>
    <message>
        <source>Projection</source>
        <translation>Projektion</translation>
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
        <translation>Dendrogramm der Stile</translation>
    </message>
    <message>
        <source>Clustering the styles</source>
        <translation>Stile werden geclustert</translation>
    </message>
</context>
<context>
    <name>ductus::ScreeningTab</name>
    <message>
        <source>Group them</source>
        <translation>Gruppieren</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Zurückziehen</translation>
    </message>
    <message>
        <source>Exclude the passages</source>
        <translation>Die Passagen ausschließen</translation>
    </message>
    <message>
        <source>Concerns</source>
        <translation>Bedenken</translation>
    </message>
    <message>
        <source>Show documents</source>
        <translation>Dokumente zeigen</translation>
    </message>
    <message>
        <source>What was found</source>
        <translation>Was gefunden wurde</translation>
    </message>
    <message>
        <source>What it risks</source>
        <translation>Was dadurch droht</translation>
    </message>
    <message>
        <source>Remedy</source>
        <translation>Abhilfe</translation>
    </message>
    <message>
        <source>Screening the documents…</source>
        <translation>Dokumente werden vorgeprüft…</translation>
    </message>
    <message>
        <source>Screening</source>
        <translation>Vorprüfung</translation>
    </message>
    <message>
        <source>Not screened yet</source>
        <translation>Noch nicht vorgeprüft</translation>
    </message>
    <message>
        <source>Screening looks for copies, names in the text, differences of language or genre, and too little or unequal known writing. It also runs before every training.</source>
        <translation>Die Vorprüfung sucht nach Kopien, Namen im Text, Unterschieden in Sprache oder Textsorte und zu wenig oder ungleich viel bekanntem Text. Sie läuft auch vor jedem Training.</translation>
    </message>
    <message>
        <source>Screen now</source>
        <translation>Jetzt vorprüfen</translation>
    </message>
    <message>
        <source>Screening found no concern</source>
        <translation>Die Vorprüfung ergab keine Bedenken</translation>
    </message>
    <message>
        <source>It cannot see everything: read the texts for quotations, dictation and other hands.</source>
        <translation>Sie sieht nicht alles: Lesen Sie die Texte auf Zitate, Diktat und fremde Mitwirkung hin.</translation>
    </message>
    <message>
        <source>Use as reference texts</source>
        <translation>Als Referenztexte verwenden</translation>
    </message>
    <message>
        <source>Groups or withdraws copies, withdraws the texts of automated senders, and excludes names and sign-offs. One undo takes it all back.</source>
        <translation>Gruppiert Kopien oder zieht sie zurück, zieht die Texte automatischer Absender zurück und schließt Namen und Grußformeln aus. Einmal Rückgängig nimmt alles zurück.</translation>
    </message>
    <message>
        <source>Apply all safe remedies (%L1)</source>
        <translation>Alle sicheren Abhilfen anwenden (%L1)</translation>
    </message>
</context>
<context>
    <name>ductus::SearchViews</name>
    <message>
        <source>Views of the search</source>
        <translation>Ansichten der Suche</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Collocates</source>
        <translation>Kollokatoren</translation>
    </message>
    <message>
        <source>Dispersion</source>
        <translation>Dispersion</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Words before the hit</source>
        <translation>Wörter vor dem Treffer</translation>
    </message>
    <message>
        <source>Words after the hit</source>
        <translation>Wörter nach dem Treffer</translation>
    </message>
    <message>
        <source>Least count</source>
        <translation>Mindestzahl</translation>
    </message>
    <message>
        <source>Rank by</source>
        <translation>Ordnen nach</translation>
    </message>
    <message>
        <source>Log-likelihood</source>
        <translation>Log-Likelihood</translation>
    </message>
    <message>
        <source>MI</source>
        <translation>MI</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Häufigkeit</translation>
    </message>
    <message>
        <source>A row for each</source>
        <translation>Eine Zeile je</translation>
    </message>
    <message>
        <source>Writer</source>
        <translation>Verfasser</translation>
    </message>
    <message>
        <source>Document</source>
        <translation>Dokument</translation>
    </message>
</context>
<context>
    <name>ductus::SectionsEditor</name>
    <message>
        <source>Appendix: %1</source>
        <translation>Anhang: %1</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>Abschnitte</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Entfernen…</translation>
    </message>
    <message>
        <source>Title of your section</source>
        <translation>Titel Ihres Abschnitts</translation>
    </message>
    <message>
        <source>Text of your section</source>
        <translation>Text Ihres Abschnitts</translation>
    </message>
    <message>
        <source>Add your own</source>
        <translation>Eigenen anfügen</translation>
    </message>
    <message>
        <source>Grey sections cannot be left out or moved. The report names those that you untick, and omits any that has nothing to say.</source>
        <translation>Graue Abschnitte lassen sich weder weglassen noch verschieben. Der Bericht nennt die abgewählten und übergeht jeden, der nichts zu sagen hat.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>The report marks this as your own words. An empty line starts a new paragraph.</source>
        <translation>Der Bericht kennzeichnet dies als Ihre eigenen Worte. Eine Leerzeile beginnt einen neuen Absatz.</translation>
    </message>
    <message>
        <source>Remove the section?</source>
        <translation>Den Abschnitt entfernen?</translation>
    </message>
    <message>
        <source>What you wrote under “%1” will be lost.</source>
        <translation>Was Sie unter „%1“ geschrieben haben, geht verloren.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
</context>
<context>
    <name>ductus::SeriesDialog</name>
    <message>
        <source>Documents to compare</source>
        <translation>Zu vergleichende Dokumente</translation>
    </message>
    <message>
        <source>Pairs of documents</source>
        <translation>Dokumentpaare</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Did one person write these documents?</source>
        <translation>Schrieb ein und dieselbe Person diese Dokumente?</translation>
    </message>
    <message>
        <source>Each pair is weighed on its own, whoever the author may be. The ratios are not independent, so never multiply them. To analyse several documents as one, join them on the Exhibits page, which records your assumption.</source>
        <translation>Jedes Paar wird für sich gewogen, wer auch immer der Autor ist. Die Quotienten sind nicht unabhängig; multiplizieren Sie sie daher nie. Um mehrere Dokumente als eines zu analysieren, verbinden Sie sie auf der Seite „Beweisstücke“, die Ihre Annahme festhält.</translation>
    </message>
    <message>
        <source>Tick at least two documents.</source>
        <translation>Kreuzen Sie mindestens zwei Dokumente an.</translation>
    </message>
    <message>
        <source>Comparing documents</source>
        <translation>Dokumente werden verglichen</translation>
    </message>
    <message>
        <source>Document</source>
        <translation>Dokument</translation>
    </message>
    <message>
        <source>Compared with</source>
        <translation>Verglichen mit</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Tested on %1 same-author and %2 different-author pairs of known texts.</source>
        <translation>Geprüft an Paaren bekannter Texte: %1 vom selben Autor und %2 von verschiedenen Autoren.</translation>
    </message>
    <message>
        <source>Compare questioned documents</source>
        <translation>Fragliche Dokumente vergleichen</translation>
    </message>
</context>
<context>
    <name>ductus::SetPicker</name>
    <message>
        <source>Author: %1</source>
        <translation>Autor: %1</translation>
    </message>
    <message>
        <source>Group: %1</source>
        <translation>Gruppe: %1</translation>
    </message>
    <message>
        <source>Document: %1</source>
        <translation>Dokument: %1</translation>
    </message>
    <message>
        <source>Only the genre: %1</source>
        <translation>Nur die Textsorte: %1</translation>
    </message>
    <message>
        <source>%1  (%2 words)</source>
        <translation>%1  (%2 Wörter)</translation>
    </message>
    <message>
        <source>Choose any documents: %1</source>
        <translation>Beliebige Dokumente wählen: %1</translation>
    </message>
    <message>
        <source>Choose any documents</source>
        <translation>Beliebige Dokumente wählen</translation>
    </message>
    <message>
        <source>Choose documents</source>
        <translation>Dokumente wählen</translation>
    </message>
    <message>
        <source>The set holds all that you tick, or every document if you tick nothing. A genre narrows it to that genre.</source>
        <translation>Die Menge enthält alles, was Sie ankreuzen, oder jedes Dokument, wenn Sie nichts ankreuzen. Eine Textsorte schränkt sie auf diese ein.</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Wählen</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>Mengen</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>Gewählt</translation>
    </message>
</context>
<context>
    <name>ductus::SortingButton</name>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>Treffer</translation>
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
        <translation>Reihenfolge der Zeilen</translation>
    </message>
    <message>
        <source>L1 is the word before the hit, and R1 the word after it</source>
        <translation>L1 ist das Wort vor dem Treffer, R1 das Wort danach</translation>
    </message>
    <message>
        <source>By source</source>
        <translation>Nach Quelle</translation>
    </message>
    <message>
        <source>By the words before</source>
        <translation>Nach den Wörtern davor</translation>
    </message>
    <message>
        <source>By the hit</source>
        <translation>Nach dem Treffer</translation>
    </message>
    <message>
        <source>By the words after</source>
        <translation>Nach den Wörtern danach</translation>
    </message>
    <message>
        <source>First by</source>
        <translation>Zuerst nach</translation>
    </message>
    <message>
        <source>Then by</source>
        <translation>Dann nach</translation>
    </message>
    <message>
        <source>Last by</source>
        <translation>Zuletzt nach</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Sort: %1</source>
        <translation>Sortierung: %1</translation>
    </message>
</context>
<context>
    <name>ductus::StepBar</name>
    <message>
        <source>Next step</source>
        <translation>Nächster Schritt</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Reading the case</source>
        <translation>Fall wird gelesen</translation>
    </message>
    <message>
        <source>The case cannot be read as it is. Check integrity, on the Case page, lists all that has changed in it.</source>
        <translation>Der Fall lässt sich so nicht lesen. „Integrität prüfen“ auf der Seite „Fall“ führt alles auf, was sich darin geändert hat.</translation>
    </message>
</context>
<context>
    <name>ductus::StepStage</name>
    <message>
        <source>The text of this step</source>
        <translation>Der Text dieses Schritts</translation>
    </message>
    <message>
        <source>Views of the result</source>
        <translation>Ansichten des Ergebnisses</translation>
    </message>
    <message>
        <source>The plot of this step</source>
        <translation>Das Diagramm dieses Schritts</translation>
    </message>
    <message>
        <source>The table of this step</source>
        <translation>Die Tabelle dieses Schritts</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Neu beginnen</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>In Arbeit…</translation>
    </message>
    <message>
        <source>Working out the step</source>
        <translation>Schritt wird berechnet</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>The live figures differ from what this step says. %1</source>
        <translation>Die aktuellen Zahlen weichen von dem ab, was dieser Schritt sagt. %1</translation>
    </message>
</context>
<context>
    <name>ductus::TextActions</name>
    <message>
        <source>Struck</source>
        <translation>Gestrichen</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Tag…</source>
        <translation>Kodieren…</translation>
    </message>
    <message>
        <source>Strike…</source>
        <translation>Streichen…</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Zurücknehmen</translation>
    </message>
    <message>
        <source>Pin…</source>
        <translation>Anheften…</translation>
    </message>
    <message>
        <source>Give the selected text a category of your own</source>
        <translation>Dem ausgewählten Text eine eigene Kategorie geben</translation>
    </message>
    <message>
        <source>Leave this one use of the selected words out of the counts</source>
        <translation>Dieses eine Vorkommen der ausgewählten Wörter nicht mitzählen</translation>
    </message>
    <message>
        <source>Remove the tags and strikes from the selected text</source>
        <translation>Kodierungen und Streichungen vom ausgewählten Text entfernen</translation>
    </message>
    <message>
        <source>Put the counts of the selected words, or of the tag at the caret, into the report</source>
        <translation>Die Zählungen der ausgewählten Wörter oder der Kodierung an der Schreibmarke in den Bericht aufnehmen</translation>
    </message>
    <message>
        <source>Reading the document</source>
        <translation>Dokument wird gelesen</translation>
    </message>
</context>
<context>
    <name>ductus::TimelinePage</name>
    <message>
        <source>Owner</source>
        <translation>Inhaber</translation>
    </message>
    <message>
        <source>Other person</source>
        <translation>Andere Person</translation>
    </message>
    <message>
        <source>Conclusion</source>
        <translation>Schlussfolgerung</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Nachricht</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitverlauf</translation>
    </message>
    <message>
        <source>Tests and limits</source>
        <translation>Tests und Grenzen</translation>
    </message>
    <message>
        <source>Reading the case</source>
        <translation>Fall wird gelesen</translation>
    </message>
    <message>
        <source>Did an account change hands?</source>
        <translation>Ging ein Konto in andere Hände über?</translation>
    </message>
    <message>
        <source>A timeline needs known messages by the account&apos;s owner and by another person, and two or more questioned messages.</source>
        <translation>Ein Zeitverlauf braucht bekannte Nachrichten des Kontoinhabers und einer anderen Person sowie mindestens zwei fragliche Nachrichten.</translation>
    </message>
    <message>
        <source>Go to Exhibits</source>
        <translation>Zu den Beweisstücken</translation>
    </message>
    <message>
        <source>Choose the account&apos;s owner and the other person above. Each questioned message is then weighed between them, in the order of time.</source>
        <translation>Wählen Sie oben den Kontoinhaber und die andere Person. Jede fragliche Nachricht wird dann in zeitlicher Folge zwischen beiden abgewogen.</translation>
    </message>
    <message>
        <source>Weigh the messages</source>
        <translation>Nachrichten abwägen</translation>
    </message>
    <message>
        <source>Weighing the messages</source>
        <translation>Nachrichten werden abgewogen</translation>
    </message>
    <message>
        <source>Click a dot or a row to read that message.</source>
        <translation>Klicken Sie auf einen Punkt oder eine Zeile, um die Nachricht zu lesen.</translation>
    </message>
    <message>
        <source>Reading the document</source>
        <translation>Dokument wird gelesen</translation>
    </message>
</context>
<context>
    <name>ductus::Tr</name>
    <message>
        <source>Print one JSON object.</source>
        <translation>Ein JSON-Objekt ausgeben.</translation>
    </message>
    <message>
        <source>Print this help.</source>
        <translation>Diese Hilfe ausgeben.</translation>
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
        <translation>Ductus ist eine Werkbank für die forensische Autorschaftsanalyse.

Aufruf: ductus [CASE]            öffnet das Fenster
        ductus COMMAND ...       braucht keine Anzeige
        ductus COMMAND --help
        ductus --version

Befehle:
%1
Exit-Status: 0 erledigt, 1 fehlgeschlagen, 2 falscher Aufruf, 3 erledigt, aber einige Eingaben übersprungen.
</translation>
    </message>
    <message>
        <source>Usage: ductus %1 [OPTION]...

%2

Options:
%3</source>
        <translation>Aufruf: ductus %1 [OPTION]...

%2

Optionen:
%3</translation>
    </message>
    <message>
        <source>Created %1</source>
        <translation>%1 angelegt</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>Examiner</source>
        <translation>Gutachter</translation>
    </message>
    <message>
        <source>Created</source>
        <translation>Angelegt</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>The case is NOT intact.</source>
        <translation>Der Fall ist NICHT unversehrt.</translation>
    </message>
    <message>
        <source>Hash of the last log entry: %1</source>
        <translation>Hash des letzten Protokolleintrags: %1</translation>
    </message>
    <message>
        <source>Create a case. Never overwrites.</source>
        <translation>Einen Fall anlegen. Überschreibt nie.</translation>
    </message>
    <message>
        <source>Create the fictional sample case.</source>
        <translation>Den fiktiven Beispielfall anlegen.</translation>
    </message>
    <message>
        <source>Show or change the case&apos;s details.</source>
        <translation>Die Angaben zum Fall zeigen oder ändern.</translation>
    </message>
    <message>
        <source>The case&apos;s title.</source>
        <translation>Der Titel des Falls.</translation>
    </message>
    <message>
        <source>Its file number.</source>
        <translation>Sein Aktenzeichen.</translation>
    </message>
    <message>
        <source>Who examines it.</source>
        <translation>Wer ihn begutachtet.</translation>
    </message>
    <message>
        <source>Notes for the report.</source>
        <translation>Notizen für den Bericht.</translation>
    </message>
    <message>
        <source>Recompute every hash and the audit chain. Status 1 on a mismatch.</source>
        <translation>Jeden Hash und die Protokollkette neu berechnen. Status 1 bei Abweichung.</translation>
    </message>
    <message>
        <source>stale</source>
        <translation>veraltet</translation>
    </message>
    <message>
        <source>current</source>
        <translation>aktuell</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Wörter</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Exhibit</source>
        <translation>Beweisstück</translation>
    </message>
    <message>
        <source>Sender</source>
        <translation>Absender</translation>
    </message>
    <message>
        <source>withdrawn</source>
        <translation>zurückgezogen</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>Dokumente</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>Nr.</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>Bytes</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Pfad</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>Trained</source>
        <translation>Trainiert</translation>
    </message>
    <message>
        <source>Primary</source>
        <translation>Hauptmodell</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>attribution</source>
        <translation>Zuschreibung</translation>
    </message>
    <message>
        <source>verification</source>
        <translation>Verifikation</translation>
    </message>
    <message>
        <source>explanation</source>
        <translation>Erklärung</translation>
    </message>
    <message>
        <source>series</source>
        <translation>Serie</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Made</source>
        <translation>Erstellt</translation>
    </message>
    <message>
        <source>Document</source>
        <translation>Dokument</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Einzelheiten</translation>
    </message>
    <message>
        <source>There is no list &quot;%1&quot;. The lists are: %2.</source>
        <translation>Es gibt keine Liste „%1“. Die Listen sind: %2.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Anfang</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Excluded as</source>
        <translation>Ausgeschlossen als</translation>
    </message>
    <message>
        <source>Begins</source>
        <translation>Beginnt mit</translation>
    </message>
    <message>
        <source>Claimed author</source>
        <translation>Behaupteter Autor</translation>
    </message>
    <message>
        <source>Genre</source>
        <translation>Textsorte</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Recipients</source>
        <translation>Empfänger</translation>
    </message>
    <message>
        <source>Transcriber</source>
        <translation>Abschrift von</translation>
    </message>
    <message>
        <source>List withdrawn documents too.</source>
        <translation>Auch zurückgezogene Dokumente auflisten.</translation>
    </message>
    <message>
        <source>Show a document and its exclusions.</source>
        <translation>Ein Dokument und seine Ausschlüsse zeigen.</translation>
    </message>
    <message>
        <source>The document.</source>
        <translation>Das Dokument.</translation>
    </message>
    <message>
        <source>Select this document.</source>
        <translation>Dieses Dokument auswählen.</translation>
    </message>
    <message>
        <source>Select by author.</source>
        <translation>Nach Autor auswählen.</translation>
    </message>
    <message>
        <source>Select by sender.</source>
        <translation>Nach Absender auswählen.</translation>
    </message>
    <message>
        <source>Select by recipient.</source>
        <translation>Nach Empfänger auswählen.</translation>
    </message>
    <message>
        <source>Select by present role.</source>
        <translation>Nach jetziger Rolle auswählen.</translation>
    </message>
    <message>
        <source>Select every document.</source>
        <translation>Alle Dokumente auswählen.</translation>
    </message>
    <message>
        <source>Select documents with --doc, with a filter such as --sender, or with --all.</source>
        <translation>Wählen Sie Dokumente mit --doc, mit einem Filter wie --sender oder mit --all aus.</translation>
    </message>
    <message>
        <source>No document matches the selection.</source>
        <translation>Kein Dokument entspricht der Auswahl.</translation>
    </message>
    <message>
        <source>Made %1</source>
        <translation>%1 erstellt</translation>
    </message>
    <message>
        <source>Questioned documents that keep their role: %1. To change it, select them with --doc or --with-role questioned.</source>
        <translation>Fragliche Dokumente, die ihre Rolle behalten: %1. Um sie zu ändern, wählen Sie diese mit --doc oder --with-role questioned aus.</translation>
    </message>
    <message>
        <source>Say what to assign: --role, --author, --group, --genre or --claimed.</source>
        <translation>Geben Sie an, was zugewiesen werden soll: --role, --author, --group, --genre oder --claimed.</translation>
    </message>
    <message>
        <source>The first code point of the span, counted from 0.</source>
        <translation>Der erste Codepunkt des Abschnitts, ab 0 gezählt.</translation>
    </message>
    <message>
        <source>The code point after it.</source>
        <translation>Der Codepunkt danach.</translation>
    </message>
    <message>
        <source>excluded by the examiner</source>
        <translation>vom Gutachter ausgeschlossen</translation>
    </message>
    <message>
        <source>Documents with wording from the template: %1</source>
        <translation>Dokumente mit Wortlaut aus der Vorlage: %1</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>Rückgängig gemacht: %1</translation>
    </message>
    <message>
        <source>Done: %1</source>
        <translation>Erledigt: %1</translation>
    </message>
    <message>
        <source>Nothing had to change.</source>
        <translation>Nichts musste geändert werden.</translation>
    </message>
    <message>
        <source>Stale until trained again: %1</source>
        <translation>Veraltet bis zum erneuten Training: %1</translation>
    </message>
    <message>
        <source>Why, for the record.</source>
        <translation>Der Grund, für das Protokoll.</translation>
    </message>
    <message>
        <source>Give the selected documents a role, author, group, genre or claimed author.</source>
        <translation>Den gewählten Dokumenten Rolle, Autor, Gruppe, Textsorte oder behaupteten Autor zuweisen.</translation>
    </message>
    <message>
        <source>known, questioned, reference or unassigned.</source>
        <translation>known, questioned, reference oder unassigned.</translation>
    </message>
    <message>
        <source>A known or reference document with none takes its sender.</source>
        <translation>Ein bekanntes Dokument oder Referenzdokument ohne Autor erhält seinen Absender.</translation>
    </message>
    <message>
        <source>Documents of one group are not independent.</source>
        <translation>Dokumente einer Gruppe sind nicht unabhängig.</translation>
    </message>
    <message>
        <source>The kind of text, such as mail.</source>
        <translation>Die Art des Textes, etwa mail.</translation>
    </message>
    <message>
        <source>Who is said to have written a questioned document.</source>
        <translation>Wer ein fragliches Dokument geschrieben haben soll.</translation>
    </message>
    <message>
        <source>Rename an author, or merge several.</source>
        <translation>Einen Autor umbenennen oder mehrere zusammenführen.</translation>
    </message>
    <message>
        <source>The new name.</source>
        <translation>Der neue Name.</translation>
    </message>
    <message>
        <source>Join the selected documents into one, in date order.</source>
        <translation>Die gewählten Dokumente nach Datum zu einem verbinden.</translation>
    </message>
    <message>
        <source>Why you assume that questioned documents have one author.</source>
        <translation>Warum Sie annehmen, dass fragliche Dokumente denselben Autor haben.</translation>
    </message>
    <message>
        <source>Cut the selected documents into passages.</source>
        <translation>Die gewählten Dokumente in Passagen teilen.</translation>
    </message>
    <message>
        <source>About how many words a passage has.</source>
        <translation>Wie viele Wörter eine Passage etwa hat.</translation>
    </message>
    <message>
        <source>Take the selected documents out of the analysis.</source>
        <translation>Die gewählten Dokumente aus der Analyse nehmen.</translation>
    </message>
    <message>
        <source>Leave a span of a document out of the analysis.</source>
        <translation>Einen Abschnitt eines Dokuments von der Analyse ausschließen.</translation>
    </message>
    <message>
        <source>Analyse an excluded span again.</source>
        <translation>Einen ausgeschlossenen Abschnitt wieder analysieren.</translation>
    </message>
    <message>
        <source>Exclude the wording of a form letter from every document.</source>
        <translation>Den Wortlaut eines Formbriefs aus jedem Dokument ausschließen.</translation>
    </message>
    <message>
        <source>Undo the last edit of documents or authors.</source>
        <translation>Die letzte Änderung an Dokumenten oder Autoren rückgängig machen.</translation>
    </message>
    <message>
        <source>The model&apos;s score of %1 for %2 is %3, from a base of %4. A positive weight pushes toward %2.</source>
        <translation>Der Punktwert des Modells bei %1 für %2 ist %3, ausgehend vom Basiswert %4. Ein positives Gewicht wirkt in Richtung %2.</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Familie</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>An explanation describes the model, not the writer, and names nobody as the author.</source>
        <translation>Eine Erklärung beschreibt das Modell, nicht den Verfasser, und benennt niemanden als Autor.</translation>
    </message>
    <message>
        <source>Show what in a document gave a candidate their score.</source>
        <translation>Zeigen, was in einem Dokument einem Kandidaten seinen Punktwert gab.</translation>
    </message>
    <message>
        <source>The explainer.</source>
        <translation>Das Erklärverfahren.</translation>
    </message>
    <message>
        <source>The candidate; by default the leading one.</source>
        <translation>Der Kandidat; standardmäßig der führende.</translation>
    </message>
    <message>
        <source>How many copies are scored; by default %1.</source>
        <translation>Wie viele Kopien bewertet werden; standardmäßig %1.</translation>
    </message>
    <message>
        <source>This text was joined from several, on the assumption: %1</source>
        <translation>Dieser Text wurde aus mehreren verbunden, unter der Annahme: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Candidate</source>
        <translation>Kandidat</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>Wahrscheinlichkeit</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message>
        <source>First proposition</source>
        <translation>Erste Hypothese</translation>
    </message>
    <message>
        <source>Alternative</source>
        <translation>Alternative</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>%1 geschrieben</translation>
    </message>
    <message>
        <source>It has no claimed author.</source>
        <translation>Es hat keinen behaupteten Autor.</translation>
    </message>
    <message>
        <source>%1 and %2: %3</source>
        <translation>%1 und %2: %3</translation>
    </message>
    <message>
        <source>These ratios are not independent, and must not be multiplied.</source>
        <translation>Diese Quotienten sind nicht unabhängig und dürfen nicht multipliziert werden.</translation>
    </message>
    <message>
        <source>A document to examine; by default every questioned one.</source>
        <translation>Ein zu untersuchendes Dokument; standardmäßig jedes fragliche.</translation>
    </message>
    <message>
        <source>Also write PAN&apos;s answer files there.</source>
        <translation>Dorthin auch die PAN-Antwortdateien schreiben.</translation>
    </message>
    <message>
        <source>Rank the candidates, and name one where validation supports it.</source>
        <translation>Die Kandidaten reihen und einen benennen, wo die Validierung es stützt.</translation>
    </message>
    <message>
        <source>Give the likelihood ratio for one candidate.</source>
        <translation>Den Likelihood-Quotienten für einen Kandidaten angeben.</translation>
    </message>
    <message>
        <source>The candidate; by default each document&apos;s claimed author.</source>
        <translation>Der Kandidat; standardmäßig der behauptete Autor jedes Dokuments.</translation>
    </message>
    <message>
        <source>Compare questioned documents with one another.</source>
        <translation>Fragliche Dokumente miteinander vergleichen.</translation>
    </message>
    <message>
        <source>known, questioned, reference or unassigned, where a file states none.</source>
        <translation>known, questioned, reference oder unassigned, wo eine Datei keine Rolle angibt.</translation>
    </message>
    <message>
        <source>The author, where a file names none.</source>
        <translation>Der Autor, wo eine Datei keinen nennt.</translation>
    </message>
    <message>
        <source>The genre, where a file states none.</source>
        <translation>Die Textsorte, wo eine Datei keine angibt.</translation>
    </message>
    <message>
        <source>The charset of text files; by default it is detected.</source>
        <translation>Der Zeichensatz von Textdateien; standardmäßig wird er erkannt.</translation>
    </message>
    <message>
        <source>New exhibits</source>
        <translation>Neue Beweisstücke</translation>
    </message>
    <message>
        <source>New documents</source>
        <translation>Neue Dokumente</translation>
    </message>
    <message>
        <source>Held already</source>
        <translation>Schon vorhanden</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Übersprungen</translation>
    </message>
    <message>
        <source>Messages with no role: %1. A sender is only a claim. See who they are with &quot;ductus list CASE senders&quot;, and give each a role with &quot;ductus assign CASE --sender SENDER --role known&quot;.</source>
        <translation>Nachrichten ohne Rolle: %1. Ein Absender ist nur eine Behauptung. Sehen Sie die Absender mit &quot;ductus list CASE senders&quot; ein und geben Sie jedem mit &quot;ductus assign CASE --sender SENDER --role known&quot; eine Rolle.</translation>
    </message>
    <message>
        <source>Nothing was added. To change the role or author of what the case holds, use: ductus assign</source>
        <translation>Nichts wurde hinzugefügt. Um Rolle oder Autor vorhandener Dokumente zu ändern, verwenden Sie: ductus assign</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Charset</source>
        <translation>Zeichensatz</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>This is a preview: nothing was stored.</source>
        <translation>Dies ist eine Vorschau: Nichts wurde gespeichert.</translation>
    </message>
    <message>
        <source>Import files, folders and archives.</source>
        <translation>Dateien, Ordner und Archive importieren.</translation>
    </message>
    <message>
        <source>day-first or month-first, where a file leaves that open.</source>
        <translation>day-first oder month-first, wo eine Datei das offenlässt.</translation>
    </message>
    <message>
        <source>The column of a table that holds a field, such as text.</source>
        <translation>Die Tabellenspalte, die ein Feld enthält, etwa text.</translation>
    </message>
    <message>
        <source>Show what would be imported, and store nothing.</source>
        <translation>Zeigen, was importiert würde, und nichts speichern.</translation>
    </message>
    <message>
        <source>Keep a scan or photograph with its typed transcription.</source>
        <translation>Einen Scan oder ein Foto mit der getippten Abschrift aufbewahren.</translation>
    </message>
    <message>
        <source>Who typed it.</source>
        <translation>Wer sie getippt hat.</translation>
    </message>
    <message>
        <source>Take another case&apos;s known and reference texts as reference.</source>
        <translation>Bekannte Texte und Referenztexte eines anderen Falls als Referenz übernehmen.</translation>
    </message>
    <message>
        <source>Write an exhibit&apos;s original bytes to a new file.</source>
        <translation>Die Originalbytes eines Beweisstücks in eine neue Datei schreiben.</translation>
    </message>
    <message>
        <source>Its number in the list of exhibits.</source>
        <translation>Seine Nummer in der Liste der Beweisstücke.</translation>
    </message>
    <message>
        <source>The file to create.</source>
        <translation>Die anzulegende Datei.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>Trained &quot;%1&quot; (%2). It is the primary model.</source>
        <translation>„%1“ (%2) wurde trainiert. Es ist das Hauptmodell.</translation>
    </message>
    <message>
        <source>Trained &quot;%1&quot; (%2). The primary model is unchanged.</source>
        <translation>„%1“ (%2) wurde trainiert. Das Hauptmodell ist unverändert.</translation>
    </message>
    <message>
        <source>Serious: %1</source>
        <translation>Ernst: %1</translation>
    </message>
    <message>
        <source>Concerns from screening: %1. To see them, use: ductus screen</source>
        <translation>Bedenken aus der Vorprüfung: %1. Um sie zu sehen, verwenden Sie: ductus screen</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>%1 fehlt.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is the primary model.</source>
        <translation>„%1“ ist das Hauptmodell.</translation>
    </message>
    <message>
        <source>List every method with its settings.</source>
        <translation>Alle Methoden mit ihren Einstellungen auflisten.</translation>
    </message>
    <message>
        <source>Train, validate and store a model.</source>
        <translation>Ein Modell trainieren, validieren und speichern.</translation>
    </message>
    <message>
        <source>One from: ductus methods. By default the first.</source>
        <translation>Eine aus: ductus methods. Standardmäßig die erste.</translation>
    </message>
    <message>
        <source>The model&apos;s label. That of a stale model trains it again.</source>
        <translation>Die Bezeichnung des Modells. Die eines veralteten Modells trainiert es neu.</translation>
    </message>
    <message>
        <source>A setting of the method.</source>
        <translation>Eine Einstellung der Methode.</translation>
    </message>
    <message>
        <source>Make a model the primary one.</source>
        <translation>Ein Modell zum Hauptmodell machen.</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>%1 of the %2 documents have a section of their own. To choose them, use --doc.</source>
        <translation>%1 der %2 Dokumente haben einen eigenen Abschnitt. Um sie zu wählen, verwenden Sie --doc.</translation>
    </message>
    <message>
        <source>Replace the file if it exists.</source>
        <translation>Die Datei ersetzen, falls sie existiert.</translation>
    </message>
    <message>
        <source>Screening has no concern number %1.</source>
        <translation>Die Vorprüfung hat kein Bedenken Nummer %1.</translation>
    </message>
    <message>
        <source>Screening found nothing of concern.</source>
        <translation>Die Vorprüfung fand nichts Bedenkliches.</translation>
    </message>
    <message>
        <source>%1. Serious: %2</source>
        <translation>%1. Ernst: %2</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>   Risk: %1</source>
        <translation>   Risiko: %1</translation>
    </message>
    <message>
        <source>   Remedy: %1</source>
        <translation>   Abhilfe: %1</translation>
    </message>
    <message>
        <source>   To do that, screen again with: --apply %1</source>
        <translation>   Wiederholen Sie dazu die Vorprüfung mit: --apply %1</translation>
    </message>
    <message>
        <source>Find what could mislead an analysis.</source>
        <translation>Finden, was eine Analyse irreführen könnte.</translation>
    </message>
    <message>
        <source>Apply the remedy of the concern with this number.</source>
        <translation>Die Abhilfe zum Bedenken mit dieser Nummer anwenden.</translation>
    </message>
    <message>
        <source>%1 already exists. Choose another name.</source>
        <translation>%1 existiert bereits. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>The folder for %1 does not exist.</source>
        <translation>Der Ordner für %1 existiert nicht.</translation>
    </message>
    <message>
        <source>Wrote a tagger and a parser to %1.</source>
        <translation>Tagger und Parser wurden nach %1 geschrieben.</translation>
    </message>
    <message>
        <source>Wrote a tagger to %1. There is no parser, as the sentences have no trees.</source>
        <translation>Ein Tagger wurde nach %1 geschrieben. Es gibt keinen Parser, da die Sätze keine Bäume haben.</translation>
    </message>
    <message>
        <source>not measured</source>
        <translation>nicht gemessen</translation>
    </message>
    <message>
        <source>Right part of speech (UPOS)</source>
        <translation>Richtige Wortart (UPOS)</translation>
    </message>
    <message>
        <source>Right head (UAS)</source>
        <translation>Richtiger Kopf (UAS)</translation>
    </message>
    <message>
        <source>Right head and relation (LAS)</source>
        <translation>Kopf und Relation richtig (LAS)</translation>
    </message>
    <message>
        <source>Words tagged in a second</source>
        <translation>Getaggte Wörter je Sekunde</translation>
    </message>
    <message>
        <source>Train a part-of-speech tagger and a parser on a treebank.</source>
        <translation>Einen Wortarten-Tagger und einen Parser an einer Baumbank trainieren.</translation>
    </message>
    <message>
        <source>The new tagger file.</source>
        <translation>Die neue Tagger-Datei.</translation>
    </message>
    <message>
        <source>Measure a tagger and its parser on a treebank.</source>
        <translation>Einen Tagger und seinen Parser an einer Baumbank messen.</translation>
    </message>
    <message>
        <source>A tagger file, or en or fa for a built-in one.</source>
        <translation>Eine Tagger-Datei oder en bzw. fa für einen eingebauten.</translation>
    </message>
    <message>
        <source>Ranked first</source>
        <translation>An erster Stelle</translation>
    </message>
    <message>
        <source>Texts</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>Confusions</source>
        <translation>Verwechslungen</translation>
    </message>
    <message>
        <source>Held-out texts for which another candidate ranked first.</source>
        <translation>Zurückgehaltene Texte, bei denen ein anderer Kandidat an erster Stelle stand.</translation>
    </message>
    <message>
        <source>Stated probability</source>
        <translation>Angegebene Wahrscheinlichkeit</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Richtig</translation>
    </message>
    <message>
        <source>Reliability</source>
        <translation>Zuverlässigkeit</translation>
    </message>
    <message>
        <source>How often the candidate who ranked first was the author.</source>
        <translation>Wie oft der erstplatzierte Kandidat der Autor war.</translation>
    </message>
    <message>
        <source>The model &quot;%1&quot; is stale. These figures are for the documents as they were.</source>
        <translation>Das Modell „%1“ ist veraltet. Diese Zahlen gelten für den früheren Stand der Dokumente.</translation>
    </message>
    <message>
        <source>Validation of the model &quot;%1&quot;.</source>
        <translation>Validierung des Modells „%1“.</translation>
    </message>
    <message>
        <source>Not covered:</source>
        <translation>Nicht abgedeckt:</translation>
    </message>
    <message>
        <source>Show how well a model does on this case&apos;s known texts.</source>
        <translation>Zeigen, wie gut ein Modell bei den bekannten Texten dieses Falls abschneidet.</translation>
    </message>
    <message>
        <source>The option --%1 is needed.</source>
        <translation>Die Option --%1 ist erforderlich.</translation>
    </message>
    <message>
        <source>--%1 takes KEY=VALUE, not &quot;%2&quot;.</source>
        <translation>--%1 erwartet KEY=VALUE, nicht „%2“.</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not &quot;%4&quot;.</source>
        <translation>--%1 erwartet eine ganze Zahl von %2 bis %3, nicht „%4“.</translation>
    </message>
    <message>
        <source>--%1 takes one of %2, not &quot;%3&quot;.</source>
        <translation>--%1 erwartet einen der Werte %2, nicht „%3“.</translation>
    </message>
    <message>
        <source>The model to use; by default the primary one.</source>
        <translation>Das zu verwendende Modell; standardmäßig das Hauptmodell.</translation>
    </message>
    <message>
        <source>Seed of the random numbers; by default 0.</source>
        <translation>Startwert der Zufallszahlen; standardmäßig 0.</translation>
    </message>
    <message>
        <source>Assume that the author is one of the candidates.</source>
        <translation>Annehmen, dass der Autor einer der Kandidaten ist.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;.</source>
        <translation>Es gibt keinen Befehl „%1“.</translation>
    </message>
    <message>
        <source>The window needs a display, and there is none. The commands work without: ductus --help</source>
        <translation>Das Fenster braucht eine Anzeige, und es gibt keine. Die Befehle funktionieren auch ohne: ductus --help</translation>
    </message>
    <message>
        <source>The option --%1 can be given only once.</source>
        <translation>Die Option --%1 darf nur einmal angegeben werden.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is one argument too many.</source>
        <translation>„%1“ ist ein Argument zu viel.</translation>
    </message>
    <message>
        <source>Skipped %1: %2</source>
        <translation>%1 übersprungen: %2</translation>
    </message>
    <message>
        <source>The output cannot be written.</source>
        <translation>Die Ausgabe kann nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>Try: %1</source>
        <translation>Versuchen Sie: %1</translation>
    </message>
    <message>
        <source>Stopping</source>
        <translation>Wird angehalten</translation>
    </message>
    <message>
        <source>The stored model is damaged (its part &quot;%1&quot;). Train it again.</source>
        <translation>Das gespeicherte Modell ist beschädigt (sein Teil „%1“). Trainieren Sie es neu.</translation>
    </message>
    <message>
        <source>unassigned</source>
        <translation>ohne Rolle</translation>
    </message>
    <message>
        <source>known</source>
        <translation>bekannt</translation>
    </message>
    <message>
        <source>questioned</source>
        <translation>fraglich</translation>
    </message>
    <message>
        <source>reference</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>There is not enough memory for this.</source>
        <translation>Dafür reicht der Arbeitsspeicher nicht.</translation>
    </message>
    <message>
        <source>Internal error: %1</source>
        <translation>Interner Fehler: %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; exists already, and Ductus does not overwrite it. Choose another name.</source>
        <translation>„%1“ existiert bereits, und Ductus überschreibt es nicht. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be written: %2.</source>
        <translation>„%1“ kann nicht geschrieben werden: %2.</translation>
    </message>
    <message>
        <source>The file is damaged: %1.</source>
        <translation>Die Datei ist beschädigt: %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a Ductus case.</source>
        <translation>„%1“ ist kein Ductus-Fall.</translation>
    </message>
    <message>
        <source>The case &quot;%1&quot; comes from a newer version of Ductus. Update Ductus to open it.</source>
        <translation>Der Fall „%1“ stammt aus einer neueren Version von Ductus. Aktualisieren Sie Ductus, um ihn zu öffnen.</translation>
    </message>
    <message>
        <source>The case &quot;%1&quot; does not exist.</source>
        <translation>Der Fall „%1“ existiert nicht.</translation>
    </message>
    <message>
        <source>You have no permission to read the case &quot;%1&quot;.</source>
        <translation>Sie haben keine Berechtigung, den Fall „%1“ zu lesen.</translation>
    </message>
    <message>
        <source>The case &quot;%1&quot; is busy: another program is using it. Try again when that has finished.</source>
        <translation>Der Fall „%1“ ist belegt: Ein anderes Programm verwendet ihn. Versuchen Sie es erneut, wenn es fertig ist.</translation>
    </message>
    <message>
        <source>The case &quot;%1&quot; is damaged. Go back to an earlier copy of it.</source>
        <translation>Der Fall „%1“ ist beschädigt. Greifen Sie auf eine frühere Kopie zurück.</translation>
    </message>
    <message>
        <source>The case &quot;%1&quot; cannot be used: %2.</source>
        <translation>Der Fall „%1“ kann nicht verwendet werden: %2.</translation>
    </message>
    <message>
        <source>The case has no exhibit number %1.</source>
        <translation>Der Fall hat kein Beweisstück Nummer %1.</translation>
    </message>
    <message>
        <source>Verbal scale</source>
        <translation>Verbale Skala</translation>
    </message>
    <message>
        <source>The words for likelihood ratios. &quot;cautious&quot; asks ten times the ratio for each.</source>
        <translation>Die Worte für Likelihood-Quotienten. „cautious“ verlangt für jede Stufe den zehnfachen Quotienten.</translation>
    </message>
    <message>
        <source>Reading the texts</source>
        <translation>Texte werden gelesen</translation>
    </message>
    <message>
        <source>Validating</source>
        <translation>Validierung läuft</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no candidate of this model. The candidates are: %2.</source>
        <translation>„%1“ ist kein Kandidat dieses Modells. Die Kandidaten sind: %2.</translation>
    </message>
    <message>
        <source>The case has no known texts. Import texts that each candidate undisputedly wrote, with the role &quot;known&quot;.</source>
        <translation>Der Fall hat keine bekannten Texte. Importieren Sie Texte, die jeder Kandidat unbestritten schrieb, mit der Rolle „bekannt“ (known).</translation>
    </message>
    <message>
        <source>The case has one candidate, %1, and no reference texts, so there is nothing to compare with. Collect known texts by other candidates, or reference texts of the same genre by ten or more other people.</source>
        <translation>Der Fall hat einen Kandidaten, %1, und keine Referenztexte; es gibt also nichts zum Vergleichen. Sammeln Sie bekannte Texte anderer Kandidaten oder Referenztexte derselben Textsorte von mindestens zehn anderen Personen.</translation>
    </message>
    <message>
        <source>The reference text %1 is by the candidate %2. Make it a known text, or withdraw it.</source>
        <translation>Der Referenztext %1 stammt vom Kandidaten %2. Machen Sie ihn zu einem bekannten Text oder ziehen Sie ihn zurück.</translation>
    </message>
    <message>
        <source>Training with topic words masked</source>
        <translation>Training mit maskierten Themenwörtern</translation>
    </message>
    <message>
        <source>Measuring distances</source>
        <translation>Distanzen werden gemessen</translation>
    </message>
    <message>
        <source>Training the second opinion</source>
        <translation>Zweitmeinung wird trainiert</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Texts of fewer than %1 words. Texts of more than %2 words are judged in passages.</source>
        <translation>Texte mit weniger als %1 Wörtern. Texte mit mehr als %2 Wörtern werden in Passagen beurteilt.</translation>
    </message>
    <message>
        <source>Candidates with no second, independent text to test on (%1): %2.</source>
        <translation>Kandidaten ohne zweiten, unabhängigen Text zum Prüfen (%1): %2.</translation>
    </message>
    <message>
        <source>Some reference texts have no author, and each group of them was taken as a different person.</source>
        <translation>Einige Referenztexte haben keinen Autor; jede ihrer Gruppen wurde als eigene Person behandelt.</translation>
    </message>
    <message>
        <source>Changes of genre: the known texts state none.</source>
        <translation>Wechsel der Textsorte: Die bekannten Texte geben keine an.</translation>
    </message>
    <message>
        <source>Genres other than: %1.</source>
        <translation>Andere Textsorten als: %1.</translation>
    </message>
    <message>
        <source>Disguise, imitation, dictation, shared drafting and machine assistance.</source>
        <translation>Verstellung, Nachahmung, Diktat, gemeinsames Verfassen und maschinelle Hilfe.</translation>
    </message>
    <message>
        <source>A series is from 2 to %1 documents; %2 were chosen.</source>
        <translation>Eine Serie umfasst 2 bis %1 Dokumente; gewählt wurden %2.</translation>
    </message>
    <message>
        <source>Supported</source>
        <translation>Gestützt</translation>
    </message>
    <message>
        <source>None fits</source>
        <translation>Keiner passt</translation>
    </message>
    <message>
        <source>no candidate fits well enough to rule out someone who is not on the list</source>
        <translation>kein Kandidat passt gut genug, um jemanden auszuschließen, der nicht auf der Liste steht</translation>
    </message>
    <message>
        <source>Too close to call</source>
        <translation>Zu knapp für eine Aussage</translation>
    </message>
    <message>
        <source>the leading candidates are too close to call</source>
        <translation>die führenden Kandidaten liegen für eine Aussage zu dicht beieinander</translation>
    </message>
    <message>
        <source>Too short</source>
        <translation>Zu kurz</translation>
    </message>
    <message>
        <source>the text is too short to judge</source>
        <translation>der Text ist für eine Beurteilung zu kurz</translation>
    </message>
    <message>
        <source>Too little known text</source>
        <translation>Zu wenig bekannter Text</translation>
    </message>
    <message>
        <source>the case holds too little known or reference text to test the method on</source>
        <translation>der Fall enthält zu wenig bekannten Text oder Referenztext, um die Methode daran zu prüfen</translation>
    </message>
    <message>
        <source>Too few writers</source>
        <translation>Zu wenige Verfasser</translation>
    </message>
    <message>
        <source>the case has too few writers to tell a candidate from someone who is not on the list</source>
        <translation>der Fall hat zu wenige Verfasser, um einen Kandidaten von jemandem zu unterscheiden, der nicht auf der Liste steht</translation>
    </message>
    <message>
        <source>Unlike the known writing</source>
        <translation>Anders als die bekannten Texte</translation>
    </message>
    <message>
        <source>the text is unlike all the known writing; it may be in another genre or language, or disguised</source>
        <translation>der Text ist allen bekannten Texten unähnlich; er könnte einer anderen Textsorte oder Sprache angehören oder verstellt sein</translation>
    </message>
    <message>
        <source>Genre not covered</source>
        <translation>Textsorte nicht abgedeckt</translation>
    </message>
    <message>
        <source>Topic may be the cause</source>
        <translation>Thema könnte die Ursache sein</translation>
    </message>
    <message>
        <source>Not validated</source>
        <translation>Nicht validiert</translation>
    </message>
    <message>
        <source>the method did not do well enough on this case&apos;s own known texts</source>
        <translation>die Methode schnitt bei den bekannten Texten dieses Falls nicht gut genug ab</translation>
    </message>
    <message>
        <source>With topic words masked, %1 still ranks first.</source>
        <translation>Mit maskierten Themenwörtern steht %1 weiterhin an erster Stelle.</translation>
    </message>
    <message>
        <source>With topic words masked, %1 ranks first instead.</source>
        <translation>Mit maskierten Themenwörtern steht stattdessen %1 an erster Stelle.</translation>
    </message>
    <message>
        <source>Candidates searched: %1. Of texts by outsiders, up to %2 matched one of them at least this well.</source>
        <translation>Geprüfte Kandidaten: %1. Von den Texten Außenstehender passten bis zu %2 mindestens ebenso gut zu einem von ihnen.</translation>
    </message>
    <message>
        <source>no support for either</source>
        <translation>keine Unterstützung für eine der beiden</translation>
    </message>
    <message>
        <source>weak support</source>
        <translation>schwache Unterstützung</translation>
    </message>
    <message>
        <source>moderate support</source>
        <translation>mäßige Unterstützung</translation>
    </message>
    <message>
        <source>moderately strong support</source>
        <translation>mäßig starke Unterstützung</translation>
    </message>
    <message>
        <source>strong support</source>
        <translation>starke Unterstützung</translation>
    </message>
    <message>
        <source>very strong support</source>
        <translation>sehr starke Unterstützung</translation>
    </message>
    <message>
        <source>extremely strong support</source>
        <translation>extrem starke Unterstützung</translation>
    </message>
    <message>
        <source>No likelihood ratio is given: %1.</source>
        <translation>Es wird kein Likelihood-Quotient angegeben: %1.</translation>
    </message>
    <message>
        <source>The findings are about as probable if %1 as if %2. They support neither.</source>
        <translation>Die Befunde sind unter der Hypothese „%1“ etwa so wahrscheinlich wie unter der Hypothese „%2“. Sie stützen keine von beiden.</translation>
    </message>
    <message>
        <source>Nobody is named: %1.</source>
        <translation>Niemand wird benannt: %1.</translation>
    </message>
    <message>
        <source>If the author is one of the candidates, the writing points to %1.</source>
        <translation>Wenn der Autor einer der Kandidaten ist, deutet die Schreibweise auf %1 hin.</translation>
    </message>
    <message>
        <source>The writing points to %1.</source>
        <translation>Die Schreibweise deutet auf %1 hin.</translation>
    </message>
    <message>
        <source>A name is a lead for the investigation, not proof.</source>
        <translation>Ein Name ist ein Ermittlungsansatz, kein Beweis.</translation>
    </message>
    <message>
        <source>Do not rely on the ranking. Collect more independent texts by each candidate.</source>
        <translation>Verlassen Sie sich nicht auf die Rangfolge. Sammeln Sie mehr unabhängige Texte jedes Kandidaten.</translation>
    </message>
    <message>
        <source>The case has too few writers to measure how often an outsider would match this well.</source>
        <translation>Der Fall hat zu wenige Verfasser, um zu messen, wie oft ein Außenstehender ebenso gut passen würde.</translation>
    </message>
    <message>
        <source>%1 wrote the text</source>
        <translation>%1 schrieb den Text</translation>
    </message>
    <message>
        <source>someone else, like the %1 reference writers, wrote it</source>
        <translation>jemand anderes, vergleichbar den %1 Referenzverfassern, schrieb ihn</translation>
    </message>
    <message>
        <source>someone else wrote it</source>
        <translation>jemand anderes schrieb ihn</translation>
    </message>
    <message>
        <source>%1 wrote it</source>
        <translation>%1 schrieb ihn</translation>
    </message>
    <message>
        <source>one of the other candidates (%1) wrote it</source>
        <translation>einer der anderen Kandidaten (%1) schrieb ihn</translation>
    </message>
    <message>
        <source>one of the other %1 candidates wrote it</source>
        <translation>einer der %1 anderen Kandidaten schrieb ihn</translation>
    </message>
    <message>
        <source>Tested on texts of %1 words and up: %2 same-author trials from %3 independent groups and %4 different-author trials from %5. Cllr is %6 (upper limit %7; 1 is useless).</source>
        <translation>Geprüft an Texten ab %1 Wörtern: %2 Versuche mit demselben Autor aus %3 unabhängigen Gruppen und %4 Versuche mit verschiedenen Autoren aus %5. Cllr beträgt %6 (Obergrenze %7; 1 ist nutzlos).</translation>
    </message>
    <message>
        <source>The ratio is kept between 1/%1 and %2, as the case can support no more.</source>
        <translation>Das Verhältnis wird zwischen 1/%1 und %2 gehalten, da der Fall nicht mehr trägt.</translation>
    </message>
    <message>
        <source>With topic words masked, the evidence is much weaker, so the ratio is held down.</source>
        <translation>Mit maskierten Themenwörtern sind die Indizien viel schwächer; der Quotient wird daher niedrig gehalten.</translation>
    </message>
    <message>
        <source>With topic words masked, the evidence does not point the other way.</source>
        <translation>Mit maskierten Themenwörtern weisen die Indizien nicht in die Gegenrichtung.</translation>
    </message>
    <message>
        <source>The ratio says nothing about writers who are not on the list.</source>
        <translation>Der Quotient sagt nichts über Verfasser, die nicht auf der Liste stehen.</translation>
    </message>
    <message>
        <source>one person wrote both texts</source>
        <translation>dieselbe Person schrieb beide Texte</translation>
    </message>
    <message>
        <source>two people, like this case&apos;s writers, wrote them</source>
        <translation>zwei Personen, vergleichbar den Verfassern dieses Falls, schrieben sie</translation>
    </message>
    <message>
        <source>Other words</source>
        <translation>Andere Wörter</translation>
    </message>
    <message>
        <source>Spelling and word parts</source>
        <translation>Schreibung und Wortteile</translation>
    </message>
    <message>
        <source>Punctuation</source>
        <translation>Zeichensetzung</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Zahlen</translation>
    </message>
    <message>
        <source>Sentence shape</source>
        <translation>Satzform</translation>
    </message>
    <message>
        <source>Absent habits</source>
        <translation>Fehlende Gewohnheiten</translation>
    </message>
    <message>
        <source>The SHAP values are exact. Habits that are absent from the text carry %1% of the weight.</source>
        <translation>Die SHAP-Werte sind exakt. Gewohnheiten, die im Text fehlen, tragen %1 % des Gewichts.</translation>
    </message>
    <message>
        <source>absent: %1</source>
        <translation>fehlt: %1</translation>
    </message>
    <message>
        <source>all other absent habits</source>
        <translation>alle anderen fehlenden Gewohnheiten</translation>
    </message>
    <message>
        <source>comma</source>
        <translation>Komma</translation>
    </message>
    <message>
        <source>full stop</source>
        <translation>Punkt</translation>
    </message>
    <message>
        <source>semicolon</source>
        <translation>Semikolon</translation>
    </message>
    <message>
        <source>colon</source>
        <translation>Doppelpunkt</translation>
    </message>
    <message>
        <source>exclamation mark</source>
        <translation>Ausrufezeichen</translation>
    </message>
    <message>
        <source>question mark</source>
        <translation>Fragezeichen</translation>
    </message>
    <message>
        <source>hyphen</source>
        <translation>Bindestrich</translation>
    </message>
    <message>
        <source>en dash</source>
        <translation>Halbgeviertstrich</translation>
    </message>
    <message>
        <source>em dash</source>
        <translation>Geviertstrich</translation>
    </message>
    <message>
        <source>ellipsis</source>
        <translation>Auslassungspunkte</translation>
    </message>
    <message>
        <source>opening bracket</source>
        <translation>öffnende Klammer</translation>
    </message>
    <message>
        <source>closing bracket</source>
        <translation>schließende Klammer</translation>
    </message>
    <message>
        <source>double quote</source>
        <translation>doppeltes Anführungszeichen</translation>
    </message>
    <message>
        <source>single quote</source>
        <translation>einfaches Anführungszeichen</translation>
    </message>
    <message>
        <source>slash</source>
        <translation>Schrägstrich</translation>
    </message>
    <message>
        <source>ampersand</source>
        <translation>Et-Zeichen</translation>
    </message>
    <message>
        <source>asterisk</source>
        <translation>Sternchen</translation>
    </message>
    <message>
        <source>Arabic comma</source>
        <translation>arabisches Komma</translation>
    </message>
    <message>
        <source>The document %1 has no text left to explain.</source>
        <translation>Im Dokument %1 bleibt kein Text zu erklären.</translation>
    </message>
    <message>
        <source>A text of %1 units can be explained with %2 to %3 samples, not %4. Choose another number, or larger units.</source>
        <translation>Ein Text aus %1 Einheiten lässt sich mit %2 bis %3 Stichproben erklären, nicht mit %4. Wählen Sie eine andere Zahl oder größere Einheiten.</translation>
    </message>
    <message>
        <source>character sequences</source>
        <translation>Zeichenfolgen</translation>
    </message>
    <message>
        <source>words and word pairs</source>
        <translation>Wörter und Wortpaare</translation>
    </message>
    <message>
        <source>frames of common words</source>
        <translation>Rahmen aus häufigen Wörtern</translation>
    </message>
    <message>
        <source>character shapes</source>
        <translation>Zeichenformen</translation>
    </message>
    <message>
        <source>rates of common character sequences</source>
        <translation>Raten häufiger Zeichenfolgen</translation>
    </message>
    <message>
        <source>rates of common words</source>
        <translation>Raten häufiger Wörter</translation>
    </message>
    <message>
        <source>rates of common frames</source>
        <translation>Raten häufiger Rahmen</translation>
    </message>
    <message>
        <source>post %1</source>
        <translation>Beitrag %1</translation>
    </message>
    <message>
        <source>It is damaged or cut short.</source>
        <translation>Die Datei ist beschädigt oder abgeschnitten.</translation>
    </message>
    <message>
        <source>It is compressed with &quot;%1&quot;, which Ductus cannot unpack.</source>
        <translation>Die Datei ist mit „%1“ komprimiert, was Ductus nicht entpacken kann.</translation>
    </message>
    <message>
        <source>record %1</source>
        <translation>Datensatz %1</translation>
    </message>
    <message>
        <source>record %1 and all after it</source>
        <translation>Datensatz %1 und alle folgenden</translation>
    </message>
    <message>
        <source>Its charset cannot be told from its bytes. Choose one (--charset).</source>
        <translation>Der Zeichensatz ist an den Bytes nicht zu erkennen. Wählen Sie einen (--charset).</translation>
    </message>
    <message>
        <source>It is binary data, in no format that Ductus reads. If it is text after all, choose its charset (--charset).</source>
        <translation>Es sind Binärdaten in keinem Format, das Ductus liest. Falls es doch Text ist, wählen Sie den Zeichensatz (--charset).</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a charset that Ductus knows.</source>
        <translation>„%1“ ist kein Zeichensatz, den Ductus kennt.</translation>
    </message>
    <message>
        <source>It is not valid %1 text. Choose its charset (--charset).</source>
        <translation>Es ist kein gültiger %1-Text. Wählen Sie den Zeichensatz (--charset).</translation>
    </message>
    <message>
        <source>the date &quot;%1&quot;</source>
        <translation>das Datum „%1“</translation>
    </message>
    <message>
        <source>The order of its day and month is not known, so its message has no date. Choose the order (--dates).</source>
        <translation>Die Reihenfolge von Tag und Monat ist unbekannt; die Nachricht hat daher kein Datum. Wählen Sie die Reihenfolge (--dates).</translation>
    </message>
    <message>
        <source>It cannot be read as a date, so its message has none.</source>
        <translation>Es ist nicht als Datum lesbar; die Nachricht hat daher keines.</translation>
    </message>
    <message>
        <source>(no sender)</source>
        <translation>(kein Absender)</translation>
    </message>
    <message>
        <source>Owner of %1</source>
        <translation>Inhaber von %1</translation>
    </message>
    <message>
        <source>Quoted text</source>
        <translation>Zitierter Text</translation>
    </message>
    <message>
        <source>It declares a document type, which no SMS backup does.</source>
        <translation>Die Datei deklariert einen Dokumenttyp, was keine SMS-Sicherung tut.</translation>
    </message>
    <message>
        <source>from line %1</source>
        <translation>ab Zeile %1</translation>
    </message>
    <message>
        <source>It is not valid XML: %1</source>
        <translation>Es ist kein gültiges XML: %1</translation>
    </message>
    <message>
        <source>Earlier or forwarded message</source>
        <translation>Frühere oder weitergeleitete Nachricht</translation>
    </message>
    <message>
        <source>Automatic message</source>
        <translation>Automatische Nachricht</translation>
    </message>
    <message>
        <source>the lines before the first message</source>
        <translation>die Zeilen vor der ersten Nachricht</translation>
    </message>
    <message>
        <source>They have no sender.</source>
        <translation>Sie haben keinen Absender.</translation>
    </message>
    <message>
        <source>Pasted messages</source>
        <translation>Eingefügte Nachrichten</translation>
    </message>
    <message>
        <source>Added by X</source>
        <translation>Von X hinzugefügt</translation>
    </message>
    <message>
        <source>X account with post %1</source>
        <translation>X-Konto mit Beitrag %1</translation>
    </message>
    <message>
        <source>X conversation %1</source>
        <translation>X-Unterhaltung %1</translation>
    </message>
    <message>
        <source>X user %1</source>
        <translation>X-Nutzer %1</translation>
    </message>
    <message>
        <source>This part of an X archive holds no posts or messages.</source>
        <translation>Dieser Teil eines X-Archivs enthält keine Beiträge oder Nachrichten.</translation>
    </message>
    <message>
        <source>Its compressed data is damaged or cut short.</source>
        <translation>Die komprimierten Daten sind beschädigt oder abgeschnitten.</translation>
    </message>
    <message>
        <source>It is protected by a password, or in the format of Office 97. Save it again as DOCX or XLSX, without a password.</source>
        <translation>Die Datei ist kennwortgeschützt oder im Format von Office 97. Speichern Sie sie ohne Kennwort neu als DOCX oder XLSX.</translation>
    </message>
    <message>
        <source>It is damaged: its part %1 is missing.</source>
        <translation>Die Datei ist beschädigt: Ihr Teil %1 fehlt.</translation>
    </message>
    <message>
        <source>It declares an XML entity that expands past the limit of one character.</source>
        <translation>Die Datei deklariert eine XML-Entität, die sich über die Grenze von einem Zeichen hinaus ausdehnt.</translation>
    </message>
    <message>
        <source>Its XML is damaged in line %1: %2</source>
        <translation>Das XML ist in Zeile %1 beschädigt: %2</translation>
    </message>
    <message>
        <source>It is protected by a password. Unpack it first.</source>
        <translation>Die Datei ist kennwortgeschützt. Entpacken Sie sie zuerst.</translation>
    </message>
    <message>
        <source>It is damaged or cut short, and cannot be unpacked (%1).</source>
        <translation>Die Datei ist beschädigt oder abgeschnitten und lässt sich nicht entpacken (%1).</translation>
    </message>
    <message>
        <source>It holds more than the limit of %L1 files.</source>
        <translation>Es enthält mehr als die zulässigen %L1 Dateien.</translation>
    </message>
    <message>
        <source>It unpacks to more than the size that it states.</source>
        <translation>Die Datei ist entpackt größer, als sie angibt.</translation>
    </message>
    <message>
        <source>In line %1: The file %2 is missing.</source>
        <translation>In Zeile %1: Die Datei %2 fehlt.</translation>
    </message>
    <message>
        <source>In line %1: The file %2 is listed already, with another author.</source>
        <translation>In Zeile %1: Die Datei %2 ist schon mit einem anderen Autor aufgeführt.</translation>
    </message>
    <message>
        <source>The document &quot;%1&quot; does not come from a PAN problem.</source>
        <translation>Das Dokument „%1“ stammt nicht aus einer PAN-Aufgabe.</translation>
    </message>
    <message>
        <source>Either &quot;%1&quot; or the folders in it could name the author. Import that folder on its own, or name the author (--author).</source>
        <translation>Sowohl „%1“ als auch die Ordner darin könnten den Autor nennen. Importieren Sie diesen Ordner für sich, oder nennen Sie den Autor (--author).</translation>
    </message>
    <message>
        <source>It lies in no author&apos;s folder. Move it into one, or import it on its own and name the author (--author).</source>
        <translation>Die Datei liegt in keinem Autorenordner. Verschieben Sie sie in einen, oder importieren Sie sie für sich und nennen Sie den Autor (--author).</translation>
    </message>
    <message>
        <source>The date &quot;%1&quot; has the day first, but other dates or the chosen order have the month first.</source>
        <translation>Im Datum „%1“ steht der Tag zuerst, in anderen Daten oder der gewählten Reihenfolge aber der Monat.</translation>
    </message>
    <message>
        <source>The date &quot;%1&quot; has the month first, but other dates or the chosen order have the day first.</source>
        <translation>Im Datum „%1“ steht der Monat zuerst, in anderen Daten oder der gewählten Reihenfolge aber der Tag.</translation>
    </message>
    <message>
        <source>Day and month cannot be told apart in dates such as &quot;%1&quot;. Choose the date order (--dates day-first or --dates month-first).</source>
        <translation>Tag und Monat sind in Daten wie „%1“ nicht zu unterscheiden. Wählen Sie die Reihenfolge (--dates day-first oder --dates month-first).</translation>
    </message>
    <message>
        <source>Its HTML is larger than the limit of %1 MiB.</source>
        <translation>Das HTML überschreitet die Grenze von %1 MiB.</translation>
    </message>
    <message>
        <source>Its HTML expands past the limit on memory for one page.</source>
        <translation>Das HTML dehnt sich über die Speichergrenze für eine Seite hinaus aus.</translation>
    </message>
    <message>
        <source>It is protected by a password. Save it again without one.</source>
        <translation>Die Datei ist kennwortgeschützt. Speichern Sie sie ohne Kennwort neu.</translation>
    </message>
    <message>
        <source>It is damaged or cut short, and cannot be opened as a PDF file.</source>
        <translation>Die Datei ist beschädigt oder abgeschnitten und lässt sich nicht als PDF öffnen.</translation>
    </message>
    <message>
        <source>It has more than the limit of %L1 pages.</source>
        <translation>Die Datei hat mehr als die zulässigen %L1 Seiten.</translation>
    </message>
    <message>
        <source>Its page %1 is damaged.</source>
        <translation>Seite %1 ist beschädigt.</translation>
    </message>
    <message>
        <source>page %1</source>
        <translation>Seite %1</translation>
    </message>
    <message>
        <source>It is a scan or a picture, without text.</source>
        <translation>Es ist ein Scan oder Bild ohne Text.</translation>
    </message>
    <message>
        <source>It is cut short: its RTF groups do not close.</source>
        <translation>Die Datei ist abgeschnitten: Ihre RTF-Gruppen werden nicht geschlossen.</translation>
    </message>
    <message>
        <source>It is not an RTF file.</source>
        <translation>Es ist keine RTF-Datei.</translation>
    </message>
    <message>
        <source>It is a recording, and holds no text.</source>
        <translation>Es ist eine Aufnahme und enthält keinen Text.</translation>
    </message>
    <message>
        <source>Ductus does not read this format. Save it as DOCX, ODT, RTF or PDF.</source>
        <translation>Ductus liest dieses Format nicht. Speichern Sie die Datei als DOCX, ODT, RTF oder PDF.</translation>
    </message>
    <message>
        <source>Ductus does not read this format. Save it as XLSX or CSV.</source>
        <translation>Ductus liest dieses Format nicht. Speichern Sie die Datei als XLSX oder CSV.</translation>
    </message>
    <message>
        <source>Ductus does not read this kind of archive. Unpack it first.</source>
        <translation>Ductus liest diese Art von Archiv nicht. Entpacken Sie es zuerst.</translation>
    </message>
    <message>
        <source>It is markup or data of a kind that Ductus does not read, and would be mistaken for prose.</source>
        <translation>Es sind Markup oder Daten einer Art, die Ductus nicht liest und die für Prosa gehalten würden.</translation>
    </message>
    <message>
        <source>There are messages from both %1 and %2 (in %3), so they cannot all be taken as %4&apos;s. Import them with no author, and then give each sender a role.</source>
        <translation>Es gibt Nachrichten sowohl von %1 als auch von %2 (in %3); sie können daher nicht alle %4 zugerechnet werden. Importieren Sie sie ohne Autor und geben Sie dann jedem Absender eine Rolle.</translation>
    </message>
    <message>
        <source>It cannot be read: %1.</source>
        <translation>Die Datei kann nicht gelesen werden: %1.</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>It is blank: it holds no text.</source>
        <translation>Die Datei ist unbeschrieben: Sie enthält keinen Text.</translation>
    </message>
    <message>
        <source>It unpacks to more than the limit of %1 MiB plus %2 times the imported file&apos;s size.</source>
        <translation>Entpackt überschreitet der Inhalt die Grenze von %1 MiB plus dem %2-Fachen der Größe der importierten Datei.</translation>
    </message>
    <message>
        <source>The known document &quot;%1&quot; has no author. Name one, in the file or with --author.</source>
        <translation>Das bekannte Dokument „%1“ hat keinen Autor. Nennen Sie einen, in der Datei oder mit --author.</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Its archives are nested deeper than the limit of %1.</source>
        <translation>Die Archive sind tiefer verschachtelt als die Grenze von %1.</translation>
    </message>
    <message>
        <source>In %1: %2</source>
        <translation>In %1: %2</translation>
    </message>
    <message>
        <source>The archive holds no files.</source>
        <translation>Das Archiv enthält keine Dateien.</translation>
    </message>
    <message>
        <source>Disclaimer</source>
        <translation>Haftungsausschluss</translation>
    </message>
    <message>
        <source>Added by a mail program</source>
        <translation>Von einem Mailprogramm hinzugefügt</translation>
    </message>
    <message>
        <source>Message header</source>
        <translation>Nachrichtenkopf</translation>
    </message>
    <message>
        <source>Signature block</source>
        <translation>Signaturblock</translation>
    </message>
    <message>
        <source>Wording of the template %1</source>
        <translation>Wortlaut der Vorlage %1</translation>
    </message>
    <message>
        <source>It is larger than the limit of %1 MiB for this format.</source>
        <translation>Die Datei überschreitet die Grenze von %1 MiB für dieses Format.</translation>
    </message>
    <message>
        <source>It holds a text longer than the limit of %L1 characters.</source>
        <translation>Die Datei enthält einen Text, der die Grenze von %L1 Zeichen überschreitet.</translation>
    </message>
    <message>
        <source>Its markup is nested deeper than the limit of %1 levels.</source>
        <translation>Das Markup ist tiefer verschachtelt als die zulässigen %1 Ebenen.</translation>
    </message>
    <message>
        <source>One of its tags has more than the limit of %1 attributes.</source>
        <translation>Eines der Tags hat mehr als die zulässigen %1 Attribute.</translation>
    </message>
    <message>
        <source>It has more than the limit of %L1 columns.</source>
        <translation>Die Tabelle hat mehr als die zulässigen %L1 Spalten.</translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1 existiert nicht.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a field. The fields are: %2.</source>
        <translation>„%1“ ist kein Feld. Die Felder sind: %2.</translation>
    </message>
    <message>
        <source>The folder holds no files.</source>
        <translation>Der Ordner enthält keine Dateien.</translation>
    </message>
    <message>
        <source>It is not a regular file.</source>
        <translation>Es ist keine reguläre Datei.</translation>
    </message>
    <message>
        <source>the message</source>
        <translation>die Nachricht</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>It is not an mbox file: it does not begin with a &quot;From &quot; line.</source>
        <translation>Es ist keine mbox-Datei: Sie beginnt nicht mit einer „From “-Zeile.</translation>
    </message>
    <message>
        <source>message %1</source>
        <translation>Nachricht %1</translation>
    </message>
    <message>
        <source>Its parts are nested more than %1 deep.</source>
        <translation>Die Teile sind mehr als %1 Ebenen tief verschachtelt.</translation>
    </message>
    <message>
        <source>It is encrypted or sealed. Open it in a mail program and export it from there.</source>
        <translation>Die Nachricht ist verschlüsselt oder versiegelt. Öffnen Sie sie in einem Mailprogramm und exportieren Sie sie von dort.</translation>
    </message>
    <message>
        <source>Its text cannot be decoded.</source>
        <translation>Der Text lässt sich nicht dekodieren.</translation>
    </message>
    <message>
        <source>Its addresses form more than %1 groups.</source>
        <translation>Die Adressen bilden mehr als %1 Gruppen.</translation>
    </message>
    <message>
        <source>It is not a mail: it does not begin with headers.</source>
        <translation>Es ist keine E-Mail: Sie beginnt nicht mit Kopfzeilen.</translation>
    </message>
    <message>
        <source>It is damaged, or of a kind that libpff cannot read.</source>
        <translation>Die Datei ist beschädigt oder von einer Art, die libpff nicht lesen kann.</translation>
    </message>
    <message>
        <source>folder &quot;%1&quot;</source>
        <translation>Ordner „%1“</translation>
    </message>
    <message>
        <source>%1, subfolder %2</source>
        <translation>%1, Unterordner %2</translation>
    </message>
    <message>
        <source>folder &quot;%1&quot;, message %2</source>
        <translation>Ordner „%1“, Nachricht %2</translation>
    </message>
    <message>
        <source>Questioned text (%1) shares long passages with known or reference text (%2).</source>
        <translation>Fraglicher Text (%1) hat lange Passagen mit bekanntem Text oder Referenztext (%2) gemeinsam.</translation>
    </message>
    <message>
        <source>Copied wording points to the writer of the source, whoever did the copying.</source>
        <translation>Kopierter Wortlaut deutet auf den Verfasser der Quelle hin, gleich wer kopiert hat.</translation>
    </message>
    <message>
        <source>Withdraw the known and reference texts that share the wording, and report the copying as a finding of its own.</source>
        <translation>Ziehen Sie die bekannten Texte und Referenztexte mit diesem Wortlaut zurück, und berichten Sie die Übernahme als eigenen Befund.</translation>
    </message>
    <message>
        <source>The same wording (%1) is filed under more than one author (%2).</source>
        <translation>Derselbe Wortlaut (%1) ist unter mehr als einem Autor abgelegt (%2).</translation>
    </message>
    <message>
        <source>At least one of them did not write it, so the model learns one person&apos;s habits as another&apos;s.</source>
        <translation>Mindestens einer von ihnen schrieb ihn nicht; das Modell lernt also die Gewohnheiten einer Person als die einer anderen.</translation>
    </message>
    <message>
        <source>Withdraw these texts until it is known who wrote them.</source>
        <translation>Ziehen Sie diese Texte zurück, bis bekannt ist, wer sie schrieb.</translation>
    </message>
    <message>
        <source>These documents have the same words: %1.</source>
        <translation>Diese Dokumente haben denselben Wortlaut: %1.</translation>
    </message>
    <message>
        <source>These documents have largely the same words: %1.</source>
        <translation>Diese Dokumente haben weitgehend denselben Wortlaut: %1.</translation>
    </message>
    <message>
        <source>Make them one group.</source>
        <translation>Machen Sie sie zu einer Gruppe.</translation>
    </message>
    <message>
        <source>%1 documents form %2 sets with the same words, such as %3.</source>
        <translation>%1 Dokumente bilden %2 Mengen mit demselben Wortlaut, etwa %3.</translation>
    </message>
    <message>
        <source>%1 documents form %2 sets with largely the same words, such as %3.</source>
        <translation>%1 Dokumente bilden %2 Mengen mit weitgehend demselben Wortlaut, etwa %3.</translation>
    </message>
    <message>
        <source>Treat the findings for each set as one finding.</source>
        <translation>Behandeln Sie die Befunde jeder Menge als einen einzigen Befund.</translation>
    </message>
    <message>
        <source>Withdraw all but the longest text of each set. Questioned texts stay.</source>
        <translation>Ziehen Sie aus jeder Menge alle Texte bis auf den längsten zurück. Fragliche Texte bleiben.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>A candidate&apos;s name (%1) is in the text of %2.</source>
        <translation>Der Name eines Kandidaten (%1) steht im Text von %2.</translation>
    </message>
    <message>
        <source>The model may recognise the name and not the style, and anyone can type a name.</source>
        <translation>Das Modell könnte den Namen statt des Stils erkennen, und einen Namen kann jeder tippen.</translation>
    </message>
    <message>
        <source>Exclude the names from analysis.</source>
        <translation>Schließen Sie die Namen von der Analyse aus.</translation>
    </message>
    <message>
        <source>A candidate&apos;s name</source>
        <translation>Name eines Kandidaten</translation>
    </message>
    <message>
        <source>A repeated sign-off (%1) ends %2.</source>
        <translation>Eine wiederholte Grußformel (%1) steht am Ende von %2.</translation>
    </message>
    <message>
        <source>The model may rest on the sign-off, which is easy to copy and easy to leave out.</source>
        <translation>Das Modell könnte sich auf die Grußformel stützen, die leicht zu kopieren und leicht wegzulassen ist.</translation>
    </message>
    <message>
        <source>Exclude the sign-offs from analysis.</source>
        <translation>Schließen Sie die Grußformeln von der Analyse aus.</translation>
    </message>
    <message>
        <source>Repeated sign-off</source>
        <translation>Wiederholte Grußformel</translation>
    </message>
    <message>
        <source>Habits do not carry over between languages, so the ranking would reflect the language and not the writer.</source>
        <translation>Gewohnheiten übertragen sich nicht zwischen Sprachen; die Rangfolge spiegelte daher die Sprache und nicht den Verfasser.</translation>
    </message>
    <message>
        <source>Collect known texts in that language from every candidate.</source>
        <translation>Sammeln Sie von jedem Kandidaten bekannte Texte in dieser Sprache.</translation>
    </message>
    <message>
        <source>Questioned text (%1) is of a genre (%2) that the known texts of %3 lack.</source>
        <translation>Fraglicher Text (%1) gehört zu einer Textsorte (%2), die in den bekannten Texten von %3 fehlt.</translation>
    </message>
    <message>
        <source>People write differently in different genres. Validation overstates the accuracy, and a candidate with texts of that genre is favoured.</source>
        <translation>Menschen schreiben je nach Textsorte verschieden. Die Validierung überschätzt die Trefferquote, und ein Kandidat mit Texten dieser Sorte wird begünstigt.</translation>
    </message>
    <message>
        <source>Collect known texts of that genre from every candidate.</source>
        <translation>Sammeln Sie von jedem Kandidaten bekannte Texte dieser Textsorte.</translation>
    </message>
    <message>
        <source>Questioned text has fewer than %1 words to analyse: %2.</source>
        <translation>Fraglicher Text hat weniger als %1 analysierbare Wörter: %2.</translation>
    </message>
    <message>
        <source>A short text shows few habits, so a ranking may be chance.</source>
        <translation>Ein kurzer Text zeigt wenige Gewohnheiten; eine Rangfolge kann daher Zufall sein.</translation>
    </message>
    <message>
        <source>Look for more text by the same unknown writer, and join the texts if they surely have one author.</source>
        <translation>Suchen Sie mehr Text desselben unbekannten Verfassers, und verbinden Sie die Texte, wenn sie sicher denselben Autor haben.</translation>
    </message>
    <message>
        <source>There are fewer than %1 known words, or fewer than %2 known texts, for %3.</source>
        <translation>Für %3 gibt es weniger als %1 bekannte Wörter oder weniger als %2 bekannte Texte.</translation>
    </message>
    <message>
        <source>So little text does not show how a person&apos;s writing varies, and the true author may be missed.</source>
        <translation>So wenig Text zeigt nicht, wie das Schreiben einer Person variiert, und der wahre Autor kann übersehen werden.</translation>
    </message>
    <message>
        <source>Collect more undisputed texts, written on different occasions.</source>
        <translation>Sammeln Sie mehr unbestrittene Texte, die zu verschiedenen Anlässen entstanden.</translation>
    </message>
    <message>
        <source>%1 has %2 known words, and %3 only %4.</source>
        <translation>%1 hat %2 bekannte Wörter, %3 nur %4.</translation>
    </message>
    <message>
        <source>Candidates are weighted equally, but the one with little text is modelled less well and is more easily missed.</source>
        <translation>Die Kandidaten werden gleich gewichtet, doch der mit wenig Text wird schlechter modelliert und leichter übersehen.</translation>
    </message>
    <message>
        <source>Collect more undisputed texts by %1.</source>
        <translation>Sammeln Sie mehr unbestrittene Texte von %1.</translation>
    </message>
    <message>
        <source>English</source>
        <translation>Englisch</translation>
    </message>
    <message>
        <source>French</source>
        <translation>Französisch</translation>
    </message>
    <message>
        <source>German</source>
        <translation>Deutsch</translation>
    </message>
    <message>
        <source>Spanish</source>
        <translation>Spanisch</translation>
    </message>
    <message>
        <source>Italian</source>
        <translation>Italienisch</translation>
    </message>
    <message>
        <source>Portuguese</source>
        <translation>Portugiesisch</translation>
    </message>
    <message>
        <source>Dutch</source>
        <translation>Niederländisch</translation>
    </message>
    <message>
        <source>Polish</source>
        <translation>Polnisch</translation>
    </message>
    <message>
        <source>Swedish, Danish or Norwegian</source>
        <translation>Schwedisch, Dänisch oder Norwegisch</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>Türkisch</translation>
    </message>
    <message>
        <source>Russian</source>
        <translation>Russisch</translation>
    </message>
    <message>
        <source>Ukrainian</source>
        <translation>Ukrainisch</translation>
    </message>
    <message>
        <source>Persian</source>
        <translation>Persisch</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>Arabisch</translation>
    </message>
    <message>
        <source>%1 script</source>
        <translation>eine in der Schrift %1</translation>
    </message>
    <message>
        <source>In line %1: A quotation mark is misplaced or never closed. Inside a quoted cell it must be doubled.</source>
        <translation>In Zeile %1: Ein Anführungszeichen steht falsch oder wird nie geschlossen. In einer Zelle in Anführungszeichen muss es verdoppelt werden.</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>It is not a JSON object.</source>
        <translation>Es ist kein JSON-Objekt.</translation>
    </message>
    <message>
        <source>The field &quot;%1&quot; holds a list or an object, not text.</source>
        <translation>Das Feld „%1“ enthält eine Liste oder ein Objekt, keinen Text.</translation>
    </message>
    <message>
        <source>It holds several lists, and Ductus cannot tell which has the documents.</source>
        <translation>Die Datei enthält mehrere Listen, und Ductus kann nicht erkennen, welche die Dokumente enthält.</translation>
    </message>
    <message>
        <source>It is not valid UTF-8 text. Choose its charset (--charset).</source>
        <translation>Es ist kein gültiger UTF-8-Text. Wählen Sie den Zeichensatz (--charset).</translation>
    </message>
    <message>
        <source>It is not valid JSON (%1)</source>
        <translation>Es ist kein gültiges JSON (%1)</translation>
    </message>
    <message>
        <source>Two columns are named &quot;%1&quot;. Rename one.</source>
        <translation>Zwei Spalten heißen „%1“. Benennen Sie eine um.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a role. The roles are known, questioned, reference and unassigned.</source>
        <translation>„%1“ ist keine Rolle. Die Rollen sind known, questioned, reference und unassigned.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be read as a date, so the document has none.</source>
        <translation>„%1“ ist nicht als Datum lesbar; das Dokument hat daher keines.</translation>
    </message>
    <message>
        <source>Its text is empty.</source>
        <translation>Der Text ist leer.</translation>
    </message>
    <message>
        <source>No column or field is named &quot;%1&quot;. Found: %2. Choose one (--column FIELD=NAME).</source>
        <translation>Keine Spalte und kein Feld heißt „%1“. Gefunden: %2. Wählen Sie daraus (--column FIELD=NAME).</translation>
    </message>
    <message>
        <source>It has more cells than the header. A text that holds the separator needs quotation marks around it.</source>
        <translation>Die Zeile hat mehr Zellen als die Kopfzeile. Ein Text, der das Trennzeichen enthält, muss in Anführungszeichen stehen.</translation>
    </message>
    <message>
        <source>sheet &quot;%1&quot;, row %2</source>
        <translation>Blatt „%1“, Zeile %2</translation>
    </message>
    <message>
        <source>sheet &quot;%1&quot;</source>
        <translation>Blatt „%1“</translation>
    </message>
    <message>
        <source>Delta</source>
        <translation>Delta</translation>
    </message>
    <message>
        <source>Compares how often a text and each candidate use the commonest words.</source>
        <translation>Vergleicht, wie oft ein Text und jeder Kandidat die häufigsten Wörter verwenden.</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distanz</translation>
    </message>
    <message>
        <source>Cosine, Burrows&apos;s or Eder&apos;s Delta.</source>
        <translation>Kosinus-Delta, Burrows’ oder Eders Delta.</translation>
    </message>
    <message>
        <source>How many of the commonest words are compared.</source>
        <translation>Wie viele der häufigsten Wörter verglichen werden.</translation>
    </message>
    <message>
        <source>Culling</source>
        <translation>Culling</translation>
    </message>
    <message>
        <source>A word counts only if this percentage of the texts contain it.</source>
        <translation>Ein Wort zählt nur, wenn dieser Prozentsatz der Texte es enthält.</translation>
    </message>
    <message>
        <source>Ensemble of views</source>
        <translation>Ensemble von Sichten</translation>
    </message>
    <message>
        <source>A linear model over character sequences, words, frames of common words and character shapes. It is the most accurate method on most cases, and its SHAP values are exact.</source>
        <translation>Ein lineares Modell über Zeichenfolgen, Wörter, Rahmen aus häufigen Wörtern und Zeichenformen. Es ist in den meisten Fällen die treffsicherste Methode, und seine SHAP-Werte sind exakt.</translation>
    </message>
    <message>
        <source>Ductus&apos;s own design, on ridge regression (Hoerl and Kennard 1970) and dual coordinate descent (Hsieh and others 2008).</source>
        <translation>Eigener Entwurf von Ductus, auf Grundlage von Ridge-Regression (Hoerl und Kennard 1970) und dualem Koordinatenabstieg (Hsieh u. a. 2008).</translation>
    </message>
    <message>
        <source>Penalty</source>
        <translation>Strafterm</translation>
    </message>
    <message>
        <source>How strongly large weights are held back.</source>
        <translation>Wie stark große Gewichte gedämpft werden.</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>Lösungsverfahren</translation>
    </message>
    <message>
        <source>General Impostors</source>
        <translation>General Impostors</translation>
    </message>
    <message>
        <source>Counts how often a candidate is more like the text than a sample of other writers is.</source>
        <translation>Zählt, wie oft ein Kandidat dem Text ähnlicher ist als eine Stichprobe anderer Verfasser.</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Each round compares on half the features.</source>
        <translation>Jede Runde vergleicht anhand der Hälfte der Merkmale.</translation>
    </message>
    <message>
        <source>Impostors</source>
        <translation>Impostoren</translation>
    </message>
    <message>
        <source>The most writers that a candidate has to beat in one round.</source>
        <translation>Wie viele Verfasser ein Kandidat in einer Runde höchstens übertreffen muss.</translation>
    </message>
    <message>
        <source>Passage length</source>
        <translation>Passagenlänge</translation>
    </message>
    <message>
        <source>Texts are compared in passages of at most this many characters.</source>
        <translation>Texte werden in Passagen von höchstens so vielen Zeichen verglichen.</translation>
    </message>
    <message>
        <source>LambdaG</source>
        <translation>LambdaG</translation>
    </message>
    <message>
        <source>Compares how well a model of each candidate&apos;s grammar, and models of other writers&apos; grammar, predict the text.</source>
        <translation>Vergleicht, wie gut ein Modell der Grammatik jedes Kandidaten und Modelle der Grammatik anderer Verfasser den Text vorhersagen.</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Ordnung</translation>
    </message>
    <message>
        <source>The longest run of tokens that a model counts.</source>
        <translation>Die längste Folge von Token, die ein Modell zählt.</translation>
    </message>
    <message>
        <source>Discount</source>
        <translation>Abschlag</translation>
    </message>
    <message>
        <source>What each count gives up to shorter runs.</source>
        <translation>Was jede Zählung an kürzere Folgen abgibt.</translation>
    </message>
    <message>
        <source>Reference samples</source>
        <translation>Referenzstichproben</translation>
    </message>
    <message>
        <source>How many models are made from reference sentences.</source>
        <translation>Wie viele Modelle aus Referenzsätzen gebildet werden.</translation>
    </message>
    <message>
        <source>Mask topic words</source>
        <translation>Themenwörter maskieren</translation>
    </message>
    <message>
        <source>Distortion keeps only the commonest words. POSNoise keeps function words and phrases, and replaces other words with their part of speech.</source>
        <translation>Die Verzerrung behält nur die häufigsten Wörter. POSNoise behält Funktionswörter und -wendungen und ersetzt andere Wörter durch ihre Wortart.</translation>
    </message>
    <message>
        <source>Tagger file</source>
        <translation>Tagger-Datei</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Layout</translation>
    </message>
    <message>
        <source>Whether line ends, runs of spaces and the shape of quotes are evidence. Keep them only for born-digital exhibits.</source>
        <translation>Ob Zeilenenden, Leerzeichenfolgen und die Form der Anführungszeichen als Indizien gelten. Behalten Sie sie nur bei digital entstandenen Beweisstücken.</translation>
    </message>
    <message>
        <source>N-gram tracing</source>
        <translation>N-Gramm-Tracing</translation>
    </message>
    <message>
        <source>Finds how many of a text&apos;s letter or word sequences each candidate has used.</source>
        <translation>Ermittelt, wie viele Buchstaben- oder Wortfolgen eines Textes jeder Kandidat verwendet hat.</translation>
    </message>
    <message>
        <source>What the sequences are made of.</source>
        <translation>Woraus die Folgen bestehen.</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>Zeichen</translation>
    </message>
    <message>
        <source>The length of a sequence of characters.</source>
        <translation>Die Länge einer Zeichenfolge.</translation>
    </message>
    <message>
        <source>The length of a sequence of words and punctuation marks.</source>
        <translation>Die Länge einer Folge von Wörtern und Satzzeichen.</translation>
    </message>
    <message>
        <source>There is no method &quot;%1&quot;. The methods are: %2.</source>
        <translation>Es gibt keine Methode „%1“. Die Methoden sind: %2.</translation>
    </message>
    <message>
        <source>The setting &quot;%1&quot; must be one of %2, not &quot;%3&quot;.</source>
        <translation>Die Einstellung „%1“ muss einer der Werte %2 sein, nicht „%3“.</translation>
    </message>
    <message>
        <source>The setting &quot;%1&quot; must be a whole number from %2 to %3, not &quot;%4&quot;.</source>
        <translation>Die Einstellung „%1“ muss eine ganze Zahl von %2 bis %3 sein, nicht „%4“.</translation>
    </message>
    <message>
        <source>The setting &quot;%1&quot; must be a number from %2 to %3, not &quot;%4&quot;.</source>
        <translation>Die Einstellung „%1“ muss eine Zahl von %2 bis %3 sein, nicht „%4“.</translation>
    </message>
    <message>
        <source>There is no setting &quot;%1&quot;. This method has: %2.</source>
        <translation>Es gibt keine Einstellung „%1“. Diese Methode hat: %2.</translation>
    </message>
    <message>
        <source>over 99%</source>
        <translation>über 99 %</translation>
    </message>
    <message>
        <source>under 1%</source>
        <translation>unter 1 %</translation>
    </message>
    <message>
        <source>%1% (%2–%3%)</source>
        <translation>%1 % (%2–%3 %)</translation>
    </message>
    <message>
        <source>These findings come from the model “%1”, not from the case&apos;s primary model, “%2”.</source>
        <translation>Diese Befunde stammen vom Modell „%1“, nicht vom Hauptmodell des Falls, „%2“.</translation>
    </message>
    <message>
        <source>The examiner chose %1 of the case&apos;s %2 questioned documents for this report.</source>
        <translation>Der Gutachter wählte für diesen Bericht %1 der %2 fraglichen Dokumente des Falls.</translation>
    </message>
    <message>
        <source>Likelihood ratio</source>
        <translation>Likelihood-Quotient</translation>
    </message>
    <message>
        <source>Support</source>
        <translation>Unterstützung</translation>
    </message>
    <message>
        <source>%1 and above</source>
        <translation>%1 und mehr</translation>
    </message>
    <message>
        <source>Audit log</source>
        <translation>Prüfprotokoll</translation>
    </message>
    <message>
        <source>Last entry</source>
        <translation>Letzter Eintrag</translation>
    </message>
    <message>
        <source>SHA-256</source>
        <translation>SHA-256</translation>
    </message>
    <message>
        <source>Authorship analysis</source>
        <translation>Autorschaftsanalyse</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>Fall</translation>
    </message>
    <message>
        <source>Report made</source>
        <translation>Bericht erstellt</translation>
    </message>
    <message>
        <source>Authorship analysis: %1</source>
        <translation>Autorschaftsanalyse: %1</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>Rangfolge</translation>
    </message>
    <message>
        <source>The text goes on. All of it was analysed; only its beginning is printed.</source>
        <translation>Der Text geht weiter. Er wurde ganz analysiert; gedruckt ist nur sein Anfang.</translation>
    </message>
    <message>
        <source>Questioned document %1</source>
        <translation>Fragliches Dokument %1</translation>
    </message>
    <message>
        <source>Transcribed by</source>
        <translation>Abschrift von</translation>
    </message>
    <message>
        <source>Words analysed</source>
        <translation>Analysierte Wörter</translation>
    </message>
    <message>
        <source>Exhibit %1</source>
        <translation>Beweisstück %1</translation>
    </message>
    <message>
        <source>Known documents</source>
        <translation>Bekannte Dokumente</translation>
    </message>
    <message>
        <source>Further candidates: %1.</source>
        <translation>Weitere Kandidaten: %1.</translation>
    </message>
    <message>
        <source>Exhibits</source>
        <translation>Beweisstücke</translation>
    </message>
    <message>
        <source>Words kept</source>
        <translation>Behaltene Wörter</translation>
    </message>
    <message>
        <source>Passages excluded</source>
        <translation>Ausgeschlossene Passagen</translation>
    </message>
    <message>
        <source>Documents withdrawn</source>
        <translation>Zurückgezogene Dokumente</translation>
    </message>
    <message>
        <source>Exclusions and screening</source>
        <translation>Ausschlüsse und Vorprüfung</translation>
    </message>
    <message>
        <source>Excluded passages, such as quoted replies and signatures, are not analysed. Nor are withdrawn or unassigned documents.</source>
        <translation>Ausgeschlossene Passagen, etwa zitierte Antworten und Signaturen, werden nicht analysiert, ebenso wenig zurückgezogene Dokumente oder solche ohne Rolle.</translation>
    </message>
    <message>
        <source>Screening raised no concern.</source>
        <translation>Die Vorprüfung ergab keine Bedenken.</translation>
    </message>
    <message>
        <source>Serious</source>
        <translation>Ernst</translation>
    </message>
    <message>
        <source>Concern</source>
        <translation>Bedenken</translation>
    </message>
    <message>
        <source>What it risks</source>
        <translation>Was dadurch droht</translation>
    </message>
    <message>
        <source>The commonest mistakes come first. Further squares: %1.</source>
        <translation>Die häufigsten Fehler stehen zuerst. Weitere Felder: %1.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Citation</source>
        <translation>Quellenangabe</translation>
    </message>
    <message>
        <source>%1, the case&apos;s primary model</source>
        <translation>%1, das Hauptmodell des Falls</translation>
    </message>
    <message>
        <source>%1, not the primary model</source>
        <translation>%1, nicht das Hauptmodell</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>SHA-256 of inputs</source>
        <translation>SHA-256 der Eingaben</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>Validierung</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Kennzahl</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Bedeutung</translation>
    </message>
    <message>
        <source>What validation did not cover</source>
        <translation>Was die Validierung nicht abdeckte</translation>
    </message>
    <message>
        <source>Push on the score: blue away, red toward</source>
        <translation>Einfluss auf den Punktwert: blau senkt, rot hebt</translation>
    </message>
    <message>
        <source>%1, by %2</source>
        <translation>%1, nach %2</translation>
    </message>
    <message>
        <source>Ranking of the candidates for %1</source>
        <translation>Rangfolge der Kandidaten für %1</translation>
    </message>
    <message>
        <source>Probability, if the author is one of the candidates</source>
        <translation>Wahrscheinlichkeit, falls der Autor einer der Kandidaten ist</translation>
    </message>
    <message>
        <source>Probability if a candidate</source>
        <translation>Wahrscheinlichkeit, falls ein Kandidat</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punktwert</translation>
    </message>
    <message>
        <source>Word or mark</source>
        <translation>Wort oder Zeichen</translation>
    </message>
    <message>
        <source>Push</source>
        <translation>Einfluss</translation>
    </message>
    <message>
        <source>Uses</source>
        <translation>Vorkommen</translation>
    </message>
    <message>
        <source>Standard error</source>
        <translation>Standardfehler</translation>
    </message>
    <message>
        <source>The base score of %1 and these pushes add up to the score of %2.</source>
        <translation>Der Basiswert %1 und diese Einflüsse ergeben zusammen den Punktwert %2.</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>Hier</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>Andere</translation>
    </message>
    <message>
        <source>Push on the score: left away, right toward</source>
        <translation>Einfluss auf den Punktwert: links senkt, rechts hebt</translation>
    </message>
    <message>
        <source>Named: %1</source>
        <translation>Benannt: %1</translation>
    </message>
    <message>
        <source>No name: %1</source>
        <translation>Kein Name: %1</translation>
    </message>
    <message>
        <source>Likelihood ratio %1</source>
        <translation>Likelihood-Quotient %1</translation>
    </message>
    <message>
        <source>No ratio: %1</source>
        <translation>Kein Quotient: %1</translation>
    </message>
    <message>
        <source>These probabilities assume that the author is one of the candidates. They are a lead for the investigation, not a measure of the strength of the evidence.</source>
        <translation>Diese Wahrscheinlichkeiten setzen voraus, dass der Autor einer der Kandidaten ist. Sie sind ein Ermittlungsansatz, kein Maß der Beweisstärke.</translation>
    </message>
    <message>
        <source>This shows why the model scores %1 as it does. It describes the model, not the writer.</source>
        <translation>Dies zeigt, warum das Modell %1 so bewertet. Es beschreibt das Modell, nicht den Verfasser.</translation>
    </message>
    <message>
        <source>%1 is not named as the author. This only shows how the model reached their score; any text has words that push toward any candidate.</source>
        <translation>%1 wird nicht als Autor benannt. Dies zeigt nur, wie das Modell zu diesem Punktwert kam; jeder Text hat Wörter, die in Richtung jedes beliebigen Kandidaten wirken.</translation>
    </message>
    <message>
        <source>This document joins several texts, on the examiner&apos;s recorded assumption that they have one author: “%1”</source>
        <translation>Dieses Dokument verbindet mehrere Texte, unter der festgehaltenen Annahme des Gutachters, dass sie denselben Autor haben: „%1“</translation>
    </message>
    <message>
        <source>The claimed author, %1, has no known writing in this case, so that claim cannot be weighed.</source>
        <translation>Vom behaupteten Autor, %1, gibt es in diesem Fall keine bekannten Texte; die Behauptung lässt sich daher nicht wägen.</translation>
    </message>
    <message>
        <source>No file name was given.</source>
        <translation>Es wurde kein Dateiname angegeben.</translation>
    </message>
    <message>
        <source>%1 is a folder. Give a file name.</source>
        <translation>%1 ist ein Ordner. Geben Sie einen Dateinamen an.</translation>
    </message>
    <message>
        <source>Cannot write %1: the folder %2 does not exist.</source>
        <translation>%1 kann nicht geschrieben werden: Der Ordner %2 existiert nicht.</translation>
    </message>
    <message>
        <source>%1 already exists. Choose another name, or ask for it to be replaced.</source>
        <translation>%1 existiert bereits. Wählen Sie einen anderen Namen, oder lassen Sie die Datei ersetzen.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>%1 kann nicht geschrieben werden: %2</translation>
    </message>
    <message>
        <source>log₁₀ ratio</source>
        <translation>log₁₀ Quotient</translation>
    </message>
    <message>
        <source>Same, at or below</source>
        <translation>Derselbe, höchstens</translation>
    </message>
    <message>
        <source>Different, at or above</source>
        <translation>Verschieden, mindestens</translation>
    </message>
    <message>
        <source>Accuracy against text length</source>
        <translation>Trefferquote nach Textlänge</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>Versuche</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Trefferquote</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Untergrenze</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Obergrenze</translation>
    </message>
    <message>
        <source>Words in the text</source>
        <translation>Wörter im Text</translation>
    </message>
    <message>
        <source>Accuracy (%)</source>
        <translation>Trefferquote (%)</translation>
    </message>
    <message>
        <source>This model</source>
        <translation>Dieses Modell</translation>
    </message>
    <message>
        <source>Guessing</source>
        <translation>Raten</translation>
    </message>
    <message>
        <source>Reliability of the probabilities</source>
        <translation>Zuverlässigkeit der Wahrscheinlichkeiten</translation>
    </message>
    <message>
        <source>Stated</source>
        <translation>Angegeben</translation>
    </message>
    <message>
        <source>Probability stated for the first-ranked (%)</source>
        <translation>Angegebene Wahrscheinlichkeit des Erstplatzierten (%)</translation>
    </message>
    <message>
        <source>Share that was right (%)</source>
        <translation>Anteil richtig (%)</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>Perfekt</translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation>Konfusionsmatrix</translation>
    </message>
    <message>
        <source>True author</source>
        <translation>Wahrer Autor</translation>
    </message>
    <message>
        <source>Likelihood ratio (log₁₀)</source>
        <translation>Likelihood-Quotient (log₁₀)</translation>
    </message>
    <message>
        <source>Share of trials (%)</source>
        <translation>Anteil der Versuche (%)</translation>
    </message>
    <message>
        <source>Same author</source>
        <translation>Derselbe Autor</translation>
    </message>
    <message>
        <source>Different author</source>
        <translation>Anderer Autor</translation>
    </message>
    <message>
        <source>Tippett plot for texts of %1 words</source>
        <translation>Tippett-Diagramm für Texte mit %1 Wörtern</translation>
    </message>
    <message>
        <source>Named</source>
        <translation>Benannt</translation>
    </message>
    <message>
        <source>Wrong names</source>
        <translation>Falsche Namen</translation>
    </message>
    <message>
        <source>Outsiders named</source>
        <translation>Namen bei Außenstehenden</translation>
    </message>
    <message>
        <source>The case has too little known writing to test this model, so its error rates are unknown.</source>
        <translation>Der Fall hat zu wenig bekannten Text, um dieses Modell zu prüfen; seine Fehlerraten sind daher unbekannt.</translation>
    </message>
    <message>
        <source>Macro-F1</source>
        <translation>Makro-F1</translation>
    </message>
    <message>
        <source>Calibration error</source>
        <translation>Kalibrierungsfehler</translation>
    </message>
    <message>
        <source>Held-out texts</source>
        <translation>Zurückgehaltene Texte</translation>
    </message>
    <message>
        <source>Outsider trials</source>
        <translation>Versuche mit Außenstehenden</translation>
    </message>
    <message>
        <source>Names, by text length</source>
        <translation>Namen, nach Textlänge</translation>
    </message>
    <message>
        <source>Cllr</source>
        <translation>Cllr</translation>
    </message>
    <message>
        <source>Cllr limit</source>
        <translation>Cllr-Grenze</translation>
    </message>
    <message>
        <source>Cllr min</source>
        <translation>Cllr min</translation>
    </message>
    <message>
        <source>EER</source>
        <translation>EER</translation>
    </message>
    <message>
        <source>Lowest ratio</source>
        <translation>Niedrigster Quotient</translation>
    </message>
    <message>
        <source>Highest ratio</source>
        <translation>Höchster Quotient</translation>
    </message>
    <message>
        <source>Ratios given</source>
        <translation>Angegebene Quotienten</translation>
    </message>
    <message>
        <source>Likelihood ratios, by text length</source>
        <translation>Likelihood-Quotienten, nach Textlänge</translation>
    </message>
    <message>
        <source>Rightly named</source>
        <translation>Zu Recht benannt</translation>
    </message>
    <message>
        <source>Wrongly named</source>
        <translation>Zu Unrecht benannt</translation>
    </message>
    <message>
        <source>Results for each candidate</source>
        <translation>Ergebnisse je Kandidat</translation>
    </message>
    <message>
        <source>Choose a model by these figures, never by the answer that it gives.</source>
        <translation>Wählen Sie ein Modell nach diesen Zahlen, nie nach seiner Antwort.</translation>
    </message>
    <message>
        <source>The last four columns are for texts of %1 words.</source>
        <translation>Die letzten vier Spalten gelten für Texte mit %1 Wörtern.</translation>
    </message>
    <message>
        <source>The case&apos;s models side by side</source>
        <translation>Die Modelle des Falls nebeneinander</translation>
    </message>
    <message>
        <source>primary, stale</source>
        <translation>Hauptmodell, veraltet</translation>
    </message>
    <message>
        <source>primary</source>
        <translation>Hauptmodell</translation>
    </message>
    <message>
        <source>The texts are too alike to fit with so small a penalty. Raise the penalty.</source>
        <translation>Die Texte sind einander zu ähnlich für eine Anpassung mit so kleinem Strafterm. Erhöhen Sie den Strafterm.</translation>
    </message>
    <message>
        <source>Ductus has no part-of-speech tagger for the language of the known texts, so topic words were masked by text distortion, which keeps only the commonest words.</source>
        <translation>Ductus hat keinen Wortarten-Tagger für die Sprache der bekannten Texte; Themenwörter wurden daher durch Textverzerrung maskiert, die nur die häufigsten Wörter behält.</translation>
    </message>
    <message>
        <source>The chosen part-of-speech tagger knows few of the words in the known texts. It may be for another language, so topic words may have been masked badly.</source>
        <translation>Der gewählte Wortarten-Tagger kennt nur wenige Wörter der bekannten Texte. Er ist vielleicht für eine andere Sprache gedacht, sodass Themenwörter schlecht maskiert sein könnten.</translation>
    </message>
    <message>
        <source>Training the tagger</source>
        <translation>Tagger wird trainiert</translation>
    </message>
    <message>
        <source>Training the parser</source>
        <translation>Parser wird trainiert</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>%1 kann nicht geschrieben werden: %2.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>%1 kann nicht gelesen werden: %2.</translation>
    </message>
    <message>
        <source>%1 is not a tagger file of this version of Ductus. Make one with &quot;ductus train-tagger&quot;.</source>
        <translation>%1 ist keine Tagger-Datei dieser Version von Ductus. Erstellen Sie eine mit &quot;ductus train-tagger&quot;.</translation>
    </message>
    <message>
        <source>The tagger file %1 is damaged.</source>
        <translation>Die Tagger-Datei %1 ist beschädigt.</translation>
    </message>
    <message>
        <source>The treebank has more than %1 relations; Universal Dependencies has 37.</source>
        <translation>Die Baumbank hat mehr als %1 Relationen; Universal Dependencies hat 37.</translation>
    </message>
    <message>
        <source>a CoNLL-U line has ten fields with tabs between them, and none is empty</source>
        <translation>eine CoNLL-U-Zeile hat zehn durch Tabulatoren getrennte Felder, und keines ist leer</translation>
    </message>
    <message>
        <source>the sentence that ends here has a range of words that it does not hold</source>
        <translation>der hier endende Satz hat einen Bereich von Wörtern, die er nicht enthält</translation>
    </message>
    <message>
        <source>the sentence that ends here has a head beyond its last word</source>
        <translation>der hier endende Satz hat einen Kopf jenseits seines letzten Wortes</translation>
    </message>
    <message>
        <source>word %1 of the sentence should come next</source>
        <translation>als Nächstes sollte Wort %1 des Satzes kommen</translation>
    </message>
    <message>
        <source>a sentence may have at most %1 words</source>
        <translation>ein Satz darf höchstens %1 Wörter haben</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a universal part-of-speech tag</source>
        <translation>„%1“ ist kein universelles Wortarten-Tag</translation>
    </message>
    <message>
        <source>the head must be 0 or the number of another word</source>
        <translation>der Kopf muss 0 oder die Nummer eines anderen Wortes sein</translation>
    </message>
    <message>
        <source>a line may have at most %1 bytes</source>
        <translation>eine Zeile darf höchstens %1 Bytes haben</translation>
    </message>
    <message>
        <source>CoNLL-U must be UTF-8</source>
        <translation>CoNLL-U muss UTF-8 sein</translation>
    </message>
    <message>
        <source>%1, line %2: %3.</source>
        <translation>%1, Zeile %2: %3.</translation>
    </message>
    <message>
        <source>%1 holds no sentences.</source>
        <translation>%1 enthält keine Sätze.</translation>
    </message>
    <message>
        <source>The case &quot;%1&quot; has no questioned documents.</source>
        <translation>Der Fall „%1“ hat keine fraglichen Dokumente.</translation>
    </message>
    <message>
        <source>Models learn from the document &quot;%1&quot;, so a conclusion on it would mean nothing. To test on it, make it questioned and train again.</source>
        <translation>Modelle lernen aus dem Dokument „%1“; eine Schlussfolgerung dazu wäre daher bedeutungslos. Um daran zu prüfen, machen Sie es fraglich und trainieren Sie neu.</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Wird gespeichert</translation>
    </message>
    <message>
        <source>The document &quot;%1&quot; has no claimed author. Name the candidate to weigh.</source>
        <translation>Das Dokument „%1“ hat keinen behaupteten Autor. Nennen Sie den Kandidaten, der gewogen werden soll.</translation>
    </message>
    <message>
        <source>Attributing</source>
        <translation>Zuschreibung läuft</translation>
    </message>
    <message>
        <source>Verifying</source>
        <translation>Verifikation läuft</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>Vergleich läuft</translation>
    </message>
    <message>
        <source>Explaining</source>
        <translation>Erklärung wird berechnet</translation>
    </message>
    <message>
        <source>%1, document &quot;%2&quot;</source>
        <translation>%1, Dokument „%2“</translation>
    </message>
    <message>
        <source>It changed while it was being read. Import it again.</source>
        <translation>Die Datei hat sich beim Lesen geändert. Importieren Sie sie erneut.</translation>
    </message>
    <message>
        <source>The case holds a document with this id and another text, author or role.</source>
        <translation>Der Fall enthält ein Dokument mit dieser ID, aber anderem Text, anderem Autor oder anderer Rolle.</translation>
    </message>
    <message>
        <source>A known document needs an author.</source>
        <translation>Ein bekanntes Dokument braucht einen Autor.</translation>
    </message>
    <message>
        <source>No document could be read.</source>
        <translation>Kein Dokument konnte gelesen werden.</translation>
    </message>
    <message>
        <source>Further inputs that were skipped: %1.</source>
        <translation>Weitere übersprungene Eingaben: %1.</translation>
    </message>
    <message>
        <source>Screening</source>
        <translation>Vorprüfung</translation>
    </message>
    <message>
        <source>Checking hashes</source>
        <translation>Hashes werden geprüft</translation>
    </message>
    <message>
        <source>A passage must have at least %1 words.</source>
        <translation>Eine Passage muss mindestens %1 Wörter haben.</translation>
    </message>
    <message>
        <source>Cut %1 into passages</source>
        <translation>%1 in Passagen teilen</translation>
    </message>
    <message>
        <source>No selected document is long enough for two passages of about %1 words.</source>
        <translation>Kein gewähltes Dokument ist lang genug für zwei Passagen von etwa %1 Wörtern.</translation>
    </message>
    <message>
        <source>No document is selected.</source>
        <translation>Kein Dokument ist ausgewählt.</translation>
    </message>
    <message>
        <source>&quot;%1&quot;</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>%1 documents</source>
        <translation>%1 Dokumente</translation>
    </message>
    <message>
        <source>The document &quot;%1&quot; cannot be known without an author.</source>
        <translation>Das Dokument „%1“ kann ohne Autor nicht als bekannt gelten.</translation>
    </message>
    <message>
        <source>The span is empty or does not lie within the document &quot;%1&quot;.</source>
        <translation>Der Abschnitt ist leer oder liegt nicht im Dokument „%1“.</translation>
    </message>
    <message>
        <source>Exclude passages of %1</source>
        <translation>Passagen ausschließen: %1</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>%1 gruppieren</translation>
    </message>
    <message>
        <source>Assign %1</source>
        <translation>%1 zuweisen</translation>
    </message>
    <message>
        <source>An author&apos;s name cannot be empty.</source>
        <translation>Der Name eines Autors darf nicht leer sein.</translation>
    </message>
    <message>
        <source>Rename %1 to %2</source>
        <translation>%1 in %2 umbenennen</translation>
    </message>
    <message>
        <source>The case has no author &quot;%1&quot;.</source>
        <translation>Der Fall hat keinen Autor „%1“.</translation>
    </message>
    <message>
        <source>Withdraw %1</source>
        <translation>%1 zurückziehen</translation>
    </message>
    <message>
        <source>Exclude a passage of %1</source>
        <translation>Eine Passage von %1 ausschließen</translation>
    </message>
    <message>
        <source>Analyse a passage of %1 again</source>
        <translation>Eine Passage von %1 wieder analysieren</translation>
    </message>
    <message>
        <source>Nothing in that span of the document &quot;%1&quot; is excluded.</source>
        <translation>In diesem Abschnitt des Dokuments „%1“ ist nichts ausgeschlossen.</translation>
    </message>
    <message>
        <source>Matching the template</source>
        <translation>Vorlage wird abgeglichen</translation>
    </message>
    <message>
        <source>Exclude the wording of %1</source>
        <translation>Den Wortlaut von %1 ausschließen</translation>
    </message>
    <message>
        <source>Ductus cannot remedy this by itself. %1</source>
        <translation>Ductus kann dem nicht selbst abhelfen. %1</translation>
    </message>
    <message>
        <source>There is no edit to undo.</source>
        <translation>Es gibt keine Änderung, die sich rückgängig machen ließe.</translation>
    </message>
    <message>
        <source>Importing</source>
        <translation>Import läuft</translation>
    </message>
    <message>
        <source>A transcription needs the name of whoever typed it.</source>
        <translation>Eine Abschrift braucht den Namen der Person, die sie getippt hat.</translation>
    </message>
    <message>
        <source>The scan &quot;%1&quot; is missing, empty or not a file.</source>
        <translation>Der Scan „%1“ fehlt, ist leer oder ist keine Datei.</translation>
    </message>
    <message>
        <source>A case cannot be its own reference population.</source>
        <translation>Ein Fall kann nicht seine eigene Referenzpopulation sein.</translation>
    </message>
    <message>
        <source>The case &quot;%1&quot; has no known or reference documents by anyone but this case&apos;s candidates.</source>
        <translation>Der Fall „%1“ hat keine bekannten Dokumente oder Referenzdokumente von anderen Personen als den Kandidaten dieses Falls.</translation>
    </message>
    <message>
        <source>Sample case: the Tanpit Lane store</source>
        <translation>Beispielfall: das Depot in der Tanpit Lane</translation>
    </message>
    <message>
        <source>Fiction</source>
        <translation>Fiktion</translation>
    </message>
    <message>
        <source>Every text in this case is model-written fiction, and every person is invented. Five colleagues at a museum store wrote the known notes; three unsigned notes are in question. The case teaches the workflow and is no evidence of accuracy.</source>
        <translation>Jeder Text in diesem Fall ist von einem Modell geschriebene Fiktion, und jede Person ist erfunden. Fünf Kollegen in einem Museumsdepot schrieben die bekannten Notizen; drei nicht unterschriebene Notizen sind fraglich. Der Fall vermittelt den Arbeitsablauf und ist kein Beleg für die Treffsicherheit.</translation>
    </message>
    <message>
        <source>Ductus has no language &quot;%1&quot;. Choose one of: %2.</source>
        <translation>Ductus hat keine Sprache „%1“. Wählen Sie eine von: %2.</translation>
    </message>
    <message>
        <source>Joining needs at least two documents.</source>
        <translation>Zum Verbinden braucht es mindestens zwei Dokumente.</translation>
    </message>
    <message>
        <source>Only documents that have the same role can be joined.</source>
        <translation>Nur Dokumente mit derselben Rolle lassen sich verbinden.</translation>
    </message>
    <message>
        <source>Only documents that have the same author can be joined.</source>
        <translation>Nur Dokumente mit demselben Autor lassen sich verbinden.</translation>
    </message>
    <message>
        <source>The parts have one author, as all were sent as %1.</source>
        <translation>Die Teile haben denselben Autor, da alle als %1 gesendet wurden.</translation>
    </message>
    <message>
        <source>These documents may have different authors. To join them, state why you assume one.</source>
        <translation>Diese Dokumente könnten verschiedene Autoren haben. Um sie zu verbinden, geben Sie an, warum Sie einen einzigen annehmen.</translation>
    </message>
    <message>
        <source>Join %1</source>
        <translation>%1 verbinden</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Wird gelesen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds several texts, but exactly one is needed here.</source>
        <translation>„%1“ enthält mehrere Texte, hier wird aber genau einer gebraucht.</translation>
    </message>
    <message>
        <source>The model no longer matches the case&apos;s known texts. Train it again, then make the report.</source>
        <translation>Das Modell passt nicht mehr zu den bekannten Texten des Falls. Trainieren Sie es neu und erstellen Sie dann den Bericht.</translation>
    </message>
    <message>
        <source>Drawing conclusions</source>
        <translation>Schlussfolgerungen werden gezogen</translation>
    </message>
    <message>
        <source>The case has no document &quot;%1&quot;.</source>
        <translation>Der Fall hat kein Dokument „%1“.</translation>
    </message>
    <message>
        <source>The document &quot;%1&quot; has been withdrawn.</source>
        <translation>Das Dokument „%1“ wurde zurückgezogen.</translation>
    </message>
    <message>
        <source>The case &quot;%1&quot; has no model yet. Train one first.</source>
        <translation>Der Fall „%1“ hat noch kein Modell. Trainieren Sie zuerst eines.</translation>
    </message>
    <message>
        <source>The case has no model &quot;%1&quot;. Its models are: %2.</source>
        <translation>Der Fall hat kein Modell „%1“. Seine Modelle sind: %2.</translation>
    </message>
    <message>
        <source>The case has a model &quot;%1&quot; already, and it is up to date. Choose another name.</source>
        <translation>Der Fall hat schon ein Modell „%1“, und es ist aktuell. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importieren…</translation>
    </message>
    <message>
        <source>Train a model</source>
        <translation>Ein Modell trainieren</translation>
    </message>
    <message>
        <source>Read the findings</source>
        <translation>Die Befunde lesen</translation>
    </message>
    <message>
        <source>Excluded: %1</source>
        <translation>Ausgeschlossen: %1</translation>
    </message>
    <message>
        <source>undisputedly by a candidate</source>
        <translation>unbestritten von einem Kandidaten</translation>
    </message>
    <message>
        <source>its author is to be found</source>
        <translation>der Autor wird gesucht</translation>
    </message>
    <message>
        <source>by someone else of the same kind</source>
        <translation>von einer anderen, vergleichbaren Person</translation>
    </message>
    <message>
        <source>kept, but not analysed</source>
        <translation>aufbewahrt, aber nicht analysiert</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>strongly away (%1)</source>
        <translation>senkt stark (%1)</translation>
    </message>
    <message>
        <source>away</source>
        <translation>senkt</translation>
    </message>
    <message>
        <source>toward</source>
        <translation>hebt</translation>
    </message>
    <message>
        <source>strongly toward (%1)</source>
        <translation>hebt stark (%1)</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Seite %1 von %2</translation>
    </message>
    <message>
        <source>%1 is the case file. Choose another name for the report.</source>
        <translation>%1 ist die Falldatei. Wählen Sie einen anderen Namen für den Bericht.</translation>
    </message>
    <message>
        <source>Setting the pages</source>
        <translation>Seiten werden gesetzt</translation>
    </message>
    <message>
        <source>This text</source>
        <translation>Dieser Text</translation>
    </message>
    <message>
        <source>Rare</source>
        <translation>Selten</translation>
    </message>
    <message>
        <source>Frequent</source>
        <translation>Häufig</translation>
    </message>
    <message>
        <source>Texts by %1 for which %2 ranked first: %3</source>
        <translation>Texte von %1, bei denen %2 an erster Stelle stand: %3</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Replace the file?</source>
        <translation>Datei ersetzen?</translation>
    </message>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translation>%1 existiert bereits. Ersetzen?</translation>
    </message>
    <message>
        <source>Ductus cases (*%1)</source>
        <translation>Ductus-Fälle (*%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Leave the case unchanged: results are not stored or logged.</source>
        <translation>Den Fall unverändert lassen: Ergebnisse werden weder gespeichert noch protokolliert.</translation>
    </message>
    <message>
        <source>--tolerance takes a number from 0 to %1, not &quot;%2&quot;.</source>
        <translation>--tolerance erwartet eine Zahl von 0 bis %1, nicht „%2“.</translation>
    </message>
    <message>
        <source>The log must hold the entry with this hash, such as a report states.</source>
        <translation>Das Protokoll muss den Eintrag mit diesem Hash enthalten, wie ihn etwa ein Bericht nennt.</translation>
    </message>
    <message>
        <source>Rebuild the documents and models, and recompute the findings. Status 1 on a difference.</source>
        <translation>Dokumente und Modelle neu aufbauen und die Befunde neu berechnen. Status 1 bei einem Unterschied.</translation>
    </message>
    <message>
        <source>How far a figure may deviate; by default %1.</source>
        <translation>Wie weit eine Zahl abweichen darf; standardmäßig %1.</translation>
    </message>
    <message>
        <source>A file holds one table. Choose it with --table.</source>
        <translation>Eine Datei fasst eine Tabelle. Wählen Sie sie mit --table.</translation>
    </message>
    <message>
        <source>A remark goes into the report, so it needs --save.</source>
        <translation>Eine Bemerkung kommt in den Bericht und braucht daher --save.</translation>
    </message>
    <message>
        <source>This comparison will be in the report.</source>
        <translation>Dieser Vergleich wird im Bericht stehen.</translation>
    </message>
    <message>
        <source>The report has no comparison number %1.</source>
        <translation>Der Bericht hat keinen Vergleich Nummer %1.</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Nummer</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Bemerkung</translation>
    </message>
    <message>
        <source>Give either forms to add, or --remove.</source>
        <translation>Geben Sie entweder hinzuzufügende Formen oder --remove an.</translation>
    </message>
    <message>
        <source>Variant set</source>
        <translation>Variantensatz</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>Lesen als</translation>
    </message>
    <message>
        <source>Matches case</source>
        <translation>Beachtet Groß/klein</translation>
    </message>
    <message>
        <source>Forms</source>
        <translation>Formen</translation>
    </message>
    <message>
        <source>Compare questioned and known writing by counts alone, with no model.</source>
        <translation>Fragliche und bekannte Texte allein durch Zählen vergleichen, ohne Modell.</translation>
    </message>
    <message>
        <source>By default every questioned text.</source>
        <translation>Voreingestellt ist jeder fragliche Text.</translation>
    </message>
    <message>
        <source>By default every known text.</source>
        <translation>Voreingestellt ist jeder bekannte Text.</translation>
    </message>
    <message>
        <source>Only one table: shared, unshared or variants.</source>
        <translation>Nur eine Tabelle: shared, unshared oder variants.</translation>
    </message>
    <message>
        <source>Put this comparison into the report.</source>
        <translation>Diesen Vergleich in den Bericht aufnehmen.</translation>
    </message>
    <message>
        <source>Your own words, to be printed with it.</source>
        <translation>Ihre eigenen Worte, die mit ihm gedruckt werden.</translation>
    </message>
    <message>
        <source>List the descriptive comparisons that go into the report.</source>
        <translation>Die beschreibenden Vergleiche auflisten, die in den Bericht kommen.</translation>
    </message>
    <message>
        <source>Take this one out.</source>
        <translation>Diesen herausnehmen.</translation>
    </message>
    <message>
        <source>The new set&apos;s name; by default its forms.</source>
        <translation>Der Name des neuen Satzes; voreingestellt sind seine Formen.</translation>
    </message>
    <message>
        <source>Replace a set of that name.</source>
        <translation>Einen Satz dieses Namens ersetzen.</translation>
    </message>
    <message>
        <source>Remove this set.</source>
        <translation>Diesen Satz entfernen.</translation>
    </message>
    <message>
        <source>Loaded from</source>
        <translation>Geladen aus</translation>
    </message>
    <message>
        <source>%1, case &quot;%2&quot;</source>
        <translation>%1, Fall „%2“</translation>
    </message>
    <message>
        <source>On %1, the lead of %2 over %3 is %4, from a base of %5. A positive weight pushes toward %2.</source>
        <translation>Bei %1 beträgt der Vorsprung von %2 vor %3 %4, ausgehend von der Basis %5. Ein positives Gewicht wirkt in Richtung %2.</translation>
    </message>
    <message>
        <source>Give either --doc, or --known with --author.</source>
        <translation>Geben Sie entweder --doc an oder --known mit --author.</translation>
    </message>
    <message>
        <source>Named features cannot be hidden in a text. Choose other units.</source>
        <translation>Benannte Merkmale lassen sich in einem Text nicht verbergen. Wählen Sie andere Einheiten.</translation>
    </message>
    <message>
        <source>Explain the candidate&apos;s lead over this one.</source>
        <translation>Den Vorsprung des Kandidaten vor diesem erklären.</translation>
    </message>
    <message>
        <source>What gets one weight: word, occurrence, sentence, or feature for a model&apos;s named ones.</source>
        <translation>Was ein Gewicht erhält: word, occurrence, sentence oder, für die benannten Merkmale eines Modells, feature.</translation>
    </message>
    <message>
        <source>Plot an explanation of a document, or of a candidate as a whole.</source>
        <translation>Die Erklärung eines Dokuments oder eines Kandidaten insgesamt zeichnen.</translation>
    </message>
    <message>
        <source>The explainer; by default SHAP.</source>
        <translation>Das Erklärverfahren; voreingestellt ist SHAP.</translation>
    </message>
    <message>
        <source>Add the pushes up by family of habit.</source>
        <translation>Die Einflüsse nach Gewohnheitsfamilie addieren.</translation>
    </message>
    <message>
        <source>In place of a document, take the mean of the candidate&apos;s known texts.</source>
        <translation>Statt eines Dokuments das Mittel der bekannten Texte des Kandidaten nehmen.</translation>
    </message>
    <message>
        <source>Measure how far a document&apos;s explanations can be trusted.</source>
        <translation>Messen, wie weit den Erklärungen eines Dokuments zu trauen ist.</translation>
    </message>
    <message>
        <source>Only this explainer; by default both.</source>
        <translation>Nur dieses Erklärverfahren; voreingestellt sind beide.</translation>
    </message>
    <message>
        <source>The case has no known or reference writing by &quot;%1&quot;.</source>
        <translation>Der Fall hat keine bekannten Texte oder Referenztexte von „%1“.</translation>
    </message>
    <message>
        <source>The documents; by default all.</source>
        <translation>Die Dokumente; voreingestellt sind alle.</translation>
    </message>
    <message>
        <source>How many of the commonest words; by default %1.</source>
        <translation>Wie viele der häufigsten Wörter; voreingestellt: %1.</translation>
    </message>
    <message>
        <source>Admit all words, and not only function words.</source>
        <translation>Alle Wörter zulassen, nicht nur Funktionswörter.</translation>
    </message>
    <message>
        <source>Join each writer&apos;s documents into samples: auto (the default), never or always.</source>
        <translation>Die Dokumente jedes Verfassers zu Stichproben verbinden: auto (Voreinstellung), never oder always.</translation>
    </message>
    <message>
        <source>For MDS and trees: cosine (the default) or burrows.</source>
        <translation>Für MDS und Bäume: cosine (Voreinstellung) oder burrows.</translation>
    </message>
    <message>
        <source>List the places where a word, phrase or pattern occurs.</source>
        <translation>Die Stellen auflisten, an denen ein Wort, eine Wendung oder ein Muster vorkommt.</translation>
    </message>
    <message>
        <source>Where to search; by default everywhere.</source>
        <translation>Wo gesucht wird; voreingestellt ist überall.</translation>
    </message>
    <message>
        <source>Give each source&apos;s counts and rates in place of the lines.</source>
        <translation>Statt der Zeilen die Zahlen und Häufigkeiten jeder Quelle ausgeben.</translation>
    </message>
    <message>
        <source>The most lines to give; by default %1.</source>
        <translation>Die Höchstzahl der Zeilen; voreingestellt: %1.</translation>
    </message>
    <message>
        <source>Characters on each side; by default 40.</source>
        <translation>Zeichen auf jeder Seite; voreingestellt: 40.</translation>
    </message>
    <message>
        <source>Find the words that set some documents apart from others.</source>
        <translation>Die Wörter finden, die einige Dokumente von anderen abheben.</translation>
    </message>
    <message>
        <source>The documents A.</source>
        <translation>Die Dokumente A.</translation>
    </message>
    <message>
        <source>The documents B; by default the known texts that are not in A.</source>
        <translation>Die Dokumente B; voreingestellt sind die bekannten Texte, die nicht in A sind.</translation>
    </message>
    <message>
        <source>Rank by log-likelihood (the default), log-ratio or zeta.</source>
        <translation>Nach log-likelihood (Voreinstellung), log-ratio oder zeta ordnen.</translation>
    </message>
    <message>
        <source>Words and marks in a row, from 1 (the default) to 3.</source>
        <translation>Wörter und Zeichen in Folge, von 1 (Voreinstellung) bis 3.</translation>
    </message>
    <message>
        <source>Weigh only function words and marks.</source>
        <translation>Nur Funktionswörter und Zeichen gewichten.</translation>
    </message>
    <message>
        <source>How often an item must occur; by default %1.</source>
        <translation>Wie oft ein Element vorkommen muss; voreingestellt: %1.</translation>
    </message>
    <message>
        <source>Words in a segment for Zeta; by default a tenth of the smaller set.</source>
        <translation>Wörter je Segment für Zeta; voreingestellt ist ein Zehntel der kleineren Menge.</translation>
    </message>
    <message>
        <source>How many items for each set; by default 25.</source>
        <translation>Wie viele Elemente je Menge; voreingestellt: 25.</translation>
    </message>
    <message>
        <source>Show how one writer&apos;s style differs from the others&apos;.</source>
        <translation>Zeigen, wie sich der Stil eines Verfassers von dem der anderen unterscheidet.</translation>
    </message>
    <message>
        <source>A candidate or a reference writer.</source>
        <translation>Ein Kandidat oder ein Referenzverfasser.</translation>
    </message>
    <message>
        <source>Give word length, sentence length and the like in place of habits.</source>
        <translation>Statt Gewohnheiten Wortlänge, Satzlänge und Ähnliches ausgeben.</translation>
    </message>
    <message>
        <source>How many habits; by default 25.</source>
        <translation>Wie viele Gewohnheiten; voreingestellt: 25.</translation>
    </message>
    <message>
        <source>Place the documents on a map of styles.</source>
        <translation>Die Dokumente auf einer Karte der Stile anordnen.</translation>
    </message>
    <message>
        <source>The projection; by default PCA.</source>
        <translation>Die Projektion; voreingestellt ist PCA.</translation>
    </message>
    <message>
        <source>Cluster the documents in a dendrogram, with bootstrap support.</source>
        <translation>Die Dokumente in einem Dendrogramm gruppieren, mit Bootstrap-Stützung.</translation>
    </message>
    <message>
        <source>How many resamples; by default %1.</source>
        <translation>Wie viele Neuziehungen; voreingestellt: %1.</translation>
    </message>
    <message>
        <source>Rank the candidates along a long text, to look for a change of hand.</source>
        <translation>Die Kandidaten entlang eines langen Textes reihen, um nach einem Verfasserwechsel zu suchen.</translation>
    </message>
    <message>
        <source>A questioned or unassigned document.</source>
        <translation>Ein fragliches Dokument oder eines ohne Rolle.</translation>
    </message>
    <message>
        <source>Words in a window; by default up to a quarter of the text.</source>
        <translation>Wörter je Fenster; voreingestellt ist bis zu ein Viertel des Textes.</translation>
    </message>
    <message>
        <source>Words from one window to the next; by default a quarter of it.</source>
        <translation>Wörter von einem Fenster zum nächsten; voreingestellt ist ein Viertel davon.</translation>
    </message>
    <message>
        <source>Give --note or --remove, not both.</source>
        <translation>Geben Sie --note oder --remove an, nicht beides.</translation>
    </message>
    <message>
        <source>Count a habit in a document, each candidate&apos;s texts and the reference texts.</source>
        <translation>Eine Gewohnheit in einem Dokument, den Texten jedes Kandidaten und den Referenztexten zählen.</translation>
    </message>
    <message>
        <source>Give about N concordance lines instead.</source>
        <translation>Stattdessen etwa N Konkordanzzeilen ausgeben.</translation>
    </message>
    <message>
        <source>What the report says about it. It replaces any earlier note.</source>
        <translation>Was der Bericht dazu sagt. Es ersetzt jede frühere Notiz.</translation>
    </message>
    <message>
        <source>Take the pin away.</source>
        <translation>Die Anheftung lösen.</translation>
    </message>
    <message>
        <source>List the pinned habits.</source>
        <translation>Die angehefteten Gewohnheiten auflisten.</translation>
    </message>
    <message>
        <source>Every command has these:</source>
        <translation>Jeder Befehl hat diese Optionen:</translation>
    </message>
    <message>
        <source>The manual, in share/doc/ductus under the installation&apos;s prefix.</source>
        <translation>Das Handbuch, in share/doc/ductus unter dem Präfix der Installation.</translation>
    </message>
    <message>
        <source>Print the manual page, for man.</source>
        <translation>Die Handbuchseite für man ausgeben.</translation>
    </message>
    <message>
        <source>Print the script that completes commands in Bash.</source>
        <translation>Das Skript ausgeben, das Befehle in Bash vervollständigt.</translation>
    </message>
    <message>
        <source>Not covered: %1</source>
        <translation>Nicht abgedeckt: %1</translation>
    </message>
    <message>
        <source>Give each setting one --try, with its values separated by commas.</source>
        <translation>Geben Sie jeder Einstellung ein --try, mit ihren Werten durch Kommas getrennt.</translation>
    </message>
    <message>
        <source>To train the winner on all the texts, give the same command with --train.</source>
        <translation>Um den Sieger auf allen Texten zu trainieren, geben Sie denselben Befehl mit --train.</translation>
    </message>
    <message>
        <source>The case has had no search of settings and no repeated runs.</source>
        <translation>Im Fall gab es keine Suche nach Einstellungen und keine wiederholten Läufe.</translation>
    </message>
    <message>
        <source>Checkpoints discarded: %1.</source>
        <translation>Verworfene Zwischenstände: %1.</translation>
    </message>
    <message>
        <source>No training is unfinished.</source>
        <translation>Kein Training ist unvollendet.</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Networks</source>
        <translation>Netze</translation>
    </message>
    <message>
        <source>Last kept</source>
        <translation>Zuletzt gesichert</translation>
    </message>
    <message>
        <source>Can resume</source>
        <translation>Fortsetzbar</translation>
    </message>
    <message>
        <source>To resume, give the same command again.</source>
        <translation>Zum Fortsetzen geben Sie denselben Befehl erneut.</translation>
    </message>
    <message>
        <source>The model &quot;%1&quot; did not learn in epochs, so it has no curves.</source>
        <translation>Das Modell „%1“ hat nicht in Epochen gelernt und hat daher keine Kurven.</translation>
    </message>
    <message>
        <source>The model &quot;%1&quot; uses the same features for all candidates.</source>
        <translation>Das Modell „%1“ verwendet für alle Kandidaten dieselben Merkmale.</translation>
    </message>
    <message>
        <source>The model &quot;%1&quot; has no features for &quot;%2&quot;.</source>
        <translation>Das Modell „%1“ hat keine Merkmale für „%2“.</translation>
    </message>
    <message>
        <source>Compare settings of a method by cross-validation on the known texts.</source>
        <translation>Einstellungen einer Methode durch Kreuzvalidierung an den bekannten Texten vergleichen.</translation>
    </message>
    <message>
        <source>The values to try for one setting. Every combination is run.</source>
        <translation>Die zu erprobenden Werte einer Einstellung. Jede Kombination wird ausgeführt.</translation>
    </message>
    <message>
        <source>Then train the winner on all the texts.</source>
        <translation>Danach den Sieger auf allen Texten trainieren.</translation>
    </message>
    <message>
        <source>Validate a method with several seeds, and show the spread.</source>
        <translation>Eine Methode mit mehreren Startwerten validieren und die Streuung zeigen.</translation>
    </message>
    <message>
        <source>How many seeds; by default 5.</source>
        <translation>Wie viele Startwerte; voreingestellt: 5.</translation>
    </message>
    <message>
        <source>The first seed; by default 0.</source>
        <translation>Der erste Startwert; voreingestellt: 0.</translation>
    </message>
    <message>
        <source>Show the searches of settings and the repeated runs.</source>
        <translation>Die Suchen nach Einstellungen und die wiederholten Läufe zeigen.</translation>
    </message>
    <message>
        <source>List the unfinished trainings that can resume.</source>
        <translation>Die unvollendeten Trainings auflisten, die sich fortsetzen lassen.</translation>
    </message>
    <message>
        <source>Remove all checkpoints.</source>
        <translation>Alle Zwischenstände entfernen.</translation>
    </message>
    <message>
        <source>Show a network&apos;s loss or accuracy after each epoch.</source>
        <translation>Verlust oder Trefferquote eines Netzes nach jeder Epoche zeigen.</translation>
    </message>
    <message>
        <source>Which curves; by default the loss.</source>
        <translation>Welche Kurven; voreingestellt ist der Verlust.</translation>
    </message>
    <message>
        <source>List the features that a model chose for each candidate.</source>
        <translation>Die Merkmale auflisten, die ein Modell für jeden Kandidaten gewählt hat.</translation>
    </message>
    <message>
        <source>Only this candidate&apos;s.</source>
        <translation>Nur die dieses Kandidaten.</translation>
    </message>
    <message>
        <source>Wrote &quot;%1&quot; to %2. Its SHA-256 is %3.</source>
        <translation>„%1“ wurde nach %2 geschrieben. Sein SHA-256 ist %3.</translation>
    </message>
    <message>
        <source>Loaded &quot;%1&quot; (%2). It is the primary model.</source>
        <translation>„%1“ (%2) wurde geladen. Es ist das Hauptmodell.</translation>
    </message>
    <message>
        <source>Loaded &quot;%1&quot; (%2). The primary model is unchanged.</source>
        <translation>„%1“ (%2) wurde geladen. Das Hauptmodell bleibt unverändert.</translation>
    </message>
    <message>
        <source>Candidates: %1.</source>
        <translation>Kandidaten: %1.</translation>
    </message>
    <message>
        <source>Write a model to a file, for use in another case.</source>
        <translation>Ein Modell zur Verwendung in einem anderen Fall in eine Datei schreiben.</translation>
    </message>
    <message>
        <source>The new file, such as model.safetensors.</source>
        <translation>Die neue Datei, etwa model.safetensors.</translation>
    </message>
    <message>
        <source>Load a model that another case exported.</source>
        <translation>Ein Modell laden, das aus einem anderen Fall exportiert wurde.</translation>
    </message>
    <message>
        <source>The model&apos;s label; by default the one that it had.</source>
        <translation>Die Bezeichnung des Modells; voreingestellt ist die bisherige.</translation>
    </message>
    <message>
        <source>Tell capitals from small letters.</source>
        <translation>Groß- und Kleinbuchstaben unterscheiden.</translation>
    </message>
    <message>
        <source>Keep line ends, runs of spaces and the shape of quotes.</source>
        <translation>Zeilenenden, Leerzeichenfolgen und die Form der Anführungszeichen behalten.</translation>
    </message>
    <message>
        <source>A set is role:ROLE, author:NAME, group:NAME, doc:ID or genre:NAME.</source>
        <translation>Eine Menge ist role:ROLE, author:NAME, group:NAME, doc:ID oder genre:NAME.</translation>
    </message>
    <message>
        <source>The model was trained on it, or on another text of its group.</source>
        <translation>Das Modell wurde darauf oder auf einem anderen Text seiner Gruppe trainiert.</translation>
    </message>
    <message>
        <source>Known texts that the model never saw.</source>
        <translation>Bekannte Texte, die das Modell nie gesehen hat.</translation>
    </message>
    <message>
        <source>For a loaded model, show the figures of the case that trained it.</source>
        <translation>Bei einem geladenen Modell die Zahlen des Falls zeigen, der es trainiert hat.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>These are experiments on scratch texts, and no findings.</source>
        <translation>Dies sind Experimente an Arbeitstexten und keine Befunde.</translation>
    </message>
    <message>
        <source>Give either --doc, or --texts with or without --author.</source>
        <translation>Geben Sie entweder --doc an oder --texts mit oder ohne --author.</translation>
    </message>
    <message>
        <source>Rank the candidates for scratch texts, and store nothing.</source>
        <translation>Die Kandidaten für Arbeitstexte reihen und nichts speichern.</translation>
    </message>
    <message>
        <source>Work on a copy of this document.</source>
        <translation>An einer Kopie dieses Dokuments arbeiten.</translation>
    </message>
    <message>
        <source>Work on these texts: one JSON object a line, with &quot;text&quot; and &quot;id&quot;.</source>
        <translation>An diesen Texten arbeiten: ein JSON-Objekt je Zeile, mit &quot;text&quot; und &quot;id&quot;.</translation>
    </message>
    <message>
        <source>Strike out every use of a word, mark, phrase or /pattern/.</source>
        <translation>Jedes Vorkommen eines Worts, eines Zeichens, einer Wendung oder eines /Musters/ streichen.</translation>
    </message>
    <message>
        <source>With --texts: give only this candidate&apos;s scores.</source>
        <translation>Mit --texts: nur die Punktwerte dieses Kandidaten ausgeben.</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>Schritt %1: %2</translation>
    </message>
    <message>
        <source>The live figures differ from what this step says. %1</source>
        <translation>Die aktuellen Zahlen weichen von dem ab, was dieser Schritt sagt. %1</translation>
    </message>
    <message>
        <source>List the Workshop&apos;s lessons, or work one out and check what it expects.</source>
        <translation>Die Lektionen des Workshops auflisten oder eine durchrechnen und prüfen, was sie erwartet.</translation>
    </message>
    <message>
        <source>Only this step.</source>
        <translation>Nur dieser Schritt.</translation>
    </message>
    <message>
        <source>LIME&apos;s samples, in place of the step&apos;s.</source>
        <translation>Die Stichproben von LIME, anstelle derer des Schritts.</translation>
    </message>
    <message>
        <source>The kernel width of a LIME step, in place of its own.</source>
        <translation>Die Kernbreite eines LIME-Schritts, anstelle seiner eigenen.</translation>
    </message>
    <message>
        <source>A text in place of the step&apos;s document.</source>
        <translation>Ein Text anstelle des Dokuments des Schritts.</translation>
    </message>
    <message>
        <source>The name of the file must end in .png, .pdf or .csv, unlike &quot;%1&quot;.</source>
        <translation>Der Dateiname muss auf .png, .pdf oder .csv enden, anders als „%1“.</translation>
    </message>
    <message>
        <source>The name of the file must end in .csv, unlike &quot;%1&quot;.</source>
        <translation>Der Dateiname muss auf .csv enden, anders als „%1“.</translation>
    </message>
    <message>
        <source>Write the plot as .png or .pdf, or its table as .csv.</source>
        <translation>Das Diagramm als .png oder .pdf schreiben oder seine Tabelle als .csv.</translation>
    </message>
    <message>
        <source>Write the table as .csv.</source>
        <translation>Die Tabelle als .csv schreiben.</translation>
    </message>
    <message>
        <source>The case is read-only, so this was neither stored nor logged.</source>
        <translation>Der Fall ist schreibgeschützt; dies wurde daher weder gespeichert noch protokolliert.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a file.</source>
        <translation>„%1“ ist keine Datei.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not exist.</source>
        <translation>„%1“ existiert nicht.</translation>
    </message>
    <message>
        <source>it is too short</source>
        <translation>sie ist zu kurz</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be read: %2.</source>
        <translation>„%1“ lässt sich nicht lesen: %2.</translation>
    </message>
    <message>
        <source>it does not begin with a header</source>
        <translation>sie beginnt nicht mit einem Header</translation>
    </message>
    <message>
        <source>it ends within its header</source>
        <translation>sie endet innerhalb ihres Headers</translation>
    </message>
    <message>
        <source>its header is not JSON</source>
        <translation>ihr Header ist kein JSON</translation>
    </message>
    <message>
        <source>its metadata is not text</source>
        <translation>ihre Metadaten sind kein Text</translation>
    </message>
    <message>
        <source>the tensor &quot;%1&quot; is wrongly described</source>
        <translation>der Tensor „%1“ ist falsch beschrieben</translation>
    </message>
    <message>
        <source>it ends before the tensor &quot;%1&quot; does</source>
        <translation>sie endet vor dem Ende des Tensors „%1“</translation>
    </message>
    <message>
        <source>its tensors overlap or leave a gap</source>
        <translation>ihre Tensoren überlappen sich oder lassen eine Lücke</translation>
    </message>
    <message>
        <source>other bytes follow its tensors</source>
        <translation>auf ihre Tensoren folgen weitere Bytes</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds no tensor &quot;%2&quot;.</source>
        <translation>„%1“ enthält keinen Tensor „%2“.</translation>
    </message>
    <message>
        <source>The tensor &quot;%1&quot; in &quot;%2&quot; has the shape %3, where %4 is needed.</source>
        <translation>Der Tensor „%1“ in „%2“ hat die Form %3; nötig ist %4.</translation>
    </message>
    <message>
        <source>The tensor &quot;%1&quot; in &quot;%2&quot; has the type %3, where F32, F16 or BF16 is needed.</source>
        <translation>Der Tensor „%1“ in „%2“ hat den Typ %3; nötig ist F32, F16 oder BF16.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is damaged, or is no safetensors file: %2.</source>
        <translation>„%1“ ist beschädigt oder keine safetensors-Datei: %2.</translation>
    </message>
    <message>
        <source>Log entry %1 was added outside Ductus.</source>
        <translation>Protokolleintrag %1 wurde außerhalb von Ductus hinzugefügt.</translation>
    </message>
    <message>
        <source>Log entry %1 was removed outside Ductus; the log goes on with entry %2.</source>
        <translation>Protokolleintrag %1 wurde außerhalb von Ductus entfernt; das Protokoll geht mit Eintrag %2 weiter.</translation>
    </message>
    <message>
        <source>Log entry %1 was changed outside Ductus, or the entry before it was replaced.</source>
        <translation>Protokolleintrag %1 wurde außerhalb von Ductus geändert, oder der Eintrag davor wurde ersetzt.</translation>
    </message>
    <message>
        <source>Log entry %1 lists a change that cannot be read.</source>
        <translation>Protokolleintrag %1 nennt eine Änderung, die sich nicht lesen lässt.</translation>
    </message>
    <message>
        <source>%1: changed outside Ductus before log entry %2.</source>
        <translation>%1: vor Protokolleintrag %2 außerhalb von Ductus geändert.</translation>
    </message>
    <message>
        <source>%1: added outside Ductus, or its log entry was removed.</source>
        <translation>%1: außerhalb von Ductus hinzugefügt, oder der Protokolleintrag dazu wurde entfernt.</translation>
    </message>
    <message>
        <source>%1: stored by log entry %2, and removed outside Ductus.</source>
        <translation>%1: mit Protokolleintrag %2 gespeichert und außerhalb von Ductus entfernt.</translation>
    </message>
    <message>
        <source>Text number %1 belongs to no document.</source>
        <translation>Text Nummer %1 gehört zu keinem Dokument.</translation>
    </message>
    <message>
        <source>Blob number %1 belongs to no exhibit, model or checkpoint.</source>
        <translation>Datenblock Nummer %1 gehört zu keinem Beweisstück, Modell oder Zwischenstand.</translation>
    </message>
    <message>
        <source>Writing to the case &quot;%1&quot; was interrupted, and undoing that would change the file. Copy it, together with &quot;%1-journal&quot;, to a folder that you may change, and open the copy for writing.</source>
        <translation>Das Schreiben in den Fall „%1“ wurde unterbrochen, und dies rückgängig zu machen würde die Datei ändern. Kopieren Sie sie zusammen mit „%1-journal“ in einen Ordner, den Sie ändern dürfen, und öffnen Sie die Kopie zum Schreiben.</translation>
    </message>
    <message>
        <source>The case &quot;%1&quot; has been write-protected, moved or replaced. Open it again.</source>
        <translation>Der Fall „%1“ wurde schreibgeschützt, verschoben oder ersetzt. Öffnen Sie ihn erneut.</translation>
    </message>
    <message>
        <source>The disk that holds the case &quot;%1&quot; is full. The case is as it was before.</source>
        <translation>Der Datenträger mit dem Fall „%1“ ist voll. Der Fall ist so, wie er vorher war.</translation>
    </message>
    <message>
        <source>The case &quot;%1&quot; was opened read-only. To change it, open it for writing.</source>
        <translation>Der Fall „%1“ wurde schreibgeschützt geöffnet. Um ihn zu ändern, öffnen Sie ihn zum Schreiben.</translation>
    </message>
    <message>
        <source>The case &quot;%1&quot; is read-only, as the file or its medium is write-protected. To change it, work on a copy.</source>
        <translation>Der Fall „%1“ ist nur lesbar, da die Datei oder ihr Datenträger schreibgeschützt ist. Um ihn zu ändern, arbeiten Sie an einer Kopie.</translation>
    </message>
    <message>
        <source>The case &quot;%1&quot; is read-only, as its folder is write-protected. To change it, work on a copy in another folder.</source>
        <translation>Der Fall „%1“ ist nur lesbar, da sein Ordner schreibgeschützt ist. Um ihn zu ändern, arbeiten Sie an einer Kopie in einem anderen Ordner.</translation>
    </message>
    <message>
        <source>The case&apos;s details</source>
        <translation>Die Angaben zum Fall</translation>
    </message>
    <message>
        <source>Finding %1, on &quot;%2&quot;</source>
        <translation>Befund %1 zu „%2“</translation>
    </message>
    <message>
        <source>Document %1</source>
        <translation>Dokument %1</translation>
    </message>
    <message>
        <source>Model %1</source>
        <translation>Modell %1</translation>
    </message>
    <message>
        <source>Finding %1</source>
        <translation>Befund %1</translation>
    </message>
    <message>
        <source>Note %1</source>
        <translation>Notiz %1</translation>
    </message>
    <message>
        <source>Record of edit %1</source>
        <translation>Datensatz der Änderung %1</translation>
    </message>
    <message>
        <source>Record %1</source>
        <translation>Datensatz %1</translation>
    </message>
    <message>
        <source>%1: changed outside Ductus.</source>
        <translation>%1: außerhalb von Ductus geändert.</translation>
    </message>
    <message>
        <source>The action was undone after a failure to use the case &quot;%1&quot;.</source>
        <translation>Die Aktion wurde nach einem Fehler beim Zugriff auf den Fall „%1“ rückgängig gemacht.</translation>
    </message>
    <message>
        <source>Trials with outsiders</source>
        <translation>Versuche mit Außenstehenden</translation>
    </message>
    <message>
        <source>Skipping them spares trainings, but then nobody is named unless the set is taken as closed.</source>
        <translation>Sie zu überspringen spart Trainings, doch dann wird niemand benannt, sofern der Kandidatenkreis nicht als geschlossen gilt.</translation>
    </message>
    <message>
        <source>That would be more than %1 trainings. Ask for fewer.</source>
        <translation>Das wären mehr als %1 Trainings. Fordern Sie weniger an.</translation>
    </message>
    <message>
        <source>The setting &quot;%1&quot; cannot be both fixed and searched.</source>
        <translation>Die Einstellung „%1“ kann nicht zugleich festgelegt und gesucht werden.</translation>
    </message>
    <message>
        <source>A search needs at least two values of one setting, separated by commas.</source>
        <translation>Eine Suche braucht mindestens zwei Werte einer Einstellung, durch Kommas getrennt.</translation>
    </message>
    <message>
        <source>A spread needs at least two runs.</source>
        <translation>Eine Streuung braucht mindestens zwei Läufe.</translation>
    </message>
    <message>
        <source>The seed is too large for so many runs.</source>
        <translation>Der Startwert ist für so viele Läufe zu groß.</translation>
    </message>
    <message>
        <source>The check with topic words masked was made by the method &quot;ensemble&quot;.</source>
        <translation>Die Prüfung mit maskierten Themenwörtern erfolgte mit der Methode „ensemble“.</translation>
    </message>
    <message>
        <source>Authors from outside the list: those trials were skipped.</source>
        <translation>Autoren außerhalb der Liste: Diese Versuche wurden übersprungen.</translation>
    </message>
    <message>
        <source>Only words and named features can be followed through a candidate&apos;s texts.</source>
        <translation>Nur Wörter und benannte Merkmale lassen sich durch die Texte eines Kandidaten verfolgen.</translation>
    </message>
    <message>
        <source>The case holds no known text by %1.</source>
        <translation>Der Fall enthält keinen bekannten Text von %1.</translation>
    </message>
    <message>
        <source>Named features</source>
        <translation>Benannte Merkmale</translation>
    </message>
    <message>
        <source>The SHAP values are exact.</source>
        <translation>Die SHAP-Werte sind exakt.</translation>
    </message>
    <message>
        <source>This is an early estimate, from %1 samples. It will change.</source>
        <translation>Dies ist eine frühe Schätzung aus %1 Stichproben. Sie wird sich ändern.</translation>
    </message>
    <message>
        <source>The two halves of the samples share %1% of their strongest units.</source>
        <translation>Die beiden Hälften der Stichproben teilen %1 % ihrer stärksten Einheiten.</translation>
    </message>
    <message>
        <source>A second seed finds %1% of the same strongest units.</source>
        <translation>Ein zweiter Startwert findet %1 % derselben stärksten Einheiten.</translation>
    </message>
    <message>
        <source>LIME&apos;s fit explains %1% of how the score varied over %2 samples. %3</source>
        <translation>Die Anpassung von LIME erklärt %1 % der Schwankung des Punktwerts über %2 Stichproben. %3</translation>
    </message>
    <message>
        <source>The SHAP values are estimated from %1 samples; their largest standard error is %2. %3</source>
        <translation>Die SHAP-Werte sind aus %1 Stichproben geschätzt; ihr größter Standardfehler ist %2. %3</translation>
    </message>
    <message>
        <source>no space after a comma</source>
        <translation>kein Leerzeichen nach Komma</translation>
    </message>
    <message>
        <source>no space after a semicolon</source>
        <translation>kein Leerzeichen nach Semikolon</translation>
    </message>
    <message>
        <source>no space after a question mark</source>
        <translation>kein Leerzeichen nach Fragezeichen</translation>
    </message>
    <message>
        <source>no space after an exclamation mark</source>
        <translation>kein Leerzeichen nach Ausrufezeichen</translation>
    </message>
    <message>
        <source>space before a comma</source>
        <translation>Leerzeichen vor Komma</translation>
    </message>
    <message>
        <source>space before a semicolon</source>
        <translation>Leerzeichen vor Semikolon</translation>
    </message>
    <message>
        <source>space before a colon</source>
        <translation>Leerzeichen vor Doppelpunkt</translation>
    </message>
    <message>
        <source>space before a full stop</source>
        <translation>Leerzeichen vor Punkt</translation>
    </message>
    <message>
        <source>space before a question mark</source>
        <translation>Leerzeichen vor Fragezeichen</translation>
    </message>
    <message>
        <source>space before an exclamation mark</source>
        <translation>Leerzeichen vor Ausrufezeichen</translation>
    </message>
    <message>
        <source>This model has no named features. Explain it by word.</source>
        <translation>Dieses Modell hat keine benannten Merkmale. Erklären Sie es nach Wort.</translation>
    </message>
    <message>
        <source>Only SHAP can weigh a model&apos;s named features.</source>
        <translation>Nur SHAP kann die benannten Merkmale eines Modells gewichten.</translation>
    </message>
    <message>
        <source>LIME&apos;s fit is %1% and its stability %2%.</source>
        <translation>Die Anpassung von LIME beträgt %1 %, seine Stabilität %2 %.</translation>
    </message>
    <message>
        <source>SHAP&apos;s stability is %1%.</source>
        <translation>Die Stabilität von SHAP beträgt %1 %.</translation>
    </message>
    <message>
        <source>SHAP is exact.</source>
        <translation>SHAP ist exakt.</translation>
    </message>
    <message>
        <source>They share %1% of their strongest units, and their weights correlate at %2.</source>
        <translation>Sie teilen %1 % ihrer stärksten Einheiten, und ihre Gewichte korrelieren mit %2.</translation>
    </message>
    <message>
        <source>Nothing in this text pushes toward %1, so there is nothing to hide.</source>
        <translation>Nichts in diesem Text wirkt in Richtung %1; es gibt daher nichts zu verbergen.</translation>
    </message>
    <message>
        <source>Hiding %1&apos;s top %2 lowers the score by %3.</source>
        <translation>Verbirgt man die laut %1 stärksten %2, sinkt der Punktwert um %3.</translation>
    </message>
    <message>
        <source>Hiding as much at random lowers it by %1.</source>
        <translation>Verbirgt man zufällig ebenso viel, sinkt er um %1.</translation>
    </message>
    <message>
        <source>LIME&apos;s straight-line fit describes this model poorly here.</source>
        <translation>Die lineare Anpassung von LIME beschreibt dieses Modell hier schlecht.</translation>
    </message>
    <message>
        <source>Which units come out strongest depends on chance.</source>
        <translation>Welche Einheiten am stärksten ausfallen, hängt vom Zufall ab.</translation>
    </message>
    <message>
        <source>LIME and SHAP mostly disagree: rely only on the units that both find.</source>
        <translation>LIME und SHAP widersprechen sich überwiegend: Verlassen Sie sich nur auf die Einheiten, die beide finden.</translation>
    </message>
    <message>
        <source>%1&apos;s strongest units matter no more than random ones.</source>
        <translation>Die stärksten Einheiten von %1 zählen nicht mehr als zufällige.</translation>
    </message>
    <message>
        <source>A variant set needs a name.</source>
        <translation>Ein Variantensatz braucht einen Namen.</translation>
    </message>
    <message>
        <source>A variant set needs from 2 to %1 forms, such as &quot;u&quot; and &quot;you&quot;.</source>
        <translation>Ein Variantensatz braucht 2 bis %1 Formen, etwa „u“ und „you“.</translation>
    </message>
    <message>
        <source>The form &quot;%1&quot; is there twice. To tell capitals from small letters, match the case; to tell curly quotes from straight ones, keep the layout.</source>
        <translation>Die Form „%1“ kommt zweimal vor. Um Groß- von Kleinbuchstaben zu unterscheiden, lassen Sie Groß/klein beachten; um typografische von geraden Anführungszeichen zu unterscheiden, behalten Sie das Layout.</translation>
    </message>
    <message>
        <source>One of the two sets has no words of its author&apos;s own.</source>
        <translation>Eine der beiden Mengen enthält keine eigenen Worte ihres Autors.</translation>
    </message>
    <message>
        <source>The questioned texts have %L1 words, and a comparison describes at most %L2. Choose fewer.</source>
        <translation>Die fraglichen Texte haben %L1 Wörter, ein Vergleich beschreibt aber höchstens %L2. Wählen Sie weniger.</translation>
    </message>
    <message>
        <source>no space between sentences</source>
        <translation>kein Leerzeichen zwischen Sätzen</translation>
    </message>
    <message>
        <source>small letter after a sentence&apos;s end</source>
        <translation>Kleinbuchstabe nach Satzende</translation>
    </message>
    <message>
        <source>&quot;i&quot; for &quot;I&quot;</source>
        <translation>„i“ statt „I“</translation>
    </message>
    <message>
        <source>repeated ! or ?</source>
        <translation>wiederholtes ! oder ?</translation>
    </message>
    <message>
        <source>run of full stops</source>
        <translation>Folge von Punkten</translation>
    </message>
    <message>
        <source>two hyphens as a dash</source>
        <translation>zwei Bindestriche als Gedankenstrich</translation>
    </message>
    <message>
        <source>spaced hyphen as a dash</source>
        <translation>Bindestrich mit Leerzeichen als Gedankenstrich</translation>
    </message>
    <message>
        <source>long word in capitals</source>
        <translation>langes Wort in Großbuchstaben</translation>
    </message>
    <message>
        <source>letter drawn out</source>
        <translation>gedehnter Buchstabe</translation>
    </message>
    <message>
        <source>contraction with an apostrophe</source>
        <translation>Kurzform mit Apostroph</translation>
    </message>
    <message>
        <source>contraction without an apostrophe</source>
        <translation>Kurzform ohne Apostroph</translation>
    </message>
    <message>
        <source>comma before &quot;and&quot; or &quot;or&quot;</source>
        <translation>Komma vor „and“ oder „or“</translation>
    </message>
    <message>
        <source>opening with &quot;And&quot;, &quot;But&quot; or &quot;So&quot;</source>
        <translation>Beginn mit „And“, „But“ oder „So“</translation>
    </message>
    <message>
        <source>ordinal in digits</source>
        <translation>Ordnungszahl in Ziffern</translation>
    </message>
    <message>
        <source>emoticon</source>
        <translation>Emoticon</translation>
    </message>
    <message>
        <source>emoji</source>
        <translation>Emoji</translation>
    </message>
    <message>
        <source>zero-width non-joiner</source>
        <translation>Bindehemmer (ZWNJ)</translation>
    </message>
    <message>
        <source>Persian &quot;mi&quot; written apart</source>
        <translation>persisches „mi“ getrennt geschrieben</translation>
    </message>
    <message>
        <source>Arabic yeh or kaf</source>
        <translation>arabisches Ye oder Kaf</translation>
    </message>
    <message>
        <source>Phrases can be compared in at most %L1 words. Choose smaller sets, or single words.</source>
        <translation>Wendungen lassen sich in höchstens %L1 Wörtern vergleichen. Wählen Sie kleinere Mengen oder Einzelwörter.</translation>
    </message>
    <message>
        <source>Zeta needs at least one segment of %L1 words in each set, and the smaller set has %L2.</source>
        <translation>Zeta braucht in jeder Menge mindestens ein Segment von %L1 Wörtern, und die kleinere Menge hat %L2.</translation>
    </message>
    <message>
        <source>The case has no known writing. Give some documents an author first.</source>
        <translation>Der Fall hat keine bekannten Texte. Geben Sie zuerst einigen Dokumenten einen Autor.</translation>
    </message>
    <message>
        <source>A window has from %L1 to %L2 words.</source>
        <translation>Ein Fenster hat %L1 bis %L2 Wörter.</translation>
    </message>
    <message>
        <source>The document &quot;%1&quot; has %2 words, and two windows need %3. Choose a longer text or a shorter window.</source>
        <translation>Das Dokument „%1“ hat %2 Wörter, und zwei Fenster brauchen %3. Wählen Sie einen längeren Text oder ein kürzeres Fenster.</translation>
    </message>
    <message>
        <source>Rolling attribution needs a model with at least two candidates.</source>
        <translation>Die gleitende Zuschreibung braucht ein Modell mit mindestens zwei Kandidaten.</translation>
    </message>
    <message>
        <source>The brackets of the regular expression &quot;%1&quot; do not pair up.</source>
        <translation>Die Klammern des regulären Ausdrucks „%1“ sind nicht paarig.</translation>
    </message>
    <message>
        <source>The regular expression &quot;%1&quot; has a fault near character %2.</source>
        <translation>Der reguläre Ausdruck „%1“ hat einen Fehler nahe Zeichen %2.</translation>
    </message>
    <message>
        <source>To find a mark such as ( or ? itself, put \ before it.</source>
        <translation>Um ein Zeichen wie ( oder ? selbst zu finden, setzen Sie \ davor.</translation>
    </message>
    <message>
        <source>The search for &quot;%1&quot; was stopped: it tries too many ways of matching. Avoid a repeat inside a repeat, as in (a+)+, and limit repeats, as in .{0,40}.</source>
        <translation>Die Suche nach „%1“ wurde angehalten: Sie probiert zu viele Möglichkeiten durch. Vermeiden Sie Wiederholungen in Wiederholungen wie in (a+)+, und begrenzen Sie Wiederholungen wie in .{0,40}.</translation>
    </message>
    <message>
        <source>There is nothing to search for.</source>
        <translation>Es gibt nichts zu suchen.</translation>
    </message>
    <message>
        <source>A search can have at most %L1 characters.</source>
        <translation>Eine Suche darf höchstens %L1 Zeichen haben.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; names no documents. Write role:ROLE, author:NAME, group:NAME, doc:ID or genre:NAME.</source>
        <translation>„%1“ bezeichnet keine Dokumente. Schreiben Sie role:ROLE, author:NAME, group:NAME, doc:ID oder genre:NAME.</translation>
    </message>
    <message>
        <source>Known texts</source>
        <translation>Bekannte Texte</translation>
    </message>
    <message>
        <source>Questioned texts</source>
        <translation>Fragliche Texte</translation>
    </message>
    <message>
        <source>Reference texts</source>
        <translation>Referenztexte</translation>
    </message>
    <message>
        <source>Unassigned texts</source>
        <translation>Texte ohne Rolle</translation>
    </message>
    <message>
        <source>All documents</source>
        <translation>Alle Dokumente</translation>
    </message>
    <message>
        <source>At least three texts of %1 words or more are needed.</source>
        <translation>Es sind mindestens drei Texte mit %1 oder mehr Wörtern nötig.</translation>
    </message>
    <message>
        <source>There are %L1 texts to place, and this view holds %L2. Choose fewer documents, or pool them by writer.</source>
        <translation>Es sind %L1 Texte anzuordnen, und diese Ansicht fasst %L2. Wählen Sie weniger Dokumente, oder fassen Sie sie nach Verfasser zusammen.</translation>
    </message>
    <message>
        <source>Each writer&apos;s consecutive documents are pooled into samples.</source>
        <translation>Aufeinanderfolgende Dokumente jedes Verfassers sind zu Stichproben zusammengefasst.</translation>
    </message>
    <message>
        <source>Questioned or unassigned texts with under a quarter of the usual %L1 words: %L2. Their places are largely chance.</source>
        <translation>Fragliche oder rollenlose Texte mit weniger als einem Viertel der üblichen %L1 Wörter: %L2. Ihre Lage ist weitgehend Zufall.</translation>
    </message>
    <message>
        <source>These texts do not differ in their commonest words, so there is nothing to draw.</source>
        <translation>Diese Texte unterscheiden sich nicht in ihren häufigsten Wörtern; es gibt daher nichts zu zeichnen.</translation>
    </message>
    <message>
        <source>Author-specific ensemble</source>
        <translation>Autorspezifisches Ensemble</translation>
    </message>
    <message>
        <source>Chooses the habits and kinds of word that set each candidate apart, and lets a classifier for each candidate vote.</source>
        <translation>Wählt die Gewohnheiten und Arten von Wörtern, die jeden Kandidaten abheben, und lässt je Kandidat einen Klassifikator abstimmen.</translation>
    </message>
    <message>
        <source>Feature sets</source>
        <translation>Merkmalsmengen</translation>
    </message>
    <message>
        <source>One for each candidate, or one that all share.</source>
        <translation>Eine je Kandidat oder eine gemeinsame für alle.</translation>
    </message>
    <message>
        <source>Information gain</source>
        <translation>Informationsgewinn</translation>
    </message>
    <message>
        <source>How many bits a feature must tell to be kept. &quot;auto&quot; chooses by cross-validation.</source>
        <translation>Wie viele Bit ein Merkmal liefern muss, um zu bleiben. „auto“ wählt per Kreuzvalidierung.</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>Muster</translation>
    </message>
    <message>
        <source>How many patterns of function words are looked for. &quot;auto&quot; chooses by cross-validation.</source>
        <translation>Wie viele Muster von Funktionswörtern gesucht werden. „auto“ wählt per Kreuzvalidierung.</translation>
    </message>
    <message>
        <source>Vote</source>
        <translation>Abstimmung</translation>
    </message>
    <message>
        <source>Each classifier gives its scores for all candidates, or one vote for its best. Only scores can be explained feature by feature.</source>
        <translation>Jeder Klassifikator gibt seine Punktwerte für alle Kandidaten ab oder eine Stimme für seinen besten. Nur Punktwerte lassen sich Merkmal für Merkmal erklären.</translation>
    </message>
    <message>
        <source>Lexicon</source>
        <translation>Lexikon</translation>
    </message>
    <message>
        <source>A LIWC .dic file or Empath&apos;s table. Without one, a built-in, model-written English lexicon is used.</source>
        <translation>Eine .dic-Datei von LIWC oder die Tabelle von Empath. Ohne sie wird ein eingebautes, von einem Modell verfasstes englisches Lexikon verwendet.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Eine solche Datei gibt es nicht.</translation>
    </message>
    <message>
        <source>It is larger than %1 MB.</source>
        <translation>Die Datei ist größer als %1 MB.</translation>
    </message>
    <message>
        <source>It is not text in UTF-8. Save it as UTF-8.</source>
        <translation>Die Datei ist kein Text in UTF-8. Speichern Sie sie als UTF-8.</translation>
    </message>
    <message>
        <source>It lists no words.</source>
        <translation>Die Datei nennt keine Wörter.</translation>
    </message>
    <message>
        <source>There are more than %1 categories.</source>
        <translation>Es gibt mehr als %1 Kategorien.</translation>
    </message>
    <message>
        <source>A category and its words must be separated by tabs, unless the file begins with a line &quot;%&quot; as a LIWC .dic file does.</source>
        <translation>Eine Kategorie und ihre Wörter müssen durch Tabulatoren getrennt sein, sofern die Datei nicht wie eine .dic-Datei von LIWC mit einer Zeile „%“ beginnt.</translation>
    </message>
    <message>
        <source>This looks like a LIWC dictionary, which must begin with a line &quot;%&quot;.</source>
        <translation>Dies sieht aus wie ein LIWC-Wörterbuch, das mit einer Zeile „%“ beginnen muss.</translation>
    </message>
    <message>
        <source>A category&apos;s number and name were expected, or the line &quot;%&quot; that ends them.</source>
        <translation>Erwartet wurden Nummer und Name einer Kategorie oder die Zeile „%“, die sie abschließt.</translation>
    </message>
    <message>
        <source>Two categories have the number %1.</source>
        <translation>Zwei Kategorien haben die Nummer %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no category number.</source>
        <translation>„%1“ hat keine Kategorienummer.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the number of a category.</source>
        <translation>„%1“ ist nicht die Nummer einer Kategorie.</translation>
    </message>
    <message>
        <source>Cannot read the lexicon &quot;%1&quot;. %2</source>
        <translation>Das Lexikon „%1“ lässt sich nicht lesen. %2</translation>
    </message>
    <message>
        <source>Cannot read line %1 of the lexicon &quot;%2&quot;. %3</source>
        <translation>Zeile %1 des Lexikons „%2“ lässt sich nicht lesen. %3</translation>
    </message>
    <message>
        <source>adjectives</source>
        <translation>Adjektive</translation>
    </message>
    <message>
        <source>prepositions</source>
        <translation>Präpositionen</translation>
    </message>
    <message>
        <source>adverbs</source>
        <translation>Adverbien</translation>
    </message>
    <message>
        <source>auxiliaries</source>
        <translation>Hilfsverben</translation>
    </message>
    <message>
        <source>coordinators</source>
        <translation>nebenordnende Konjunktionen</translation>
    </message>
    <message>
        <source>determiners</source>
        <translation>Artikelwörter</translation>
    </message>
    <message>
        <source>interjections</source>
        <translation>Interjektionen</translation>
    </message>
    <message>
        <source>nouns</source>
        <translation>Substantive</translation>
    </message>
    <message>
        <source>numerals</source>
        <translation>Zahlwörter</translation>
    </message>
    <message>
        <source>particles</source>
        <translation>Partikeln</translation>
    </message>
    <message>
        <source>pronouns</source>
        <translation>Pronomen</translation>
    </message>
    <message>
        <source>names</source>
        <translation>Namen</translation>
    </message>
    <message>
        <source>punctuation marks</source>
        <translation>Satzzeichen</translation>
    </message>
    <message>
        <source>subordinators</source>
        <translation>unterordnende Konjunktionen</translation>
    </message>
    <message>
        <source>symbols</source>
        <translation>Symbole</translation>
    </message>
    <message>
        <source>verbs</source>
        <translation>Verben</translation>
    </message>
    <message>
        <source>other words</source>
        <translation>andere Wörter</translation>
    </message>
    <message>
        <source>The mark %1</source>
        <translation>Das Zeichen %1</translation>
    </message>
    <message>
        <source>The word &quot;%1&quot;</source>
        <translation>Das Wort „%1“</translation>
    </message>
    <message>
        <source>Category: %1</source>
        <translation>Kategorie: %1</translation>
    </message>
    <message>
        <source>Grammar: %1</source>
        <translation>Grammatik: %1</translation>
    </message>
    <message>
        <source>Grammar: %1 before %2</source>
        <translation>Grammatik: %1, danach %2</translation>
    </message>
    <message>
        <source>%1 (per 100 words)</source>
        <translation>%1 (je 100 Wörter)</translation>
    </message>
    <message>
        <source>The lexicon knows few of the words in the known texts, so its categories say little. It may be for another language.</source>
        <translation>Das Lexikon kennt nur wenige Wörter der bekannten Texte; seine Kategorien sagen daher wenig. Es ist vielleicht für eine andere Sprache.</translation>
    </message>
    <message>
        <source>There is no part-of-speech tagger for the language of the known texts, so grammar was not counted.</source>
        <translation>Für die Sprache der bekannten Texte gibt es keinen Wortarten-Tagger; die Grammatik wurde daher nicht gezählt.</translation>
    </message>
    <message>
        <source>Capitalised words inside a sentence</source>
        <translation>Großgeschriebene Wörter im Satzinneren</translation>
    </message>
    <message>
        <source>Words in capitals</source>
        <translation>Wörter in Großbuchstaben</translation>
    </message>
    <message>
        <source>&quot;i&quot; in lower case</source>
        <translation>Kleingeschriebenes „i“</translation>
    </message>
    <message>
        <source>Sentences that begin in lower case</source>
        <translation>Sätze, die klein beginnen</translation>
    </message>
    <message>
        <source>Words with an apostrophe</source>
        <translation>Wörter mit Apostroph</translation>
    </message>
    <message>
        <source>Words with a letter three times in a row</source>
        <translation>Wörter mit einem Buchstaben dreimal in Folge</translation>
    </message>
    <message>
        <source>Numbers in digits</source>
        <translation>Zahlen in Ziffern</translation>
    </message>
    <message>
        <source>Words repeated within 50 words</source>
        <translation>Innerhalb von 50 Wörtern wiederholte Wörter</translation>
    </message>
    <message>
        <source>Repeated marks</source>
        <translation>Wiederholte Satzzeichen</translation>
    </message>
    <message>
        <source>Spaces before a comma or stop</source>
        <translation>Leerzeichen vor Komma oder Punkt</translation>
    </message>
    <message>
        <source>Commas and stops with no space after them</source>
        <translation>Kommas und Punkte ohne Leerzeichen danach</translation>
    </message>
    <message>
        <source>Dashes after a space</source>
        <translation>Striche nach einem Leerzeichen</translation>
    </message>
    <message>
        <source>Words of one letter</source>
        <translation>Wörter mit einem Buchstaben</translation>
    </message>
    <message>
        <source>Words of %1 letters</source>
        <translation>Wörter mit %1 Buchstaben</translation>
    </message>
    <message>
        <source>Words of %1 letters or more</source>
        <translation>Wörter mit %1 oder mehr Buchstaben</translation>
    </message>
    <message>
        <source>The model uses %1 patterns of function words, and the features whose information gain is above %2 bits.</source>
        <translation>Das Modell verwendet %1 Muster von Funktionswörtern und die Merkmale, deren Informationsgewinn über %2 Bit liegt.</translation>
    </message>
    <message>
        <source>Pattern %1 (%2)</source>
        <translation>Muster %1 (%2)</translation>
    </message>
    <message>
        <source>%1: proportion</source>
        <translation>%1: Anteil</translation>
    </message>
    <message>
        <source>%1: rank</source>
        <translation>%1: Rang</translation>
    </message>
    <message>
        <source>%1: share of function words</source>
        <translation>%1: Anteil der Funktionswörter</translation>
    </message>
    <message>
        <source>Three basic measures</source>
        <translation>Drei einfache Maße</translation>
    </message>
    <message>
        <source>Word length, sentence length and words used once. It is weak, and is there to teach.</source>
        <translation>Wortlänge, Satzlänge und nur einmal verwendete Wörter. Die Methode ist schwach und dient der Lehre.</translation>
    </message>
    <message>
        <source>Mean word length</source>
        <translation>Mittlere Wortlänge</translation>
    </message>
    <message>
        <source>Mean sentence length</source>
        <translation>Mittlere Satzlänge</translation>
    </message>
    <message>
        <source>Share of words used once</source>
        <translation>Anteil nur einmal verwendeter Wörter</translation>
    </message>
    <message>
        <source>Classifier</source>
        <translation>Klassifikator</translation>
    </message>
    <message>
        <source>How the candidates are told apart by the features.</source>
        <translation>Wie die Kandidaten anhand der Merkmale unterschieden werden.</translation>
    </message>
    <message>
        <source>Trees</source>
        <translation>Bäume</translation>
    </message>
    <message>
        <source>For forests and boosting: how many trees each candidate gets.</source>
        <translation>Für Wälder und Boosting: wie viele Bäume jeder Kandidat erhält.</translation>
    </message>
    <message>
        <source>SVM cost</source>
        <translation>SVM-Kosten</translation>
    </message>
    <message>
        <source>What an SVM pays for a known text on the wrong side. Higher fits them more closely.</source>
        <translation>Was eine SVM für einen bekannten Text auf der falschen Seite zahlt. Höhere Werte passen sie enger an die Texte an.</translation>
    </message>
    <message>
        <source>This classifier needs the XGBoost library, which is not installed (in Debian: libxgboost0). Install it, or choose another classifier.</source>
        <translation>Dieser Klassifikator braucht die Bibliothek XGBoost, die nicht installiert ist (in Debian: libxgboost0). Installieren Sie sie, oder wählen Sie einen anderen Klassifikator.</translation>
    </message>
    <message>
        <source>For parts of speech in a language other than English or Persian: a file made by &quot;ductus train-tagger&quot;.</source>
        <translation>Für Wortarten in einer anderen Sprache als Englisch oder Persisch: eine mit „ductus train-tagger“ erzeugte Datei.</translation>
    </message>
    <message>
        <source>The network read words without their parts of speech.</source>
        <translation>Das Netz las die Wörter ohne ihre Wortarten.</translation>
    </message>
    <message>
        <source>Densely connected BiLSTM</source>
        <translation>Dicht verbundenes BiLSTM</translation>
    </message>
    <message>
        <source>Reads word vectors and parts of speech with three BiLSTMs and self-attention. It was made for Persian, works for any language, and takes minutes to train.</source>
        <translation>Liest Wortvektoren und Wortarten mit drei BiLSTMs und Self-Attention. Es wurde für Persisch entwickelt, eignet sich für jede Sprache und braucht Minuten zum Training.</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Vorgabe</translation>
    </message>
    <message>
        <source>Sizes, dropout and learning rate. The paper&apos;s take several times as long; it also had 300 dimensions and batches of 16.</source>
        <translation>Größen, Dropout und Lernrate. Die der Publikation dauern ein Mehrfaches; sie hatte zudem 300 Dimensionen und Batches von 16.</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Schichten</translation>
    </message>
    <message>
        <source>Three densely connected BiLSTMs with attention, or one plain BiLSTM for comparison.</source>
        <translation>Drei dicht verbundene BiLSTMs mit Attention oder zum Vergleich ein einfaches BiLSTM.</translation>
    </message>
    <message>
        <source>Parts of speech</source>
        <translation>Wortarten</translation>
    </message>
    <message>
        <source>Whether they are read, where there is a tagger for the language.</source>
        <translation>Ob sie gelesen werden, sofern es einen Tagger für die Sprache gibt.</translation>
    </message>
    <message>
        <source>Respace Persian affixes</source>
        <translation>Abstände persischer Affixe vereinheitlichen</translation>
    </message>
    <message>
        <source>Joins prefixes and suffixes in one way, which erases a habit.</source>
        <translation>Verbindet Präfixe und Suffixe einheitlich, was eine Gewohnheit tilgt.</translation>
    </message>
    <message>
        <source>The network&apos;s training was ended by its time budget, so training it again will give another model.</source>
        <translation>Das Training des Netzes wurde durch sein Zeitbudget beendet; ein erneutes Training ergibt daher ein anderes Modell.</translation>
    </message>
    <message>
        <source>0 takes the preset&apos;s.</source>
        <translation>0 übernimmt den Wert der Vorgabe.</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>Epochen</translation>
    </message>
    <message>
        <source>The most passes over the training texts.</source>
        <translation>Die Höchstzahl der Durchgänge durch die Trainingstexte.</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>Lernrate</translation>
    </message>
    <message>
        <source>The size of AdamW&apos;s steps.</source>
        <translation>Die Schrittweite von AdamW.</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>Batch</translation>
    </message>
    <message>
        <source>The most passages in one step of training.</source>
        <translation>Die Höchstzahl der Passagen in einem Trainingsschritt.</translation>
    </message>
    <message>
        <source>Patience</source>
        <translation>Geduld</translation>
    </message>
    <message>
        <source>Training stops after this many epochs with no gain on held-out texts.</source>
        <translation>Das Training endet nach so vielen Epochen ohne Gewinn an zurückgehaltenen Texten.</translation>
    </message>
    <message>
        <source>Time budget</source>
        <translation>Zeitbudget</translation>
    </message>
    <message>
        <source>The most minutes for one network. Validation trains several.</source>
        <translation>Die Höchstzahl an Minuten für ein Netz. Die Validierung trainiert mehrere.</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>Where to train. &quot;cuda&quot; needs a CUDA build of LibTorch; &quot;auto&quot; uses one if it can.</source>
        <translation>Wo trainiert wird. „cuda“ braucht eine CUDA-Version von LibTorch; „auto“ nutzt sie, wenn möglich.</translation>
    </message>
    <message>
        <source>Regularised deep neural network (RDNN)</source>
        <translation>Regularisiertes tiefes neuronales Netz (RDNN)</translation>
    </message>
    <message>
        <source>Reads each word&apos;s spelling with convolutions, and the words in order with two BiLSTMs and highway layers between them. It needs much known text, and minutes to train.</source>
        <translation>Liest die Schreibung jedes Worts mit Faltungen und die Wortfolge mit zwei BiLSTMs und Highway-Schichten dazwischen. Es braucht viel bekannten Text und Minuten zum Training.</translation>
    </message>
    <message>
        <source>Sizes, dropout, epochs and learning rate. All but &quot;compact&quot; are the paper&apos;s, and take hours without a graphics processor.</source>
        <translation>Größen, Dropout, Epochen und Lernrate. Alle außer „compact“ stammen aus der Publikation und dauern ohne Grafikprozessor Stunden.</translation>
    </message>
    <message>
        <source>Alphabet</source>
        <translation>Alphabet</translation>
    </message>
    <message>
        <source>The case&apos;s own characters, or the paper&apos;s 70 lower-case English ones.</source>
        <translation>Die Zeichen des Falls selbst oder die 70 kleingeschriebenen englischen der Publikation.</translation>
    </message>
    <message>
        <source>Recurrent network over sentences</source>
        <translation>Rekurrentes Netz über Sätze</translation>
    </message>
    <message>
        <source>Reads a text sentence by sentence, each as the mean of its word vectors. It follows topic more than style.</source>
        <translation>Liest einen Text Satz für Satz, jeden als Mittel seiner Wortvektoren. Es folgt mehr dem Thema als dem Stil.</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>Zelle</translation>
    </message>
    <message>
        <source>A GRU, an LSTM or a plain recurrent unit.</source>
        <translation>Eine GRU, ein LSTM oder eine einfache rekurrente Einheit.</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>What the network reads at a time.</source>
        <translation>Was das Netz auf einmal liest.</translation>
    </message>
    <message>
        <source>Dropout</source>
        <translation>Dropout</translation>
    </message>
    <message>
        <source>The share of inputs and outputs that is hidden in training.</source>
        <translation>Der Anteil der Ein- und Ausgaben, der im Training verborgen wird.</translation>
    </message>
    <message>
        <source>A network needs texts by two candidates, or by one candidate and reference writers.</source>
        <translation>Ein Netz braucht Texte von zwei Kandidaten oder von einem Kandidaten und Referenzverfassern.</translation>
    </message>
    <message>
        <source>The size of each recurrent layer, in each direction.</source>
        <translation>Die Größe jeder rekurrenten Schicht, je Richtung.</translation>
    </message>
    <message>
        <source>Hidden units</source>
        <translation>Verborgene Einheiten</translation>
    </message>
    <message>
        <source>Longer texts are cut into windows of this many steps, whose scores are averaged.</source>
        <translation>Längere Texte werden in Fenster aus so vielen Schritten geteilt, deren Punktwerte gemittelt werden.</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Fenster</translation>
    </message>
    <message>
        <source>0 takes 3 sentences or 48 words.</source>
        <translation>0 nimmt 3 Sätze oder 48 Wörter.</translation>
    </message>
    <message>
        <source>Train the vectors too</source>
        <translation>Auch die Vektoren trainieren</translation>
    </message>
    <message>
        <source>Whether the word vectors go on learning with the network.</source>
        <translation>Ob die Wortvektoren mit dem Netz weiterlernen.</translation>
    </message>
    <message>
        <source>Dimension %1 (high in: %2)</source>
        <translation>Dimension %1 (hoch bei: %2)</translation>
    </message>
    <message>
        <source>Word vectors</source>
        <translation>Wortvektoren</translation>
    </message>
    <message>
        <source>Compares the mean of a text&apos;s word vectors with each candidate&apos;s. It sees topic more than style.</source>
        <translation>Vergleicht das Mittel der Wortvektoren eines Textes mit dem jedes Kandidaten. Es erfasst mehr das Thema als den Stil.</translation>
    </message>
    <message>
        <source>It is compressed. Unpack it first.</source>
        <translation>Die Datei ist komprimiert. Entpacken Sie sie zuerst.</translation>
    </message>
    <message>
        <source>It is in UTF-16. Save it as UTF-8.</source>
        <translation>Die Datei ist in UTF-16. Speichern Sie sie als UTF-8.</translation>
    </message>
    <message>
        <source>It is cut short.</source>
        <translation>Die Datei ist abgeschnitten.</translation>
    </message>
    <message>
        <source>It is no GloVe, word2vec or fastText file.</source>
        <translation>Es ist keine GloVe-, word2vec- oder fastText-Datei.</translation>
    </message>
    <message>
        <source>Its vectors have %1 dimensions, and Ductus reads 1 to %2.</source>
        <translation>Ihre Vektoren haben %1 Dimensionen, und Ductus liest 1 bis %2.</translation>
    </message>
    <message>
        <source>The vector of &quot;%1&quot; holds something that is no usable number.</source>
        <translation>Der Vektor von „%1“ enthält etwas, das keine brauchbare Zahl ist.</translation>
    </message>
    <message>
        <source>It announces %1 words and holds %2.</source>
        <translation>Die Datei kündigt %1 Wörter an und enthält %2.</translation>
    </message>
    <message>
        <source>Vector %1 has %2 numbers instead of %3.</source>
        <translation>Vektor %1 hat %2 Zahlen statt %3.</translation>
    </message>
    <message>
        <source>It is a damaged fastText model, or of an unknown version.</source>
        <translation>Es ist ein beschädigtes fastText-Modell oder eines unbekannter Version.</translation>
    </message>
    <message>
        <source>It is a quantised fastText model. Choose its .bin or .vec file.</source>
        <translation>Es ist ein quantisiertes fastText-Modell. Wählen Sie seine .bin- oder .vec-Datei.</translation>
    </message>
    <message>
        <source>Cannot read the word vectors in &quot;%1&quot;. %2</source>
        <translation>Die Wortvektoren in „%1“ lassen sich nicht lesen. %2</translation>
    </message>
    <message>
        <source>The word vectors in &quot;%1&quot; hold no word of the known texts. They may be for another language.</source>
        <translation>Die Wortvektoren in „%1“ enthalten kein Wort der bekannten Texte. Sie sind vielleicht für eine andere Sprache.</translation>
    </message>
    <message>
        <source>A GloVe, word2vec or fastText file. Without one, vectors are trained on the known and reference texts.</source>
        <translation>Eine GloVe-, word2vec- oder fastText-Datei. Ohne sie werden Vektoren auf den bekannten Texten und Referenztexten trainiert.</translation>
    </message>
    <message>
        <source>Dimensions</source>
        <translation>Dimensionen</translation>
    </message>
    <message>
        <source>The length of a trained word vector. A file keeps its own.</source>
        <translation>Die Länge eines trainierten Wortvektors. Eine Datei behält ihre eigene.</translation>
    </message>
    <message>
        <source>Vector training</source>
        <translation>Vektortraining</translation>
    </message>
    <message>
        <source>Skip-gram predicts a word&apos;s neighbours from it; CBOW, which is faster, predicts it from them.</source>
        <translation>Skip-Gram sagt aus einem Wort seine Nachbarn voraus; das schnellere CBOW sagt es aus ihnen voraus.</translation>
    </message>
    <message>
        <source>The network&apos;s training ran out of control. Lower the learning rate.</source>
        <translation>Das Training des Netzes geriet außer Kontrolle. Senken Sie die Lernrate.</translation>
    </message>
    <message>
        <source>The device &quot;cuda&quot; needs a CUDA build of LibTorch and an NVIDIA graphics processor, and one of them is missing. Choose &quot;cpu&quot; or &quot;auto&quot;.</source>
        <translation>Das Gerät „cuda“ braucht eine CUDA-Version von LibTorch und einen NVIDIA-Grafikprozessor, und eines davon fehlt. Wählen Sie „cpu“ oder „auto“.</translation>
    </message>
    <message>
        <source>LibTorch failed: %1</source>
        <translation>LibTorch ist fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>There is too little text to train a network on.</source>
        <translation>Es gibt zu wenig Text, um ein Netz zu trainieren.</translation>
    </message>
    <message>
        <source>not in the known (%1 expected)</source>
        <translation>nicht in den bekannten (%1 erwartet)</translation>
    </message>
    <message>
        <source>not in the questioned (%1 expected)</source>
        <translation>nicht in den fraglichen (%1 erwartet)</translation>
    </message>
    <message>
        <source>%1 times the known rate</source>
        <translation>%1-mal so häufig wie in den bekannten</translation>
    </message>
    <message>
        <source>1/%1 of the known rate</source>
        <translation>1/%1 der Häufigkeit in den bekannten</translation>
    </message>
    <message>
        <source>Variants in context</source>
        <translation>Varianten im Kontext</translation>
    </message>
    <message>
        <source>A few lines from each side, spread evenly over its opportunities.</source>
        <translation>Einige Zeilen von jeder Seite, gleichmäßig über ihre Gelegenheiten verteilt.</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>In context</source>
        <translation>Im Kontext</translation>
    </message>
    <message>
        <source>%1 compared with %2</source>
        <translation>%1 im Vergleich mit %2</translation>
    </message>
    <message>
        <source>Questioned: %L1 words; documents: %L2. Known: %L3 words; documents: %L4.</source>
        <translation>Fraglich: %L1 Wörter; Dokumente: %L2. Bekannt: %L3 Wörter; Dokumente: %L4.</translation>
    </message>
    <message>
        <source>The questioned documents are counted together, as if one person wrote them.</source>
        <translation>Die fraglichen Dokumente werden zusammen gezählt, als hätte eine Person sie geschrieben.</translation>
    </message>
    <message>
        <source>The known side mixes %L1 writers.</source>
        <translation>Die bekannte Seite vermischt %L1 Verfasser.</translation>
    </message>
    <message>
        <source>The genres differ (%1; %2), and that alone changes habits.</source>
        <translation>Die Textsorten unterscheiden sich (%1; %2), und schon das ändert Gewohnheiten.</translation>
    </message>
    <message>
        <source>This is a description, and claims no strength of evidence. It does not say how many other people share these habits, and one person&apos;s habits vary with topic, reader and time.</source>
        <translation>Dies ist eine Beschreibung und beansprucht keine Beweisstärke. Sie sagt nicht, wie viele andere Menschen diese Gewohnheiten teilen, und die Gewohnheiten einer Person wechseln mit Thema, Leser und Zeit.</translation>
    </message>
    <message>
        <source>spelling, spacing</source>
        <translation>Schreibung, Abstände</translation>
    </message>
    <message>
        <source>punctuation</source>
        <translation>Zeichensetzung</translation>
    </message>
    <message>
        <source>function word</source>
        <translation>Funktionswort</translation>
    </message>
    <message>
        <source>phrase</source>
        <translation>Wendung</translation>
    </message>
    <message>
        <source>Habit</source>
        <translation>Gewohnheit</translation>
    </message>
    <message>
        <source>Questioned</source>
        <translation>Fraglich</translation>
    </message>
    <message>
        <source>Per 1,000</source>
        <translation>Je 1.000</translation>
    </message>
    <message>
        <source>Known</source>
        <translation>Bekannt</translation>
    </message>
    <message>
        <source>Habits that are shared</source>
        <translation>Geteilte Gewohnheiten</translation>
    </message>
    <message>
        <source>Counts, and rates per 1,000 words. The most frequent come first, and of phrases the longest. Most writers of a language share most of these, and a shared phrase may come from the topic or from copying.</source>
        <translation>Anzahlen und Häufigkeiten je 1.000 Wörter. Die häufigsten stehen zuerst, bei Wendungen die längsten. Die meisten Schreibenden einer Sprache teilen die meisten davon, und eine geteilte Wendung kann vom Thema oder vom Abschreiben herrühren.</translation>
    </message>
    <message>
        <source>Habits that are not shared</source>
        <translation>Nicht geteilte Gewohnheiten</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Unterschied</translation>
    </message>
    <message>
        <source>Variant sets</source>
        <translation>Variantensätze</translation>
    </message>
    <message>
        <source>The examiner chose these sets, and all of the case&apos;s sets are listed. Each place where any form of a set occurs is one opportunity to choose. Forms are counted by spelling, whatever they mean there.</source>
        <translation>Der Gutachter hat diese Sätze gewählt, und alle Sätze des Falls sind aufgeführt. Jede Stelle, an der irgendeine Form eines Satzes vorkommt, ist eine Gelegenheit zur Wahl. Formen werden nach ihrer Schreibung gezählt, gleich was sie dort bedeuten.</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>A set with no counts has a pattern that tries too many ways of matching.</source>
        <translation>Ein Satz ohne Zahlen hat ein Muster, das zu viele Möglichkeiten durchprobiert.</translation>
    </message>
    <message>
        <source>The examiner&apos;s remark: %1</source>
        <translation>Bemerkung des Gutachters: %1</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
    <message>
        <source>Lines shown: %L1, spread evenly over each source.</source>
        <translation>Gezeigte Zeilen: %L1, gleichmäßig über jede Quelle verteilt.</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Davor</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Danach</translation>
    </message>
    <message>
        <source>From the z-scores of the %L1 commonest function words.</source>
        <translation>Aus den z-Werten der %L1 häufigsten Funktionswörter.</translation>
    </message>
    <message>
        <source>From the z-scores of the %L1 commonest words, topic words too.</source>
        <translation>Aus den z-Werten der %L1 häufigsten Wörter, auch Themenwörter.</translation>
    </message>
    <message>
        <source>Burrows&apos;s Delta</source>
        <translation>Burrows’ Delta</translation>
    </message>
    <message>
        <source>Cosine Delta</source>
        <translation>Kosinus-Delta</translation>
    </message>
    <message>
        <source>Component %1 (%2): from “%3” to “%4”</source>
        <translation>Komponente %1 (%2): von „%3“ bis „%4“</translation>
    </message>
    <message>
        <source>Dimension 1</source>
        <translation>Dimension 1</translation>
    </message>
    <message>
        <source>Dimension 2</source>
        <translation>Dimension 2</translation>
    </message>
    <message>
        <source>The axes come from the known and reference texts alone.</source>
        <translation>Die Achsen beruhen allein auf den bekannten Texten und Referenztexten.</translation>
    </message>
    <message>
        <source>Nearness is a lead, not a finding: genre, date and length move texts too.</source>
        <translation>Nähe ist ein Hinweis, kein Befund: Auch Textsorte, Datum und Länge verschieben Texte.</translation>
    </message>
    <message>
        <source>Map of styles (PCA)</source>
        <translation>Karte der Stile (PCA)</translation>
    </message>
    <message>
        <source>Map of styles (MDS)</source>
        <translation>Karte der Stile (MDS)</translation>
    </message>
    <message>
        <source>Ward&apos;s linkage on %1</source>
        <translation>Ward-Verfahren auf %1</translation>
    </message>
    <message>
        <source>Joins first</source>
        <translation>Zuerst verbunden mit</translation>
    </message>
    <message>
        <source>%L1 texts</source>
        <translation>%L1 Texte</translation>
    </message>
    <message>
        <source>A number is the percentage of %L1 resamples of the words (seed %2) that give the same branch; under 70, do not rely on it. Every text joins some branch, whoever wrote it, so this is a lead, not a finding.</source>
        <translation>Eine Zahl ist der Prozentsatz von %L1 Neuziehungen der Wörter (Startwert %2), die denselben Ast ergeben; unter 70 sollten Sie sich nicht darauf verlassen. Jeder Text schließt sich irgendeinem Ast an, wer ihn auch schrieb; dies ist daher ein Hinweis, kein Befund.</translation>
    </message>
    <message>
        <source>Dendrogram of styles</source>
        <translation>Dendrogramm der Stile</translation>
    </message>
    <message>
        <source>Word at the middle of the window</source>
        <translation>Wort in der Mitte des Fensters</translation>
    </message>
    <message>
        <source>Leader</source>
        <translation>In Führung</translation>
    </message>
    <message>
        <source>Caution</source>
        <translation>Vorsicht</translation>
    </message>
    <message>
        <source>Drawn are the %1 of %L2 candidates who lead most often.</source>
        <translation>Gezeichnet sind die %1 von %L2 Kandidaten, die am häufigsten führen.</translation>
    </message>
    <message>
        <source>Rolling attribution of %1</source>
        <translation>Gleitende Zuschreibung von %1</translation>
    </message>
    <message>
        <source>Log-likelihood (G²)</source>
        <translation>Log-Likelihood (G²)</translation>
    </message>
    <message>
        <source>Log ratio</source>
        <translation>Log-Verhältnis</translation>
    </message>
    <message>
        <source>Zeta</source>
        <translation>Zeta</translation>
    </message>
    <message>
        <source>%1: positive for A, negative for B</source>
        <translation>%1: positiv für A, negativ für B</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Element</translation>
    </message>
    <message>
        <source>In A</source>
        <translation>In A</translation>
    </message>
    <message>
        <source>In B</source>
        <translation>In B</translation>
    </message>
    <message>
        <source>A is %1 (%2 words), and B is %3 (%4 words, none of them A&apos;s). G² grows with the evidence of a difference, but overstates it for words that come in bursts. Each unit of log ratio doubles the rate. Zeta is the difference in the share of %5-word segments that hold the item. Items that occur at least %6 times are weighed: %7.</source>
        <translation>A ist %1 (%2 Wörter), B ist %3 (%4 Wörter, keines davon aus A). G² wächst mit den Belegen für einen Unterschied, übertreibt sie aber bei gehäuft auftretenden Wörtern. Jede Einheit des Log-Verhältnisses verdoppelt die Häufigkeit. Zeta ist die Differenz im Anteil der Segmente von %5 Wörtern, die das Element enthalten. Gewichtet werden Elemente, die mindestens %6-mal vorkommen: %7.</translation>
    </message>
    <message>
        <source>Keywords of %1 against %2</source>
        <translation>Schlüsselwörter von %1 gegenüber %2</translation>
    </message>
    <message>
        <source>Log ratio to the other writers</source>
        <translation>Log-Verhältnis zu den anderen Verfassern</translation>
    </message>
    <message>
        <source>Per 1,000 words</source>
        <translation>Je 1.000 Wörter</translation>
    </message>
    <message>
        <source>Style profile of %1</source>
        <translation>Stilprofil von %1</translation>
    </message>
    <message>
        <source>Characters in a word</source>
        <translation>Zeichen je Wort</translation>
    </message>
    <message>
        <source>Words in a sentence</source>
        <translation>Wörter je Satz</translation>
    </message>
    <message>
        <source>Different words in 100</source>
        <translation>Verschiedene Wörter je 100</translation>
    </message>
    <message>
        <source>Share of function words</source>
        <translation>Anteil der Funktionswörter</translation>
    </message>
    <message>
        <source>Marks per 1,000 words</source>
        <translation>Satzzeichen je 1.000 Wörter</translation>
    </message>
    <message>
        <source>Measures of %1</source>
        <translation>Maße von %1</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Maß</translation>
    </message>
    <message>
        <source>This writer</source>
        <translation>Dieser Verfasser</translation>
    </message>
    <message>
        <source>Others: lowest</source>
        <translation>Andere: Minimum</translation>
    </message>
    <message>
        <source>Others: median</source>
        <translation>Andere: Median</translation>
    </message>
    <message>
        <source>Others: highest</source>
        <translation>Andere: Maximum</translation>
    </message>
    <message>
        <source>by family of habit</source>
        <translation>nach Gewohnheitsfamilie</translation>
    </message>
    <message>
        <source>by feature</source>
        <translation>nach Merkmal</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>Merkmal</translation>
    </message>
    <message>
        <source>by sentence</source>
        <translation>nach Satz</translation>
    </message>
    <message>
        <source>Sentence</source>
        <translation>Satz</translation>
    </message>
    <message>
        <source>by word</source>
        <translation>nach Wort</translation>
    </message>
    <message>
        <source>the score of %1</source>
        <translation>Punktwert von %1</translation>
    </message>
    <message>
        <source>the lead of %1 over %2</source>
        <translation>Vorsprung von %1 vor %2</translation>
    </message>
    <message>
        <source>%1 %2: %3</source>
        <translation>%1 %2: %3</translation>
    </message>
    <message>
        <source>%1, in their known texts</source>
        <translation>%1, in den eigenen bekannten Texten</translation>
    </message>
    <message>
        <source>The mean over %1 of the candidate&apos;s known texts. The model was trained on them, so their scores flatter it.</source>
        <translation>Das Mittel über %1 der bekannten Texte des Kandidaten. Das Modell wurde auf ihnen trainiert; ihre Punktwerte schmeicheln ihm daher.</translation>
    </message>
    <message>
        <source>Blue toward %1, red toward %2</source>
        <translation>Blau in Richtung %1, rot in Richtung %2</translation>
    </message>
    <message>
        <source>What if: the ranking for a scratch text</source>
        <translation>Was wäre, wenn: die Rangfolge für einen Arbeitstext</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>The table gives mean pushes.</source>
        <translation>Die Tabelle nennt mittlere Einflüsse.</translation>
    </message>
    <message>
        <source>The table gives the features&apos; mean values.</source>
        <translation>Die Tabelle nennt die Mittelwerte der Merkmale.</translation>
    </message>
    <message>
        <source>Here a push is what hiding that habit alone changes.</source>
        <translation>Ein Einfluss ist hier das, was sich ändert, wenn allein diese Gewohnheit verborgen wird.</translation>
    </message>
    <message>
        <source>SHAP summary: %1 across known texts</source>
        <translation>SHAP-Übersicht: %1 über die bekannten Texte</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>Gegenkandidat</translation>
    </message>
    <message>
        <source>%1: %2, at a value of %3</source>
        <translation>%1: %2, bei einem Wert von %3</translation>
    </message>
    <message>
        <source>%1: %2, at %3 per 1,000 words</source>
        <translation>%1: %2, bei %3 je 1.000 Wörter</translation>
    </message>
    <message>
        <source>How far to trust the explanations of %1</source>
        <translation>Wie weit den Erklärungen von %1 zu trauen ist</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Verborgen</translation>
    </message>
    <message>
        <source>Strongest units hidden</source>
        <translation>Stärkste Einheiten verborgen</translation>
    </message>
    <message>
        <source>At random</source>
        <translation>Zufällig</translation>
    </message>
    <message>
        <source>No known texts could be kept from the search to test its winner on.</source>
        <translation>Es ließen sich keine bekannten Texte von der Suche zurückhalten, um ihren Sieger daran zu prüfen.</translation>
    </message>
    <message>
        <source>The winner was then tested on known texts that the search never saw.</source>
        <translation>Der Sieger wurde danach an bekannten Texten geprüft, die die Suche nie gesehen hat.</translation>
    </message>
    <message>
        <source>The case has too little known writing to compare these settings.</source>
        <translation>Der Fall hat zu wenig bekannten Text, um diese Einstellungen zu vergleichen.</translation>
    </message>
    <message>
        <source>The winner is %1. Its figures in the table are optimistic, since it was chosen by them.</source>
        <translation>Der Sieger ist %1. Seine Zahlen in der Tabelle sind optimistisch, da er nach ihnen gewählt wurde.</translation>
    </message>
    <message>
        <source>%1: mean %2, standard deviation %3, from %4 to %5.</source>
        <translation>%1: Mittel %2, Standardabweichung %3, von %4 bis %5.</translation>
    </message>
    <message>
        <source>The case has too little known writing to measure these runs.</source>
        <translation>Der Fall hat zu wenig bekannten Text, um diese Läufe zu messen.</translation>
    </message>
    <message>
        <source>The runs share their texts and folds, so this is the effect of the seed alone.</source>
        <translation>Die Läufe haben dieselben Texte und Aufteilungen; dies ist also allein die Wirkung des Startwerts.</translation>
    </message>
    <message>
        <source>The choice of settings: these won a search among %1 on the same known texts, so the validation is optimistic.</source>
        <translation>Die Wahl der Einstellungen: Diese gewannen eine Suche unter %1 an denselben bekannten Texten; die Validierung ist daher optimistisch.</translation>
    </message>
    <message>
        <source>The choice of settings: a search compared %1 for this method on the known texts. If it guided the choice of this model, the validation is optimistic.</source>
        <translation>Die Wahl der Einstellungen: Eine Suche verglich %1 für diese Methode an den bekannten Texten. Falls sie die Wahl dieses Modells leitete, ist die Validierung optimistisch.</translation>
    </message>
    <message>
        <source>Other seeds: over %1 runs with these settings, the accuracy ranged from %2 to %3. If the seed was chosen among them, the validation is optimistic.</source>
        <translation>Andere Startwerte: In %1 Läufen mit diesen Einstellungen reichte die Trefferquote von %2 bis %3. Falls der Startwert unter ihnen ausgewählt wurde, ist die Validierung optimistisch.</translation>
    </message>
    <message>
        <source>Training texts</source>
        <translation>Trainingstexte</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>Epoche</translation>
    </message>
    <message>
        <source>Held out</source>
        <translation>Zurückgehalten</translation>
    </message>
    <message>
        <source>Keep a model file as you keep the case. It names the case and the candidates, and it holds words and phrases of the known and reference writing; with some methods, passages can be rebuilt from it. Whoever has a text can tell whether the model learnt from it. Nothing in it comes from a questioned document.</source>
        <translation>Verwahren Sie eine Modelldatei wie den Fall. Sie nennt den Fall und die Kandidaten und enthält Wörter und Wendungen der bekannten Texte und Referenztexte; bei manchen Methoden lassen sich Passagen daraus rekonstruieren. Wer einen Text besitzt, kann feststellen, ob das Modell aus ihm gelernt hat. Nichts darin stammt aus einem fraglichen Dokument.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; (%2)</source>
        <translation>„%1“ (%2)</translation>
    </message>
    <message>
        <source>Loaded on %1 from the file &quot;%2&quot;. By that file&apos;s own account, it was trained as &quot;%3&quot; on %4 texts of the case %5. The file&apos;s SHA-256 is %6.</source>
        <translation>Am %1 aus der Datei „%2“ geladen. Nach eigener Angabe dieser Datei wurde es als „%3“ auf %4 Texten des Falls %5 trainiert. Der SHA-256 der Datei ist %6.</translation>
    </message>
    <message>
        <source>The model was loaded from a file. Its validation, probabilities and ratios were measured in the case &quot;%1&quot;, where it was trained, and hold only for writing like that case&apos;s.</source>
        <translation>Das Modell wurde aus einer Datei geladen. Seine Validierung, Wahrscheinlichkeiten und Quotienten wurden im Fall „%1“ gemessen, in dem es trainiert wurde, und gelten nur für Texte wie die jenes Falls.</translation>
    </message>
    <message>
        <source>The model learnt from these questioned documents, so a conclusion on them would mean nothing: %1.</source>
        <translation>Das Modell hat aus diesen fraglichen Dokumenten gelernt; eine Schlussfolgerung zu ihnen wäre daher bedeutungslos: %1.</translation>
    </message>
    <message>
        <source>Texts: %1. Accuracy: %2. Macro-F1: %3.</source>
        <translation>Texte: %1. Trefferquote: %2. Makro-F1: %3.</translation>
    </message>
    <message>
        <source>It stopped after %1 of %2 runs. Start it again as before, and it carries on.</source>
        <translation>Der Vorgang hielt nach %1 von %2 Läufen an. Starten Sie ihn wie zuvor, und er fährt fort.</translation>
    </message>
    <message>
        <source>Search of settings for %1, %2</source>
        <translation>Suche nach Einstellungen für %1, %2</translation>
    </message>
    <message>
        <source>Repeated runs of %1, %2</source>
        <translation>Wiederholte Läufe von %1, %2</translation>
    </message>
    <message>
        <source>Loss by epoch</source>
        <translation>Verlust je Epoche</translation>
    </message>
    <message>
        <source>Lower is better. Where only the training loss still falls, the network is learning its texts by heart.</source>
        <translation>Niedriger ist besser. Wo nur noch der Trainingsverlust sinkt, lernt das Netz seine Texte auswendig.</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Verlust</translation>
    </message>
    <message>
        <source>Accuracy by epoch</source>
        <translation>Trefferquote je Epoche</translation>
    </message>
    <message>
        <source>These held-out texts decide when training stops, so their accuracy is optimistic. Quote the validation.</source>
        <translation>Diese zurückgehaltenen Texte entscheiden, wann das Training endet; ihre Trefferquote ist daher optimistisch. Zitieren Sie die Validierung.</translation>
    </message>
    <message>
        <source>How often “%1” is used</source>
        <translation>Wie oft „%1“ verwendet wird</translation>
    </message>
    <message>
        <source>A rate is a count, not a measure of the strength of the evidence. One that rests on few uses or few texts may be chance, and a habit that was picked because it stands out will stand out.</source>
        <translation>Eine Häufigkeit ist eine Zählung, kein Maß der Beweisstärke. Beruht sie auf wenigen Vorkommen oder wenigen Texten, kann sie Zufall sein, und eine Gewohnheit, die gewählt wurde, weil sie auffällt, wird auffallen.</translation>
    </message>
    <message>
        <source>Writing</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>Texts with it</source>
        <translation>Texte damit</translation>
    </message>
    <message>
        <source>Uses per 1,000 words</source>
        <translation>Vorkommen je 1.000 Wörter</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>In words</source>
        <translation>In Wörtern</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>The texts have no main directions of difference.</source>
        <translation>Die Texte haben keine Hauptrichtungen, in denen sie sich unterscheiden.</translation>
    </message>
    <message>
        <source>No log entry has the hash %1. The log was rewritten or cut short, this is an older copy or another case, or the hash was copied wrongly.</source>
        <translation>Kein Protokolleintrag hat den Hash %1. Das Protokoll wurde neu geschrieben oder gekürzt, dies ist eine ältere Kopie oder ein anderer Fall, oder der Hash wurde falsch kopiert.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the hash of a log entry, which has 64 hexadecimal digits.</source>
        <translation>„%1“ ist nicht der Hash eines Protokolleintrags; dieser hat 64 Hexadezimalziffern.</translation>
    </message>
    <message>
        <source>Every hash matches. The case is intact.</source>
        <translation>Jeder Hash stimmt. Der Fall ist unversehrt.</translation>
    </message>
    <message>
        <source>Keep that hash somewhere else, to show later that the log was not rewritten.</source>
        <translation>Bewahren Sie diesen Hash anderswo auf, um später zu zeigen, dass das Protokoll nicht neu geschrieben wurde.</translation>
    </message>
    <message>
        <source>The given hash is that of log entry %1 (%2), so the log up to there is as it was then.</source>
        <translation>Der angegebene Hash ist der von Protokolleintrag %1 (%2); das Protokoll ist bis dorthin also so wie damals.</translation>
    </message>
    <message>
        <source>It does not vouch for the later entries: %1.</source>
        <translation>Er bürgt nicht für die späteren Einträge: %1.</translation>
    </message>
    <message>
        <source>They changed or removed: %1.</source>
        <translation>Sie änderten oder entfernten: %1.</translation>
    </message>
    <message>
        <source>This comparison can no longer be made. %1</source>
        <translation>Dieser Vergleich ist nicht mehr möglich. %1</translation>
    </message>
    <message>
        <source>The case already has a variant set &quot;%1&quot;. Choose another name.</source>
        <translation>Der Fall hat schon einen Variantensatz „%1“. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>The case has no variant set &quot;%1&quot;.</source>
        <translation>Der Fall hat keinen Variantensatz „%1“.</translation>
    </message>
    <message>
        <source>A remark can have at most %L1 characters.</source>
        <translation>Eine Bemerkung darf höchstens %L1 Zeichen haben.</translation>
    </message>
    <message>
        <source>The comparison &quot;%1&quot; is not in the report.</source>
        <translation>Der Vergleich „%1“ steht nicht im Bericht.</translation>
    </message>
    <message>
        <source>Run %1 of %2</source>
        <translation>Lauf %1 von %2</translation>
    </message>
    <message>
        <source>The search has no winner: the case has too little known writing to compare settings.</source>
        <translation>Die Suche hat keinen Sieger: Der Fall hat zu wenig bekannten Text, um Einstellungen zu vergleichen.</translation>
    </message>
    <message>
        <source>Counting</source>
        <translation>Wird gezählt</translation>
    </message>
    <message>
        <source>Models learn from the document &quot;%1&quot;, so they would only recognise it. To examine it, make it questioned and train again.</source>
        <translation>Modelle lernen aus dem Dokument „%1“ und würden es daher nur wiedererkennen. Um es zu untersuchen, machen Sie es fraglich und trainieren Sie erneut.</translation>
    </message>
    <message>
        <source>A note can have at most %L1 characters.</source>
        <translation>Eine Notiz darf höchstens %L1 Zeichen haben.</translation>
    </message>
    <message>
        <source>The habit &quot;%1&quot; is not pinned for the document &quot;%2&quot;.</source>
        <translation>Die Gewohnheit „%1“ ist für das Dokument „%2“ nicht angeheftet.</translation>
    </message>
    <message>
        <source>The model &quot;%1&quot; is stale, so the case no longer shows which texts it learnt from. Train it again, then export it.</source>
        <translation>Das Modell „%1“ ist veraltet; der Fall zeigt daher nicht mehr, aus welchen Texten es gelernt hat. Trainieren Sie es erneut und exportieren Sie es dann.</translation>
    </message>
    <message>
        <source>The model &quot;%1&quot; has one candidate, so it has no ranking to test.</source>
        <translation>Das Modell „%1“ hat nur einen Kandidaten und daher keine Rangfolge, die sich prüfen ließe.</translation>
    </message>
    <message>
        <source>This case has no known texts to test the model &quot;%1&quot; on. They must be under the names of its candidates: %2.</source>
        <translation>Dieser Fall hat keine bekannten Texte, an denen sich das Modell „%1“ prüfen ließe. Sie müssen unter den Namen seiner Kandidaten stehen: %2.</translation>
    </message>
    <message>
        <source>The model &quot;%1&quot; was trained on this case&apos;s known texts by its candidates, or on others of their groups, so a validation on them would mean nothing. Add known texts that it never saw.</source>
        <translation>Das Modell „%1“ wurde auf den bekannten Texten seiner Kandidaten in diesem Fall oder auf anderen ihrer Gruppen trainiert; eine Validierung an ihnen wäre daher bedeutungslos. Fügen Sie bekannte Texte hinzu, die es nie gesehen hat.</translation>
    </message>
    <message>
        <source>Checking the file</source>
        <translation>Datei wird geprüft</translation>
    </message>
    <message>
        <source>The model in &quot;%1&quot; cannot be used. %2</source>
        <translation>Das Modell in „%1“ lässt sich nicht verwenden. %2</translation>
    </message>
    <message>
        <source>The model &quot;%1&quot; was trained on this case, and validated then.</source>
        <translation>Das Modell „%1“ wurde in diesem Fall trainiert und dabei validiert.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds tensors, but is not a model that Ductus exported.</source>
        <translation>„%1“ enthält Tensoren, ist aber kein von Ductus exportiertes Modell.</translation>
    </message>
    <message>
        <source>The model file &quot;%1&quot; comes from a newer version of Ductus. Update Ductus to load it.</source>
        <translation>Die Modelldatei „%1“ stammt aus einer neueren Version von Ductus. Aktualisieren Sie Ductus, um sie zu laden.</translation>
    </message>
    <message>
        <source>The model file &quot;%1&quot; is damaged: its contents do not match its checksum. Ask for a new copy.</source>
        <translation>Die Modelldatei „%1“ ist beschädigt: Ihr Inhalt passt nicht zu ihrer Prüfsumme. Bitten Sie um eine neue Kopie.</translation>
    </message>
    <message>
        <source>The model file &quot;%1&quot; is damaged: its description cannot be read.</source>
        <translation>Die Modelldatei „%1“ ist beschädigt: Ihre Beschreibung lässt sich nicht lesen.</translation>
    </message>
    <message>
        <source>Its exclusions at import are not those that its exhibit gives.</source>
        <translation>Seine Ausschlüsse beim Import sind nicht die, die sein Beweisstück ergibt.</translation>
    </message>
    <message>
        <source>Its field &quot;%1&quot; is stored as &quot;%2&quot;, but its exhibit says &quot;%3&quot;.</source>
        <translation>Sein Feld „%1“ ist als „%2“ gespeichert, sein Beweisstück sagt aber „%3“.</translation>
    </message>
    <message>
        <source>It was typed from a scan. Compare it with its exhibit by eye.</source>
        <translation>Es wurde von einem Scan abgetippt. Vergleichen Sie es selbst mit seinem Beweisstück.</translation>
    </message>
    <message>
        <source>It cannot be read again: %1</source>
        <translation>Es lässt sich nicht erneut lesen: %1</translation>
    </message>
    <message>
        <source>Its exhibit does not give this text.</source>
        <translation>Sein Beweisstück ergibt diesen Text nicht.</translation>
    </message>
    <message>
        <source>Texts that it gives, and that the case neither holds nor logged as skipped: %1.</source>
        <translation>Texte, die es ergibt und die der Fall weder enthält noch als übersprungen protokolliert hat: %1.</translation>
    </message>
    <message>
        <source>The documents that it was cut or joined from do not give its text, role and author.</source>
        <translation>Die Dokumente, aus denen es geteilt oder verbunden wurde, ergeben nicht seinen Text, seine Rolle und seinen Autor.</translation>
    </message>
    <message>
        <source>The case does not hold its exhibit.</source>
        <translation>Der Fall enthält sein Beweisstück nicht.</translation>
    </message>
    <message>
        <source>It is stale: the documents that it was trained on have changed since.</source>
        <translation>Es ist veraltet: Die Dokumente, auf denen es trainiert wurde, haben sich seither geändert.</translation>
    </message>
    <message>
        <source>It was loaded from the file &quot;%1&quot;, and the case does not hold the texts that it was trained on.</source>
        <translation>Es wurde aus der Datei „%1“ geladen, und der Fall enthält nicht die Texte, auf denen es trainiert wurde.</translation>
    </message>
    <message>
        <source>It was trained with: %1.</source>
        <translation>Es wurde trainiert mit: %1.</translation>
    </message>
    <message>
        <source>The author that it is listed under</source>
        <translation>Der Autor, unter dem es geführt wird</translation>
    </message>
    <message>
        <source>It follows from the stored weights of the model &quot;%1&quot;, but those were not rebuilt.</source>
        <translation>Er folgt aus den gespeicherten Gewichten des Modells „%1“, doch diese wurden nicht neu aufgebaut.</translation>
    </message>
    <message>
        <source>Rebuilding the model &quot;%1&quot;</source>
        <translation>Das Modell „%1“ wird neu aufgebaut</translation>
    </message>
    <message>
        <source>The case&apos;s documents or models changed while it was being reproduced. Start again.</source>
        <translation>Die Dokumente oder Modelle des Falls haben sich während der Reproduktion geändert. Beginnen Sie erneut.</translation>
    </message>
    <message>
        <source>The case is not intact</source>
        <translation>Der Fall ist nicht unversehrt</translation>
    </message>
    <message>
        <source>Reading the exhibits</source>
        <translation>Beweisstücke werden gelesen</translation>
    </message>
    <message>
        <source>The case does NOT reproduce.</source>
        <translation>Der Fall lässt sich NICHT reproduzieren.</translation>
    </message>
    <message>
        <source>No difference was found, but not everything could be reproduced.</source>
        <translation>Es wurde kein Unterschied gefunden, doch nicht alles ließ sich reproduzieren.</translation>
    </message>
    <message>
        <source>The case reproduces.</source>
        <translation>Der Fall lässt sich reproduzieren.</translation>
    </message>
    <message>
        <source>Reproduced: documents %1; models %2 (%3 to the bit); findings %4.</source>
        <translation>Reproduziert: Dokumente %1; Modelle %2 (%3 bitgenau); Befunde %4.</translation>
    </message>
    <message>
        <source>The largest deviation of a figure is %1, and the tolerance is %2.</source>
        <translation>Die größte Abweichung einer Zahl beträgt %1, die Toleranz %2.</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>fehlend</translation>
    </message>
    <message>
        <source>%1 is stored as %2, but comes out as %3.</source>
        <translation>%1 ist als %2 gespeichert, ergibt sich aber als %3.</translation>
    </message>
    <message>
        <source>The result</source>
        <translation>Das Ergebnis</translation>
    </message>
    <message>
        <source>The length of %1</source>
        <translation>Die Länge von %1</translation>
    </message>
    <message>
        <source>the list</source>
        <translation>der Liste</translation>
    </message>
    <message>
        <source>Further differences: %1.</source>
        <translation>Weitere Unterschiede: %1.</translation>
    </message>
    <message>
        <source>Its figures agree, but its wording does not, as if it was made in another language. %1</source>
        <translation>Die Zahlen stimmen überein, der Wortlaut aber nicht, als wäre er in einer anderen Sprache erstellt worden. %1</translation>
    </message>
    <message>
        <source>The case has no documents yet. Import some first.</source>
        <translation>Der Fall hat noch keine Dokumente. Importieren Sie zuerst welche.</translation>
    </message>
    <message>
        <source>The case has no document that answers to &quot;%1&quot;.</source>
        <translation>Der Fall hat kein Dokument, auf das „%1“ passt.</translation>
    </message>
    <message>
        <source>The set &quot;%1&quot; holds no document.</source>
        <translation>Die Menge „%1“ enthält kein Dokument.</translation>
    </message>
    <message>
        <source>The set &quot;%1&quot; holds no document that is not in &quot;%2&quot; too. Choose two different sets.</source>
        <translation>Die Menge „%1“ enthält kein Dokument, das nicht auch in „%2“ ist. Wählen Sie zwei verschiedene Mengen.</translation>
    </message>
    <message>
        <source>The case &quot;%1&quot; is damaged or has been altered, so Ductus does not use it. %2 Check the case to see all that differs, and go back to an earlier copy.</source>
        <translation>Der Fall „%1“ ist beschädigt oder wurde verändert; Ductus verwendet ihn daher nicht. %2 Prüfen Sie den Fall, um alle Abweichungen zu sehen, und kehren Sie zu einer früheren Kopie zurück.</translation>
    </message>
    <message>
        <source>%1 cannot be set against themselves. Name another candidate.</source>
        <translation>%1 kann nicht sich selbst gegenübergestellt werden. Nennen Sie einen anderen Kandidaten.</translation>
    </message>
    <message>
        <source>This case&apos;s writing.</source>
        <translation>Die Texte dieses Falls.</translation>
    </message>
    <message>
        <source>Its ranking was also tested here, on known texts that it never saw.</source>
        <translation>Seine Rangfolge wurde auch hier geprüft, an bekannten Texten, die es nie gesehen hat.</translation>
    </message>
    <message>
        <source>It has not been tested on this case&apos;s known texts.</source>
        <translation>Es wurde nicht an den bekannten Texten dieses Falls geprüft.</translation>
    </message>
    <message>
        <source>The case has a model &quot;%1&quot; already. Choose another name.</source>
        <translation>Der Fall hat schon ein Modell „%1“. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>struck out</source>
        <translation>gestrichen</translation>
    </message>
    <message>
        <source>The file &quot;%1&quot; cannot be read: %2</source>
        <translation>Die Datei „%1“ lässt sich nicht lesen: %2</translation>
    </message>
    <message>
        <source>The file &quot;%1&quot; is larger than %2 MB.</source>
        <translation>Die Datei „%1“ ist größer als %2 MB.</translation>
    </message>
    <message>
        <source>Line %1 of &quot;%2&quot; is not one JSON object in UTF-8 with a &quot;text&quot;.</source>
        <translation>Zeile %1 von „%2“ ist kein einzelnes JSON-Objekt in UTF-8 mit einem &quot;text&quot;.</translation>
    </message>
    <message>
        <source>The file &quot;%1&quot; holds no text.</source>
        <translation>Die Datei „%1“ enthält keinen Text.</translation>
    </message>
    <message>
        <source>No text of the lesson&apos;s case is by &quot;%1&quot;.</source>
        <translation>Kein Text im Fall der Lektion ist von „%1“.</translation>
    </message>
    <message>
        <source>The lesson&apos;s case has no document &quot;%1&quot;.</source>
        <translation>Der Fall der Lektion hat kein Dokument „%1“.</translation>
    </message>
    <message>
        <source>The lesson&apos;s case has several documents &quot;%1&quot;. Give each an id of its own.</source>
        <translation>Der Fall der Lektion hat mehrere Dokumente „%1“. Geben Sie jedem eine eigene id.</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is not in the lesson&apos;s folder, and is none of: %3.</source>
        <translation>%1: „%2“ liegt nicht im Ordner der Lektion und ist keines von: %3.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing or empty.</source>
        <translation>„%1“ fehlt oder ist leer.</translation>
    </message>
    <message>
        <source>Case &quot;%1&quot;</source>
        <translation>Fall „%1“</translation>
    </message>
    <message>
        <source>A lesson cannot set &quot;%1&quot;, which names a file.</source>
        <translation>Eine Lektion kann „%1“ nicht setzen, da es eine Datei benennt.</translation>
    </message>
    <message>
        <source>%1, &quot;expect&quot;</source>
        <translation>%1, &quot;expect&quot;</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Schritt %1</translation>
    </message>
    <message>
        <source>It is not valid JSON, at or before line %1: %2.</source>
        <translation>Es ist kein gültiges JSON, in oder vor Zeile %1: %2.</translation>
    </message>
    <message>
        <source>The lesson</source>
        <translation>Die Lektion</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must hold at least one case, under a name of your choice.</source>
        <translation>„%1“ muss mindestens einen Fall enthalten, unter einem Namen Ihrer Wahl.</translation>
    </message>
    <message>
        <source>&quot;%2&quot; must be a list of 1 to %1 steps.</source>
        <translation>„%2“ muss eine Liste von 1 bis %1 Schritten sein.</translation>
    </message>
    <message>
        <source>There is no lesson file &quot;%1&quot;. The built-in lessons are: %2.</source>
        <translation>Es gibt keine Lektionsdatei „%1“. Die eingebauten Lektionen sind: %2.</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of 1 MB for a lesson. Put long texts in files beside it.</source>
        <translation>%1 überschreitet die Grenze von 1 MB für eine Lektion. Legen Sie lange Texte in Dateien daneben ab.</translation>
    </message>
    <message>
        <source>The lesson %1 cannot be used. %2</source>
        <translation>Die Lektion %1 lässt sich nicht verwenden. %2</translation>
    </message>
    <message>
        <source>%1 must be an object, in { and }.</source>
        <translation>%1 muss ein Objekt sein, in { und }.</translation>
    </message>
    <message>
        <source>%1: there is no field &quot;%2&quot;. The fields are: %3.</source>
        <translation>%1: Es gibt kein Feld „%2“. Die Felder sind: %3.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a text in quotes.</source>
        <translation>„%1“ muss ein Text in Anführungszeichen sein.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list of texts, such as [&quot;a&quot;, &quot;b&quot;].</source>
        <translation>„%1“ muss eine Liste von Texten sein, etwa [&quot;a&quot;, &quot;b&quot;].</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must give a text for each name, such as {&quot;a&quot;: &quot;b&quot;}.</source>
        <translation>„%1“ muss für jeden Namen einen Text angeben, etwa {&quot;a&quot;: &quot;b&quot;}.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be true or false, with no quotes.</source>
        <translation>„%1“ muss true oder false sein, ohne Anführungszeichen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a number from 0 to 1.</source>
        <translation>„%1“ muss eine Zahl von 0 bis 1 sein.</translation>
    </message>
    <message>
        <source>&quot;%3&quot; must be a whole number from %1 to %2.</source>
        <translation>„%3“ muss eine ganze Zahl von %1 bis %2 sein.</translation>
    </message>
    <message>
        <source>&quot;%2&quot; must be one of: %1.</source>
        <translation>„%2“ muss eines hiervon sein: %1.</translation>
    </message>
    <message>
        <source>LIME&apos;s samples, the newest first</source>
        <translation>Die Stichproben von LIME, die neueste zuerst</translation>
    </message>
    <message>
        <source>The newest %1 at most. A sample&apos;s weight is how much it counts in the fit.</source>
        <translation>Höchstens die neuesten %1. Das Gewicht einer Stichprobe sagt, wie viel sie in der Anpassung zählt.</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Stichprobe</translation>
    </message>
    <message>
        <source>Words shown</source>
        <translation>Gezeigte Wörter</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Stichproben</translation>
    </message>
    <message>
        <source>The kernel at a width of %1</source>
        <translation>Der Kern bei einer Breite von %1</translation>
    </message>
    <message>
        <source>Together the %L1 samples weigh as much as %2 copies of the whole text.</source>
        <translation>Zusammen wiegen die %L1 Stichproben so viel wie %2 Kopien des ganzen Textes.</translation>
    </message>
    <message>
        <source>Words shown (%)</source>
        <translation>Gezeigte Wörter (%)</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Kern</translation>
    </message>
    <message>
        <source>This step takes a text of up to %1 different words and marks, and this one has %2.</source>
        <translation>Dieser Schritt nimmt einen Text mit bis zu %1 verschiedenen Wörtern und Zeichen, und dieser hat %2.</translation>
    </message>
    <message>
        <source>Samples so far: %1, each scored for %2. The fit begins at %3.</source>
        <translation>Bisherige Stichproben: %1, jede für %2 bewertet. Die Anpassung beginnt bei %3.</translation>
    </message>
    <message>
        <source>The score of every subset of the words</source>
        <translation>Der Punktwert jeder Teilmenge der Wörter</translation>
    </message>
    <message>
        <source>Each row is the text with some words hidden, scored by the model.</source>
        <translation>Jede Zeile ist der Text mit einigen verborgenen Wörtern, vom Modell bewertet.</translation>
    </message>
    <message>
        <source>Subsets</source>
        <translation>Teilmengen</translation>
    </message>
    <message>
        <source>What each word adds, in every order</source>
        <translation>Was jedes Wort beiträgt, in jeder Reihenfolge</translation>
    </message>
    <message>
        <source>The words are shown one by one, and each is credited with the change in the score. The last row holds the Shapley values.</source>
        <translation>Die Wörter werden nacheinander gezeigt, und jedem wird die Änderung des Punktwerts gutgeschrieben. Die letzte Zeile enthält die Shapley-Werte.</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>Reihenfolgen</translation>
    </message>
    <message>
        <source>Shapley values: the score of %1</source>
        <translation>Shapley-Werte: der Punktwert von %1</translation>
    </message>
    <message>
        <source>From the score with every word hidden to the score of the whole text.</source>
        <translation>Vom Punktwert bei lauter verborgenen Wörtern zum Punktwert des ganzen Textes.</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Type 2 to %1 words or marks. This text has %2.</source>
        <translation>Geben Sie 2 bis %1 Wörter oder Zeichen ein. Dieser Text hat %2.</translation>
    </message>
    <message>
        <source>The score of %1 is %2 with every word hidden and %3 with none hidden. The Shapley values add up to %4.</source>
        <translation>Der Punktwert von %1 ist %2, wenn alle Wörter verborgen sind, und %3, wenn keines verborgen ist. Die Shapley-Werte ergeben zusammen %4.</translation>
    </message>
    <message>
        <source>Families</source>
        <translation>Familien</translation>
    </message>
    <message>
        <source>What screening found</source>
        <translation>Was die Vorprüfung fand</translation>
    </message>
    <message>
        <source>In a real case these stand under Exhibits, on the Screening tab.</source>
        <translation>In einem echten Fall steht dies unter „Beweisstücke“ im Reiter „Vorprüfung“.</translation>
    </message>
    <message>
        <source>Remedy</source>
        <translation>Abhilfe</translation>
    </message>
    <message>
        <source>Concerns from screening: %1.</source>
        <translation>Bedenken aus der Vorprüfung: %1.</translation>
    </message>
    <message>
        <source>Concerns</source>
        <translation>Bedenken</translation>
    </message>
    <message>
        <source>First place goes to %1.</source>
        <translation>Der erste Platz geht an %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not among the ten strongest pushes toward the candidate.</source>
        <translation>„%1“ gehört nicht zu den zehn stärksten Einflüssen in Richtung des Kandidaten.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is among the ten strongest pushes toward the candidate.</source>
        <translation>„%1“ gehört zu den zehn stärksten Einflüssen in Richtung des Kandidaten.</translation>
    </message>
    <message>
        <source>Screening raises no concern of the kind &quot;%1&quot;.</source>
        <translation>Die Vorprüfung meldet kein Bedenken der Art „%1“.</translation>
    </message>
    <message>
        <source>The stability is %1.</source>
        <translation>Die Stabilität beträgt %1.</translation>
    </message>
    <message>
        <source>A lesson takes texts of up to %L1 characters. Shorten this one.</source>
        <translation>Eine Lektion nimmt Texte mit bis zu %L1 Zeichen. Kürzen Sie diesen.</translation>
    </message>
    <message>
        <source>Whole words</source>
        <translation>Ganze Wörter</translation>
    </message>
    <message>
        <source>Words with * and ?</source>
        <translation>Wörter mit * und ?</translation>
    </message>
    <message>
        <source>Regular expression</source>
        <translation>Regulärer Ausdruck</translation>
    </message>
    <message>
        <source>List the ways of writing one thing, each on a line of its own. Wherever one of them occurs, the writer could have chosen any.</source>
        <translation>Nennen Sie die Schreibweisen für dasselbe, jede in einer eigenen Zeile. Wo immer eine davon vorkommt, hätte der Verfasser jede wählen können.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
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
        <translation>Lesen als</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>Groß/klein beachten</translation>
    </message>
    <message>
        <source>Keep layout</source>
        <translation>Layout behalten</translation>
    </message>
    <message>
        <source>Tell curly quotes from straight ones, and one space from two</source>
        <translation>Typografische von geraden Anführungszeichen und ein Leerzeichen von zweien unterscheiden</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Its forms, unless you name it</source>
        <translation>Seine Formen, sofern Sie ihn nicht benennen</translation>
    </message>
    <message>
        <source>Search settings for %1</source>
        <translation>Einstellungen für %1 suchen</translation>
    </message>
    <message>
        <source>Give some settings several values, separated by commas, such as &quot;0.1, 1, 10&quot;. Every combination is trained and validated on the known texts. The latest fifth is kept back, to test the winner.</source>
        <translation>Geben Sie einigen Einstellungen mehrere Werte, durch Kommas getrennt, etwa „0.1, 1, 10“. Jede Kombination wird auf den bekannten Texten trainiert und validiert. Das jüngste Fünftel wird zurückgehalten, um den Sieger zu prüfen.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Repeat %1</source>
        <translation>%1 wiederholen</translation>
    </message>
    <message>
        <source>Trains and validates with the settings in the form, once for each seed from %1 up, to show how much the figures owe to chance. No model is stored.</source>
        <translation>Trainiert und validiert mit den Einstellungen im Formular, einmal für jeden Startwert ab %1, um zu zeigen, wie viel die Zahlen dem Zufall verdanken. Es wird kein Modell gespeichert.</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Export &quot;%1&quot;</source>
        <translation>„%1“ exportieren</translation>
    </message>
    <message>
        <source>Models (*.safetensors)</source>
        <translation>Modelle (*.safetensors)</translation>
    </message>
    <message>
        <source>Load a model</source>
        <translation>Ein Modell laden</translation>
    </message>
    <message>
        <source>Choose a model that another case exported. It keeps its own candidates and calibration, and nothing in the file is run.</source>
        <translation>Wählen Sie ein Modell, das aus einem anderen Fall exportiert wurde. Es behält seine eigenen Kandidaten und seine Kalibrierung, und nichts in der Datei wird ausgeführt.</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Laden</translation>
    </message>
    <message>
        <source>The one that it had</source>
        <translation>Wie bisher</translation>
    </message>
    <message>
        <source>%1 others</source>
        <translation>%1 weitere</translation>
    </message>
    <message>
        <source>Base %1</source>
        <translation>Basis %1</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>Punktwert %1</translation>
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
        <translation>Der Wert von %1 ist „%2“. Ductus liest nur Encoder, bei denen er „%3“ ist.</translation>
    </message>
    <message>
        <source>A size in it is missing, too large or at odds with another.</source>
        <translation>Eine Größe darin fehlt, ist zu groß oder widerspricht einer anderen.</translation>
    </message>
    <message>
        <source>Its tensor &quot;%1&quot; is damaged.</source>
        <translation>Der Tensor „%1“ darin ist beschädigt.</translation>
    </message>
    <message>
        <source>There is no such file. Ductus reads no other form of weights, since a file such as pytorch_model.bin can run code.</source>
        <translation>Eine solche Datei gibt es nicht. Ductus liest Gewichte in keiner anderen Form, da eine Datei wie pytorch_model.bin Code ausführen kann.</translation>
    </message>
    <message>
        <source>There is no folder %1. The encoder is a folder on this computer that holds config.json, model.safetensors and the tokenizer&apos;s files.</source>
        <translation>Es gibt keinen Ordner %1. Der Encoder ist ein Ordner auf diesem Computer, der config.json, model.safetensors und die Dateien des Tokenizers enthält.</translation>
    </message>
    <message>
        <source>Cannot use %1. %2</source>
        <translation>%1 lässt sich nicht verwenden. %2</translation>
    </message>
    <message>
        <source>It is not a JSON object in UTF-8.</source>
        <translation>Es ist kein JSON-Objekt in UTF-8.</translation>
    </message>
    <message>
        <source>Its token &quot;%1&quot; has no place among the encoder&apos;s %2. The files may belong to different models.</source>
        <translation>Das Token „%1“ hat keinen Platz unter den %2 des Encoders. Die Dateien gehören vielleicht zu verschiedenen Modellen.</translation>
    </message>
    <message>
        <source>The vocabulary lacks the token &quot;%1&quot;.</source>
        <translation>Dem Vokabular fehlt das Token „%1“.</translation>
    </message>
    <message>
        <source>The merge &quot;%1&quot; is not two tokens.</source>
        <translation>Die Verschmelzung „%1“ besteht nicht aus zwei Tokens.</translation>
    </message>
    <message>
        <source>Encoder folder</source>
        <translation>Encoder-Ordner</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Teile</translation>
    </message>
    <message>
        <source>Whether to use the encoder, the style features or both. &quot;features&quot; needs no folder.</source>
        <translation>Ob der Encoder, die Stilmerkmale oder beide verwendet werden. „features“ braucht keinen Ordner.</translation>
    </message>
    <message>
        <source>Encoder layers</source>
        <translation>Encoder-Schichten</translation>
    </message>
    <message>
        <source>How many of the encoder&apos;s layers to use, from the lowest; 0 for all. Higher layers take more time and say more about the topic.</source>
        <translation>Wie viele Schichten des Encoders verwendet werden, von der untersten an; 0 für alle. Höhere Schichten brauchen mehr Zeit und sagen mehr über das Thema.</translation>
    </message>
    <message>
        <source>Tuned layers</source>
        <translation>Feinabgestimmte Schichten</translation>
    </message>
    <message>
        <source>How many of those, from the top, are fine-tuned. Each makes training far slower.</source>
        <translation>Wie viele davon, von oben an, feinabgestimmt werden. Jede macht das Training weit langsamer.</translation>
    </message>
    <message>
        <source>Pooling</source>
        <translation>Pooling</translation>
    </message>
    <message>
        <source>A window&apos;s vector is the mean of its tokens&apos; vectors, or that of its first token.</source>
        <translation>Der Vektor eines Fensters ist das Mittel der Vektoren seiner Tokens oder der seines ersten Tokens.</translation>
    </message>
    <message>
        <source>The encoder reads about this many words and marks at a time.</source>
        <translation>Der Encoder liest etwa so viele Wörter und Zeichen auf einmal.</translation>
    </message>
    <message>
        <source>Passage</source>
        <translation>Passage</translation>
    </message>
    <message>
        <source>The longest passage in a pair, in words and marks. Longer texts are cut, and their scores averaged.</source>
        <translation>Die längste Passage in einem Paar, in Wörtern und Zeichen. Längere Texte werden geteilt und ihre Punktwerte gemittelt.</translation>
    </message>
    <message>
        <source>Most text</source>
        <translation>Höchste Textmenge</translation>
    </message>
    <message>
        <source>The most words and marks to read of the known texts, and again of the reference texts. The writers share them equally.</source>
        <translation>Die Höchstzahl der Wörter und Zeichen, die von den bekannten Texten und noch einmal von den Referenztexten gelesen werden. Sie verteilen sich gleich auf die Verfasser.</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Paare</translation>
    </message>
    <message>
        <source>How many pairs to train on. Half are by one writer.</source>
        <translation>Auf wie vielen Paaren trainiert wird. Die Hälfte stammt von jeweils einem Verfasser.</translation>
    </message>
    <message>
        <source>The size of the classifier&apos;s hidden layer.</source>
        <translation>Die Größe der verborgenen Schicht des Klassifikators.</translation>
    </message>
    <message>
        <source>Hybrid verifier</source>
        <translation>Hybrider Verifizierer</translation>
    </message>
    <message>
        <source>Learns whether two passages are by one writer, from a pretrained encoder&apos;s vectors and style features, and compares the text with passages by each candidate.</source>
        <translation>Lernt aus den Vektoren eines vortrainierten Encoders und aus Stilmerkmalen, ob zwei Passagen von einem Verfasser stammen, und vergleicht den Text mit Passagen jedes Kandidaten.</translation>
    </message>
    <message>
        <source>The hybrid verifier learns from pairs of passages, so it needs two writers who each have two texts, or one text of some 200 words. Add known or reference texts.</source>
        <translation>Der hybride Verifizierer lernt aus Paaren von Passagen und braucht daher zwei Verfasser mit je zwei Texten oder einem Text von etwa 200 Wörtern. Fügen Sie bekannte Texte oder Referenztexte hinzu.</translation>
    </message>
    <message>
        <source>Fewer than two writers have independent texts, so the verifier learnt from passages of one text. It may take a shared topic for a shared writer.</source>
        <translation>Weniger als zwei Verfasser haben unabhängige Texte; der Verifizierer lernte daher aus Passagen eines Textes. Er kann ein gemeinsames Thema für einen gemeinsamen Verfasser halten.</translation>
    </message>
    <message>
        <source>There is no part-of-speech tagger for the language of these texts, so the style features hold no parts of speech and no dependencies.</source>
        <translation>Für die Sprache dieser Texte gibt es keinen Wortarten-Tagger; die Stilmerkmale enthalten daher weder Wortarten noch Dependenzen.</translation>
    </message>
    <message>
        <source>The chosen tagger file holds no parser, so the style features hold no dependencies.</source>
        <translation>Die gewählte Tagger-Datei enthält keinen Parser; die Stilmerkmale enthalten daher keine Dependenzen.</translation>
    </message>
    <message>
        <source>Tuning layers on so much text would take over %1 MB of memory, and the limit is %2 MB. Lower the setting &quot;text&quot;, or set &quot;tuned&quot; to 0.</source>
        <translation>Schichten auf so viel Text feinabzustimmen bräuchte über %1 MB Speicher, und die Grenze ist %2 MB. Senken Sie die Einstellung „text“, oder setzen Sie „tuned“ auf 0.</translation>
    </message>
    <message>
        <source>The setting &quot;tuned&quot; is %1, but only %2 of the encoder&apos;s layers are in use.</source>
        <translation>Die Einstellung „tuned“ ist %1, doch nur %2 Schichten des Encoders werden verwendet.</translation>
    </message>
    <message>
        <source>Letter sequences</source>
        <translation>Buchstabenfolgen</translation>
    </message>
    <message>
        <source>Whether a word&apos;s letter sequences add to its vector, as in fastText.</source>
        <translation>Ob die Buchstabenfolgen eines Worts zu seinem Vektor beitragen, wie in fastText.</translation>
    </message>
    <message>
        <source>The examiner&apos;s qualifications and experience.</source>
        <translation>Qualifikation und Erfahrung des Gutachters.</translation>
    </message>
    <message>
        <source>Who instructed the examiner, and to do what.</source>
        <translation>Wer den Gutachter beauftragt hat und womit.</translation>
    </message>
    <message>
        <source>Who the reference writers are, and why they were chosen.</source>
        <translation>Wer die Referenzverfasser sind und warum sie gewählt wurden.</translation>
    </message>
    <message>
        <source>Any other assumptions.</source>
        <translation>Etwaige weitere Annahmen.</translation>
    </message>
    <message>
        <source>The examiner&apos;s opinion.</source>
        <translation>Die Stellungnahme des Gutachters.</translation>
    </message>
    <message>
        <source>A document to report on, with a section of its own.</source>
        <translation>Ein Dokument, über das in einem eigenen Abschnitt berichtet wird.</translation>
    </message>
    <message>
        <source>Report on every questioned document.</source>
        <translation>Über jedes fragliche Dokument berichten.</translation>
    </message>
    <message>
        <source>Do not assume that.</source>
        <translation>Das nicht annehmen.</translation>
    </message>
    <message>
        <source>The size of the pages.</source>
        <translation>Das Seitenformat.</translation>
    </message>
    <message>
        <source>Do not replace them.</source>
        <translation>Sie nicht ersetzen.</translation>
    </message>
    <message>
        <source>Another name to replace; &quot;Ann Lee = Annie&quot; adds to one person&apos;s names.</source>
        <translation>Ein weiterer zu ersetzender Name; &quot;Ann Lee = Annie&quot; ergänzt die Namen einer Person.</translation>
    </message>
    <message>
        <source>Give --%1 or --%2, not both.</source>
        <translation>Geben Sie --%1 oder --%2 an, nicht beides.</translation>
    </message>
    <message>
        <source>--table needs a file name that ends in .csv.</source>
        <translation>--table braucht einen Dateinamen, der auf .csv endet.</translation>
    </message>
    <message>
        <source>The case has no model &quot;%1&quot;.</source>
        <translation>Der Fall hat kein Modell „%1“.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; names no pinned habit. Give DOCUMENT=HABIT.</source>
        <translation>„%1“ bezeichnet keine angeheftete Gewohnheit. Geben Sie DOCUMENT=HABIT an.</translation>
    </message>
    <message>
        <source>the primary one</source>
        <translation>das Hauptmodell</translation>
    </message>
    <message>
        <source>every questioned one</source>
        <translation>jedes fragliche</translation>
    </message>
    <message>
        <source>The table for a .csv file; by default the findings.</source>
        <translation>Die Tabelle für eine .csv-Datei; voreingestellt sind die Befunde.</translation>
    </message>
    <message>
        <source>The grounds for that answer.</source>
        <translation>Die Gründe für diese Antwort.</translation>
    </message>
    <message>
        <source>A pinned habit to leave out.</source>
        <translation>Eine angeheftete Gewohnheit, die wegbleibt.</translation>
    </message>
    <message>
        <source>Show or change what the examiner writes and chooses for the report.</source>
        <translation>Zeigen oder ändern, was der Gutachter für den Bericht schreibt und wählt.</translation>
    </message>
    <message>
        <source>For the figures of the case that trained the model, use: ductus validate --home</source>
        <translation>Für die Zahlen des Falls, der das Modell trainiert hat: ductus validate --home</translation>
    </message>
    <message>
        <source>Outsiders, text lengths and likelihood ratios.</source>
        <translation>Außenstehende, Textlängen und Likelihood-Quotienten.</translation>
    </message>
    <message>
        <source>Documents left out for having under %1 words: %L2.</source>
        <translation>Ausgelassene Dokumente mit weniger als %1 Wörtern: %L2.</translation>
    </message>
    <message>
        <source>not stated</source>
        <translation>nicht angegeben</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Namen</translation>
    </message>
    <message>
        <source>Replaced by pseudonyms after the analysis, and in square brackets within texts</source>
        <translation>Nach der Analyse durch Pseudonyme ersetzt, in Texten in eckigen Klammern</translation>
    </message>
    <message>
        <source>%1 to under %2</source>
        <translation>%1 bis unter %2</translation>
    </message>
    <message>
        <source>A likelihood ratio says how many times more probable the findings are under one proposition than under the other. Above 1 it supports the first. Below 1, such as 1/50, it supports the alternative, in the words given here for its inverse. Ratios are rounded toward 1. The words are a convention, and other examiners use others.</source>
        <translation>Ein Likelihood-Quotient sagt, wievielmal wahrscheinlicher die Befunde unter der einen Hypothese sind als unter der anderen. Über 1 stützt er die erste. Unter 1, etwa 1/50, stützt er die Alternative, mit den Worten, die hier für seinen Kehrwert stehen. Quotienten werden zur 1 hin gerundet. Die Worte sind eine Konvention; andere Gutachter verwenden andere.</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Strength of the evidence</source>
        <translation>Beweisstärke</translation>
    </message>
    <message>
        <source>Lead</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Results for each document</source>
        <translation>Ergebnisse je Dokument</translation>
    </message>
    <message>
        <source>Limitations</source>
        <translation>Einschränkungen</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>The examiner and the instructions</source>
        <translation>Gutachter und Auftrag</translation>
    </message>
    <message>
        <source>Qualifications</source>
        <translation>Qualifikation</translation>
    </message>
    <message>
        <source>The examiner has stated no qualifications.</source>
        <translation>Der Gutachter hat keine Qualifikation angegeben.</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>Auftrag</translation>
    </message>
    <message>
        <source>The examiner has recorded no instructions.</source>
        <translation>Der Gutachter hat keinen Auftrag festgehalten.</translation>
    </message>
    <message>
        <source>Notes on the case</source>
        <translation>Notizen zum Fall</translation>
    </message>
    <message>
        <source>Assumptions</source>
        <translation>Annahmen</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>The examiner&apos;s answer</source>
        <translation>Antwort des Gutachters</translation>
    </message>
    <message>
        <source>Grounds</source>
        <translation>Gründe</translation>
    </message>
    <message>
        <source>none stated</source>
        <translation>keine angegeben</translation>
    </message>
    <message>
        <source>The examiner&apos;s opinion</source>
        <translation>Stellungnahme des Gutachters</translation>
    </message>
    <message>
        <source>The case&apos;s documents or models have changed since this opinion was written, so it may rest on findings other than those in this report.</source>
        <translation>Die Dokumente oder Modelle des Falls haben sich seit dieser Stellungnahme geändert; sie kann daher auf anderen Befunden beruhen als denen dieses Berichts.</translation>
    </message>
    <message>
        <source>The examiner has given no opinion.</source>
        <translation>Der Gutachter hat keine Stellungnahme abgegeben.</translation>
    </message>
    <message>
        <source>Declaration</source>
        <translation>Erklärung</translation>
    </message>
    <message>
        <source>I understand that my duty is to help the court impartially, whoever instructs or pays me.</source>
        <translation>Ich weiß, dass es meine Pflicht ist, dem Gericht unparteiisch zu helfen, gleich wer mich beauftragt oder bezahlt.</translation>
    </message>
    <message>
        <source>I have read this report. The facts that I state are true to the best of my knowledge, and the opinion is my own and within my expertise.</source>
        <translation>Ich habe diesen Bericht gelesen. Die von mir genannten Tatsachen sind nach bestem Wissen wahr, und die Stellungnahme ist meine eigene und liegt in meinem Fachgebiet.</translation>
    </message>
    <message>
        <source>I have left out nothing that might count against my opinion, and have run no analysis of this material that the report does not disclose.</source>
        <translation>Ich habe nichts weggelassen, was gegen meine Stellungnahme sprechen könnte, und keine Analyse dieses Materials durchgeführt, die der Bericht nicht offenlegt.</translation>
    </message>
    <message>
        <source>I have no conflict of interest, and my fee does not depend on the outcome.</source>
        <translation>Ich habe keinen Interessenkonflikt, und mein Honorar hängt nicht vom Ausgang ab.</translation>
    </message>
    <message>
        <source>If my opinion changes, I will say so at once and in writing.</source>
        <translation>Ändert sich meine Auffassung, teile ich das sofort und schriftlich mit.</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>Unterschrift</translation>
    </message>
    <message>
        <source>Place and date</source>
        <translation>Ort und Datum</translation>
    </message>
    <message>
        <source>Candidates ranked lower: %1.</source>
        <translation>Niedriger eingestufte Kandidaten: %1.</translation>
    </message>
    <message>
        <source>The claimed author, %1, is in place %2 of %3.</source>
        <translation>Der behauptete Autor, %1, steht auf Platz %2 von %3.</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Contrary to this report</source>
        <translation>Im Widerspruch zu diesem Bericht</translation>
    </message>
    <message>
        <source>Passages that are grey and struck through were left out of the analysis: %1.</source>
        <translation>Graue, durchgestrichene Passagen wurden aus der Analyse ausgelassen: %1.</translation>
    </message>
    <message>
        <source>Examples from this document, and from a sample of the known writing of the candidate and of the best-ranked other candidate. They do not show how often anyone uses a word.</source>
        <translation>Beispiele aus diesem Dokument und aus einer Stichprobe der bekannten Texte des Kandidaten und des bestplatzierten anderen Kandidaten. Sie zeigen nicht, wie oft jemand ein Wort verwendet.</translation>
    </message>
    <message>
        <source>From exhibit %1</source>
        <translation>Aus Beweisstück %1</translation>
    </message>
    <message>
        <source>First document</source>
        <translation>Erstes Dokument</translation>
    </message>
    <message>
        <source>Second document</source>
        <translation>Zweites Dokument</translation>
    </message>
    <message>
        <source>Words compared</source>
        <translation>Verglichene Wörter</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>Quotient</translation>
    </message>
    <message>
        <source>Documents compared with each other</source>
        <translation>Miteinander verglichene Dokumente</translation>
    </message>
    <message>
        <source>Tests on pairs of known and reference texts</source>
        <translation>Tests an Paaren bekannter Texte und Referenztexte</translation>
    </message>
    <message>
        <source>Cllr is 0 for perfect ratios and 1 for useless ones. Its limit is the upper 95% one.</source>
        <translation>Cllr ist 0 bei perfekten und 1 bei nutzlosen Quotienten. Seine Grenze ist die obere 95-%-Grenze.</translation>
    </message>
    <message>
        <source>Habits that the examiner picked</source>
        <translation>Vom Gutachter ausgewählte Gewohnheiten</translation>
    </message>
    <message>
        <source>These are counts, and no further evidence: a likelihood ratio already allows for the habits that its model sees.</source>
        <translation>Dies sind Zählungen und kein zusätzlicher Beweis: Ein Likelihood-Quotient berücksichtigt bereits die Gewohnheiten, die sein Modell sieht.</translation>
    </message>
    <message>
        <source>“%1” in %2</source>
        <translation>„%1“ in %2</translation>
    </message>
    <message>
        <source>These are %1 of %2 uses, spread evenly over each writer&apos;s texts.</source>
        <translation>Dies sind %1 von %2 Vorkommen, gleichmäßig über die Texte jedes Verfassers verteilt.</translation>
    </message>
    <message>
        <source>Description: %1</source>
        <translation>Beschreibung: %1</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>abgebrochen</translation>
    </message>
    <message>
        <source>failed: %1</source>
        <translation>fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>finished, with an accuracy of %1</source>
        <translation>beendet, mit einer Trefferquote von %1</translation>
    </message>
    <message>
        <source>finished, with no text to test on</source>
        <translation>beendet, ohne Text zum Testen</translation>
    </message>
    <message>
        <source>Log entry</source>
        <translation>Protokolleintrag</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Begonnen</translation>
    </message>
    <message>
        <source>Method, seed and settings</source>
        <translation>Methode, Startwert und Einstellungen</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>no end is recorded</source>
        <translation>kein Ende vermerkt</translation>
    </message>
    <message>
        <source>Trainings</source>
        <translation>Trainings</translation>
    </message>
    <message>
        <source>No model was trained in this case.</source>
        <translation>In diesem Fall wurde kein Modell trainiert.</translation>
    </message>
    <message>
        <source>The models that the case holds</source>
        <translation>Die Modelle, die der Fall enthält</translation>
    </message>
    <message>
        <source>another model</source>
        <translation>anderes Modell</translation>
    </message>
    <message>
        <source>document not chosen</source>
        <translation>Dokument nicht gewählt</translation>
    </message>
    <message>
        <source>another assumption</source>
        <translation>andere Annahme</translation>
    </message>
    <message>
        <source>Why not used</source>
        <translation>Warum nicht verwendet</translation>
    </message>
    <message>
        <source>Stale</source>
        <translation>Veraltet</translation>
    </message>
    <message>
        <source>Findings that this report does not rest on</source>
        <translation>Befunde, auf denen dieser Bericht nicht beruht</translation>
    </message>
    <message>
        <source>A stale finding was made from documents or a model that have since changed. It is listed for disclosure only, and no longer holds.</source>
        <translation>Ein veralteter Befund entstand aus Dokumenten oder einem Modell, die sich seither geändert haben. Er steht hier nur zur Offenlegung und gilt nicht mehr.</translation>
    </message>
    <message>
        <source>Explanations</source>
        <translation>Erklärungen</translation>
    </message>
    <message>
        <source>Imports, edits and other actions</source>
        <translation>Importe, Änderungen und andere Aktionen</translation>
    </message>
    <message>
        <source>All entries</source>
        <translation>Alle Einträge</translation>
    </message>
    <message>
        <source>Every analysis that was run</source>
        <translation>Alle durchgeführten Analysen</translation>
    </message>
    <message>
        <source>This report was made from a case that was opened read-only. Findings that the case lacked were computed for it, and neither they nor the report are in the log.</source>
        <translation>Dieser Bericht entstand aus einem schreibgeschützt geöffneten Fall. Fehlende Befunde wurden für ihn berechnet, und weder sie noch der Bericht stehen im Protokoll.</translation>
    </message>
    <message>
        <source>Writers</source>
        <translation>Verfasser</translation>
    </message>
    <message>
        <source>Propositions</source>
        <translation>Hypothesen</translation>
    </message>
    <message>
        <source>The examiner has not said who these writers are, or how they were chosen.</source>
        <translation>Der Gutachter hat nicht gesagt, wer diese Verfasser sind oder wie sie gewählt wurden.</translation>
    </message>
    <message>
        <source>The case holds no writing by other people to compare with.</source>
        <translation>Der Fall enthält keine Texte anderer Personen zum Vergleich.</translation>
    </message>
    <message>
        <source>Imported from</source>
        <translation>Importiert aus</translation>
    </message>
    <message>
        <source>Reason for exclusion</source>
        <translation>Grund des Ausschlusses</translation>
    </message>
    <message>
        <source>Passages</source>
        <translation>Passagen</translation>
    </message>
    <message>
        <source>Withdrawn document</source>
        <translation>Zurückgezogenes Dokument</translation>
    </message>
    <message>
        <source>Further concerns: %1.</source>
        <translation>Weitere Bedenken: %1.</translation>
    </message>
    <message>
        <source>Plots</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>Trials by someone else</source>
        <translation>Versuche mit anderem Verfasser</translation>
    </message>
    <message>
        <source>Wrongly supported</source>
        <translation>Fälschlich gestützt</translation>
    </message>
    <message>
        <source>Trials by the candidate</source>
        <translation>Versuche mit dem Kandidaten</translation>
    </message>
    <message>
        <source>Wrongly opposed</source>
        <translation>Fälschlich widersprochen</translation>
    </message>
    <message>
        <source>Misleading ratios, by text length</source>
        <translation>Irreführende Quotienten nach Textlänge</translation>
    </message>
    <message>
        <source>The model was loaded from a file. Its training and validation were done in another case, and are given as that file states them.</source>
        <translation>Das Modell wurde aus einer Datei geladen. Training und Validierung fanden in einem anderen Fall statt und werden so wiedergegeben, wie die Datei sie angibt.</translation>
    </message>
    <message>
        <source>Trained in the case</source>
        <translation>Trainiert im Fall</translation>
    </message>
    <message>
        <source>Its reference</source>
        <translation>Dessen Aktenzeichen</translation>
    </message>
    <message>
        <source>Its label there</source>
        <translation>Sein Name dort</translation>
    </message>
    <message>
        <source>Texts learnt from</source>
        <translation>Gelernte Texte</translation>
    </message>
    <message>
        <source>SHA-256 of the file</source>
        <translation>SHA-256 der Datei</translation>
    </message>
    <message>
        <source>Loaded</source>
        <translation>Geladen</translation>
    </message>
    <message>
        <source>Trained with</source>
        <translation>Trainiert mit</translation>
    </message>
    <message>
        <source>Reported with</source>
        <translation>Berichtet mit</translation>
    </message>
    <message>
        <source>It was also tested on this case&apos;s known texts.</source>
        <translation>Es wurde auch an den bekannten Texten dieses Falls getestet.</translation>
    </message>
    <message>
        <source>one document</source>
        <translation>ein Dokument</translation>
    </message>
    <message>
        <source>%1 people</source>
        <translation>%1 Personen</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>The question is who wrote %1. A computer program compared the style with writing known to be by %2. A person whose writing was compared is called a candidate.</source>
        <translation>Die Frage ist, wer %1 geschrieben hat. Ein Computerprogramm verglich den Stil mit Texten, die bekanntermaßen von %2 stammen. Eine Person, deren Texte verglichen wurden, heißt Kandidat.</translation>
    </message>
    <message>
        <source>Each result weighs two explanations: that the candidate wrote the document, or that someone else did, who writes like the %1 other people whose writing was collected for comparison.</source>
        <translation>Jedes Ergebnis wägt zwei Erklärungen ab: dass der Kandidat das Dokument schrieb, oder dass es jemand anderes war, der wie die %1 anderen Personen schreibt, deren Texte zum Vergleich gesammelt wurden.</translation>
    </message>
    <message>
        <source>No strength of evidence is given.</source>
        <translation>Es wird keine Beweisstärke angegeben.</translation>
    </message>
    <message>
        <source>What the writing shows</source>
        <translation>Was die Texte zeigen</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>%1 that the candidate wrote the document</source>
        <translation>%1 dafür, dass der Kandidat das Dokument schrieb</translation>
    </message>
    <message>
        <source>%1 that someone else wrote it</source>
        <translation>%1 dafür, dass jemand anderes es schrieb</translation>
    </message>
    <message>
        <source>none given, because it would not be reliable</source>
        <translation>keine Angabe, da sie nicht verlässlich wäre</translation>
    </message>
    <message>
        <source>none given, because no candidate stood out or was put forward</source>
        <translation>keine Angabe, da kein Kandidat hervorstach oder benannt worden war</translation>
    </message>
    <message>
        <source>It may do worse on the documents in question.</source>
        <translation>Bei den fraglichen Dokumenten kann sie schlechter abschneiden.</translation>
    </message>
    <message>
        <source>The scale runs: %1. Style alone never proves who wrote a text.</source>
        <translation>Die Skala lautet: %1. Stil allein beweist nie, wer einen Text schrieb.</translation>
    </message>
    <message>
        <source>Where no strength is given, the writing counts neither for nor against anyone.</source>
        <translation>Wo keine Stärke angegeben ist, sprechen die Texte weder für noch gegen jemanden.</translation>
    </message>
    <message>
        <source>How to read this</source>
        <translation>Wie dies zu lesen ist</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Whether some of the documents share one writer is weighed under “Documents compared with each other”.</source>
        <translation>Ob einige der Dokumente denselben Verfasser haben, wird unter „Miteinander verglichene Dokumente“ gewogen.</translation>
    </message>
    <message>
        <source>The sections headed “Description” count the habits that two sets of texts share, and those that they do not.</source>
        <translation>Die Abschnitte „Beschreibung“ zählen die Gewohnheiten, die zwei Textmengen teilen, und jene, die sie nicht teilen.</translation>
    </message>
    <message>
        <source>The main limitations</source>
        <translation>Die wichtigsten Einschränkungen</translation>
    </message>
    <message>
        <source>Further rows: %1.</source>
        <translation>Weitere Zeilen: %1.</translation>
    </message>
    <message>
        <source>So few words can show few habits, and the lack of one means little.</source>
        <translation>So wenige Wörter können nur wenige Gewohnheiten zeigen, und das Fehlen einer bedeutet wenig.</translation>
    </message>
    <message>
        <source>Counts, and rates per 1,000 words. &quot;Expected&quot; is how many the side that lacks a habit would have at the other side&apos;s rate: under about 3, the lack says little. With under 1 expected, only the questioned side&apos;s spelling is listed; left out: %L1. Two texts by one person always differ in some of so many habits.</source>
        <translation>Anzahlen und Häufigkeiten je 1.000 Wörter. „Erwartet“ ist, wie viele die Seite ohne die Gewohnheit bei der Häufigkeit der anderen Seite hätte: Unter etwa 3 sagt das Fehlen wenig. Bei weniger als 1 erwarteten steht nur die Schreibung der fraglichen Seite da; ausgelassen: %L1. Zwei Texte einer Person unterscheiden sich immer in einigen so vieler Gewohnheiten.</translation>
    </message>
    <message>
        <source>Hits: %L1, in %L2 of %L3 documents. Words searched: %L4.</source>
        <translation>Treffer: %L1, in %L2 von %L3 Dokumenten. Durchsuchte Wörter: %L4.</translation>
    </message>
    <message>
        <source>The map shows %1 of the variance.</source>
        <translation>Die Karte zeigt %1 der Varianz.</translation>
    </message>
    <message>
        <source>The map&apos;s distances correlate with %1 at %2.</source>
        <translation>Die Abstände der Karte korrelieren mit %1 zu %2.</translation>
    </message>
    <message>
        <source>The model would name nobody for any one window, so these lines may be noise.</source>
        <translation>Das Modell würde für kein einzelnes Fenster jemanden benennen; diese Linien können daher Rauschen sein.</translation>
    </message>
    <message>
        <source>The model would name somebody for %L1 of the %L2 windows.</source>
        <translation>Das Modell würde für %L1 der %L2 Fenster jemanden benennen.</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Häufigkeit</translation>
    </message>
    <message>
        <source>Users</source>
        <translation>Verwender</translation>
    </message>
    <message>
        <source>Function words, marks and ways of spelling, those that differ most surely first (by G²). Rates are per 1,000 words. &quot;Others&quot; is the mean of this case&apos;s other writers (of three or more, without the highest and lowest), and &quot;Users&quot; how many of them have the habit. Each unit of log ratio doubles the rate. A habit of few texts may belong to their topic.</source>
        <translation>Funktionswörter, Zeichen und Schreibweisen, die am sichersten abweichenden zuerst (nach G²). Häufigkeiten gelten je 1.000 Wörter. „Andere“ ist das Mittel der übrigen Verfasser dieses Falls (ab dreien ohne den höchsten und niedrigsten Wert), und „Verwender“, wie viele von ihnen die Gewohnheit haben. Jede Einheit des Log-Verhältnisses verdoppelt die Häufigkeit. Eine Gewohnheit weniger Texte kann zu deren Thema gehören.</translation>
    </message>
    <message>
        <source>The most frequent function words, marks and ways of spelling, per 1,000 words. The case has no other writer to show which of them are unusual.</source>
        <translation>Die häufigsten Funktionswörter, Zeichen und Schreibweisen je 1.000 Wörter. Der Fall hat keinen anderen Verfasser, der zeigen könnte, welche davon ungewöhnlich sind.</translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <translation>%1, in %2</translation>
    </message>
    <message>
        <source>all %1 documents</source>
        <translation>alle %1 Dokumente</translation>
    </message>
    <message>
        <source>Another analysis of the same material gave a contrary result.</source>
        <translation>Eine andere Analyse desselben Materials ergab ein gegenteiliges Ergebnis.</translation>
    </message>
    <message>
        <source>The examiner has assumed that the author is one of the candidates. If that is not so, a result may point to an innocent person.</source>
        <translation>Der Gutachter hat angenommen, dass der Autor einer der Kandidaten ist. Trifft das nicht zu, kann ein Ergebnis auf eine unschuldige Person weisen.</translation>
    </message>
    <message>
        <source>The model was trained and tested in another case, on writing that this case does not hold. Its error rates cannot be checked from this case file.</source>
        <translation>Das Modell wurde in einem anderen Fall trainiert und getestet, an Texten, die dieser Fall nicht enthält. Seine Fehlerraten lassen sich mit dieser Falldatei nicht nachprüfen.</translation>
    </message>
    <message>
        <source>Models were trained %1 times in this case. The more that are tried, the likelier it is that one gives a wanted answer by chance.</source>
        <translation>In diesem Fall wurden %1-mal Modelle trainiert. Je mehr versucht werden, desto eher gibt eines zufällig eine gewünschte Antwort.</translation>
    </message>
    <message>
        <source>The examiner picked the habits in this report after seeing the texts. Among the thousands of habits in any text, some will match any candidate by chance.</source>
        <translation>Der Gutachter hat die Gewohnheiten dieses Berichts ausgewählt, nachdem er die Texte gesehen hatte. Unter den Tausenden Gewohnheiten jedes Textes passen einige zufällig zu jedem Kandidaten.</translation>
    </message>
    <message>
        <source>The examiner reports %1.</source>
        <translation>Der Gutachter berichtet: %1.</translation>
    </message>
    <message>
        <source>The examiner cannot rule out %1.</source>
        <translation>Der Gutachter kann nicht ausschließen: %1.</translation>
    </message>
    <message>
        <source>The examiner has not answered the question about %1.</source>
        <translation>Der Gutachter hat diese Frage nicht beantwortet: %1.</translation>
    </message>
    <message>
        <source>Not ruled out: %1.</source>
        <translation>Nicht ausgeschlossen: %1.</translation>
    </message>
    <message>
        <source>The style of a text may then not be its author&apos;s.</source>
        <translation>Der Stil eines Textes ist dann womöglich nicht der seines Autors.</translation>
    </message>
    <message>
        <source>The examiner has not said why the people used for comparison are like those who could have written the documents. If they are not, the support may be overstated.</source>
        <translation>Der Gutachter hat nicht gesagt, warum die Vergleichspersonen denen ähneln, die die Dokumente geschrieben haben könnten. Tun sie es nicht, kann die Stützung überschätzt sein.</translation>
    </message>
    <message>
        <source>The candidate whose ratio is given was picked as the best match among all candidates, and not put forward beforehand, for: %1. A search makes a chance match likelier, and the ratio does not allow for that.</source>
        <translation>Der Kandidat, dessen Quotient angegeben ist, wurde als bester Treffer unter allen Kandidaten gewählt und nicht vorab benannt, bei: %1. Eine Suche macht einen Zufallstreffer wahrscheinlicher, und der Quotient berücksichtigt das nicht.</translation>
    </message>
    <message>
        <source>A candidate who was picked as the best match among several is likelier to match by chance.</source>
        <translation>Ein Kandidat, der als bester Treffer unter mehreren gewählt wurde, passt eher zufällig.</translation>
    </message>
    <message>
        <source>Fewer than %1 words could be analysed in: %2. A short text shows few habits.</source>
        <translation>Weniger als %1 Wörter ließen sich analysieren in: %2. Ein kurzer Text zeigt wenige Gewohnheiten.</translation>
    </message>
    <message>
        <source>Candidates with fewer than %1 words of known writing: %2 of %3. The least is %4 words, by %5. So small a sample may not show how a person&apos;s writing varies.</source>
        <translation>Kandidaten mit weniger als %1 Wörtern bekannter Texte: %2 von %3. Am wenigsten sind es %4 Wörter, von %5. Eine so kleine Probe zeigt womöglich nicht, wie das Schreiben einer Person schwankt.</translation>
    </message>
    <message>
        <source>For lack of dates, the time between the known writing and these is unknown: %1. Style changes over the years.</source>
        <translation>Mangels Datumsangaben ist die Zeit zwischen den bekannten Texten und diesen unbekannt: %1. Stil ändert sich über die Jahre.</translation>
    </message>
    <message>
        <source>The known writing dates from %1 to %2. These are from more than a year outside that time: %3. Style changes over the years.</source>
        <translation>Die bekannten Texte stammen von %1 bis %2. Diese liegen mehr als ein Jahr außerhalb dieser Zeit: %3. Stil ändert sich über die Jahre.</translation>
    </message>
    <message>
        <source>These were typed from an image, so their spelling and punctuation may be the transcriber&apos;s: %1.</source>
        <translation>Diese wurden von einem Bild abgetippt; Schreibung und Zeichensetzung können daher die des Abschreibenden sein: %1.</translation>
    </message>
    <message>
        <source>The ratios of different documents must not be multiplied: they rest on the same known writing, and are not independent.</source>
        <translation>Die Quotienten verschiedener Dokumente dürfen nicht multipliziert werden: Sie beruhen auf denselben bekannten Texten und sind nicht unabhängig.</translation>
    </message>
    <message>
        <source>The error rates were measured on known writing. They are likely to be higher for a text of another time, topic or kind.</source>
        <translation>Die Fehlerraten wurden an bekannten Texten gemessen. Bei einem Text aus anderer Zeit, zu anderem Thema oder von anderer Art sind sie wahrscheinlich höher.</translation>
    </message>
    <message>
        <source>Checks of the material raised serious concerns that have not been put right.</source>
        <translation>Prüfungen des Materials ergaben ernste Bedenken, die nicht behoben wurden.</translation>
    </message>
    <message>
        <source>The examiner&apos;s opinion was written before the documents or models last changed.</source>
        <translation>Die Stellungnahme des Gutachters wurde vor der letzten Änderung der Dokumente oder Modelle geschrieben.</translation>
    </message>
    <message>
        <source>A writer can disguise their style or imitate another&apos;s. No test in this report covers that, and a disguised text can be given to the wrong person.</source>
        <translation>Ein Verfasser kann seinen Stil verstellen oder einen fremden nachahmen. Kein Test in diesem Bericht erfasst das, und ein verstellter Text kann der falschen Person zugeschrieben werden.</translation>
    </message>
    <message>
        <source>A writer can disguise their style or imitate another&apos;s, and this was not tested.</source>
        <translation>Ein Verfasser kann seinen Stil verstellen oder einen fremden nachahmen, und das wurde nicht getestet.</translation>
    </message>
    <message>
        <source>Who wrote the known documents was taken from the case as given, and was not tested.</source>
        <translation>Wer die bekannten Dokumente schrieb, wurde aus dem Fall als gegeben übernommen und nicht geprüft.</translation>
    </message>
    <message>
        <source>Nothing in this report measures how common a habit is among other writers, or how often such a comparison misleads.</source>
        <translation>Nichts in diesem Bericht misst, wie verbreitet eine Gewohnheit bei anderen Verfassern ist oder wie oft ein solcher Vergleich irreführt.</translation>
    </message>
    <message>
        <source>Other settings lie within its interval, so its lead may be chance.</source>
        <translation>Andere Einstellungen liegen in seinem Intervall; sein Vorsprung kann daher Zufall sein.</translation>
    </message>
    <message>
        <source>Person %1</source>
        <translation>Person %1</translation>
    </message>
    <message>
        <source>name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>e-mail address</source>
        <translation>E-Mail-Adresse</translation>
    </message>
    <message>
        <source>dictation</source>
        <translation>Diktat</translation>
    </message>
    <message>
        <source>Was any text dictated, or written down by someone else?</source>
        <translation>Wurde ein Text diktiert oder von jemand anderem niedergeschrieben?</translation>
    </message>
    <message>
        <source>The spelling and punctuation of a dictated text belong to whoever wrote it down.</source>
        <translation>Schreibung und Zeichensetzung eines diktierten Textes gehören dem, der ihn niederschrieb.</translation>
    </message>
    <message>
        <source>drafting by others</source>
        <translation>Entwurf durch andere</translation>
    </message>
    <message>
        <source>Did anyone else draft, edit or translate any text?</source>
        <translation>Hat jemand anderes einen Text entworfen, bearbeitet oder übersetzt?</translation>
    </message>
    <message>
        <source>A text that others drafted or edited mixes their habits with its author&apos;s.</source>
        <translation>Ein Text, den andere entworfen oder bearbeitet haben, mischt deren Gewohnheiten mit denen seines Autors.</translation>
    </message>
    <message>
        <source>shared accounts</source>
        <translation>gemeinsam genutzte Konten</translation>
    </message>
    <message>
        <source>Did more than one person use any account or device?</source>
        <translation>Hat mehr als eine Person ein Konto oder Gerät benutzt?</translation>
    </message>
    <message>
        <source>Known writing from a shared account may not be the candidate&apos;s.</source>
        <translation>Bekannte Texte aus einem gemeinsam genutzten Konto stammen womöglich nicht vom Kandidaten.</translation>
    </message>
    <message>
        <source>machine assistance</source>
        <translation>maschinelle Hilfe</translation>
    </message>
    <message>
        <source>Did software correct, complete, translate or generate any text?</source>
        <translation>Hat Software einen Text korrigiert, vervollständigt, übersetzt oder erzeugt?</translation>
    </message>
    <message>
        <source>Software can remove a writer&apos;s habits, and can give different writers the same ones.</source>
        <translation>Software kann die Gewohnheiten eines Verfassers tilgen und verschiedenen Verfassern dieselben geben.</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>Nicht bekannt</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>Not answered</source>
        <translation>Nicht beantwortet</translation>
    </message>
    <message>
        <source>%1 is no ordinary file. Choose another name.</source>
        <translation>%1 ist keine gewöhnliche Datei. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>none given (%1)</source>
        <translation>keine Angabe (%1)</translation>
    </message>
    <message>
        <source>%1 that %2 wrote it</source>
        <translation>%1 dafür, dass %2 es schrieb</translation>
    </message>
    <message>
        <source>%1 for one writer</source>
        <translation>%1 für einen Verfasser</translation>
    </message>
    <message>
        <source>%1 for two writers</source>
        <translation>%1 für zwei Verfasser</translation>
    </message>
    <message>
        <source>%1 ranked first</source>
        <translation>%1 an erster Stelle</translation>
    </message>
    <message>
        <source>assuming that a candidate wrote it</source>
        <translation>unter der Annahme, dass ein Kandidat es schrieb</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>The report has no table &quot;%1&quot;. Its tables are: %2.</source>
        <translation>Der Bericht hat keine Tabelle „%1“. Seine Tabellen sind: %2.</translation>
    </message>
    <message>
        <source>Withdraw them, or use another model.</source>
        <translation>Ziehen Sie sie zurück oder verwenden Sie ein anderes Modell.</translation>
    </message>
    <message>
        <source>The text is too short to judge, so its score is not explained.</source>
        <translation>Der Text ist zu kurz für ein Urteil; sein Punktwert wird daher nicht erklärt.</translation>
    </message>
    <message>
        <source>This model takes long to explain, so the report holds only the explanations that the examiner had already made. There was none for this document.</source>
        <translation>Dieses Modell zu erklären dauert lange; der Bericht enthält daher nur die Erklärungen, die der Gutachter schon erstellt hatte. Für dieses Dokument gab es keine.</translation>
    </message>
    <message>
        <source>The case&apos;s documents or models changed while the report was being made. Make it again.</source>
        <translation>Die Dokumente oder Modelle des Falls haben sich geändert, während der Bericht erstellt wurde. Erstellen Sie ihn erneut.</translation>
    </message>
    <message>
        <source>Counting habits</source>
        <translation>Gewohnheiten werden gezählt</translation>
    </message>
    <message>
        <source>The runs of a search or of repeats are not made again. The log gives each one&apos;s settings, seed and figures.</source>
        <translation>Die Läufe einer Suche oder von Wiederholungen werden nicht erneut ausgeführt. Das Protokoll nennt für jeden Einstellungen, Startwert und Zahlen.</translation>
    </message>
    <message>
        <source>A model was trained with another build, processor or thread count. Rounding alone can then move a count or a bound by a step, or tip a close decision, so judge each difference by its size.</source>
        <translation>Ein Modell wurde mit einem anderen Build, Prozessor oder einer anderen Threadzahl trainiert. Schon Rundung kann dann eine Anzahl oder Grenze um einen Schritt verschieben oder eine knappe Entscheidung kippen; beurteilen Sie daher jede Abweichung nach ihrer Größe.</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Page %1 of the report cannot be shown.</source>
        <translation>Seite %1 des Berichts lässt sich nicht zeigen.</translation>
    </message>
    <message>
        <source>The PDF cannot be completed: %1</source>
        <translation>Das PDF lässt sich nicht fertigstellen: %1</translation>
    </message>
    <message>
        <source>%1 is complete, but the case&apos;s log cannot record it. %2</source>
        <translation>%1 ist vollständig, aber das Protokoll des Falls kann es nicht vermerken. %2</translation>
    </message>
    <message>
        <source>Only the words or sentences of one document can be highlighted.</source>
        <translation>Nur die Wörter oder Sätze eines einzelnen Dokuments lassen sich hervorheben.</translation>
    </message>
    <message>
        <source>LIME has only the bars and the text of one document. Use --with shap.</source>
        <translation>Für LIME gibt es nur die Balken und den Text eines einzelnen Dokuments. Verwenden Sie --with shap.</translation>
    </message>
    <message>
        <source>One of bars (the default), waterfall, force, summary, and text for the highlighted text.</source>
        <translation>Eines von bars (Vorgabe), waterfall, force, summary und text für den hervorgehobenen Text.</translation>
    </message>
    <message>
        <source>The name of the file must end in .png or .pdf, unlike &quot;%1&quot;.</source>
        <translation>Der Dateiname muss auf .png oder .pdf enden, anders als &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>The tables of the case &quot;%1&quot; were changed outside Ductus. Go back to an earlier copy of it.</source>
        <translation>Die Tabellen des Falls &quot;%1&quot; wurden außerhalb von Ductus geändert. Gehen Sie zu einer früheren Kopie zurück.</translation>
    </message>
    <message>
        <source>Check the case to see all that differs, and go back to an earlier copy.</source>
        <translation>Prüfen Sie den Fall, um alle Abweichungen zu sehen, und gehen Sie zu einer früheren Kopie zurück.</translation>
    </message>
    <message>
        <source>Footnotes and endnotes</source>
        <translation>Fuß- und Endnoten</translation>
    </message>
    <message>
        <source>The known texts of %1 seem to be in %2, but questioned text (%3) in %4.</source>
        <translation>Die bekannten Texte von %1 scheinen in %2 zu sein, fraglicher Text (%3) aber in %4.</translation>
    </message>
    <message>
        <source>%1 script (an unrecognised language, or lists and not prose)</source>
        <translation>Schrift %1 (eine unerkannte Sprache, oder Listen statt Prosa)</translation>
    </message>
    <message>
        <source>Push on the score:</source>
        <translation>Schub auf den Punktwert:</translation>
    </message>
    <message>
        <source>A word&apos;s colour shows the push of all its uses together.</source>
        <translation>Die Farbe eines Wortes zeigt den Schub all seiner Vorkommen zusammen.</translation>
    </message>
    <message>
        <source>Unlike the ratio, they are not kept within what the tests can support.</source>
        <translation>Anders als der Quotient sind sie nicht auf das begrenzt, was die Tests stützen können.</translation>
    </message>
    <message>
        <source>Analyses that left no finding</source>
        <translation>Analysen, die keinen Befund hinterließen</translation>
    </message>
    <message>
        <source>none</source>
        <comment>of the trials</comment>
        <translation>0</translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>etwa %1</translation>
    </message>
    <message>
        <source>The method can be wrong. In tests on passages of %1 words and up whose writers were known, it pointed to the wrong person in %2 comparisons, and away from the true writer in %3.</source>
        <translation>Die Methode kann irren. In Tests an Passagen ab %1 Wörtern mit bekannten Schreibenden wies sie in %2 Vergleichen auf die falsche Person und in %3 von der wahren weg.</translation>
    </message>
    <message>
        <source>A ratio such as 1/50 points away from the candidate: the style is 50 times more probable if someone else wrote the document.</source>
        <translation>Ein Quotient wie 1/50 weist vom Kandidaten weg: Der Stil ist 50-mal wahrscheinlicher, wenn jemand anderes das Dokument schrieb.</translation>
    </message>
    <message>
        <source>not in the known (too few uses to judge)</source>
        <translation>nicht in den bekannten (zu wenige Vorkommen für ein Urteil)</translation>
    </message>
    <message>
        <source>not in the questioned (too few uses to judge)</source>
        <translation>nicht in den fraglichen (zu wenige Vorkommen für ein Urteil)</translation>
    </message>
    <message>
        <source>Within a family, pushes toward and away cancel out.</source>
        <translation>Innerhalb einer Familie heben sich Schübe dafür und dagegen auf.</translation>
    </message>
    <message>
        <source>Each mark is one text. The model was trained on the known ones, so the candidate&apos;s lie further to the right than new texts of theirs would.</source>
        <translation>Jede Marke ist ein Text. Das Modell wurde an den bekannten trainiert, daher liegen die des Kandidaten weiter rechts, als es neue Texte von ihm täten.</translation>
    </message>
    <message>
        <source>This concerns %1.</source>
        <translation>Dies betrifft %1.</translation>
    </message>
    <message>
        <source>If the true author is none of the candidates, a result may still point to one of them.</source>
        <translation>Ist die wahre schreibende Person keiner der Kandidaten, kann ein Ergebnis dennoch auf einen von ihnen weisen.</translation>
    </message>
    <message>
        <source>A short document shows few habits.</source>
        <translation>Ein kurzes Dokument zeigt wenige Gewohnheiten.</translation>
    </message>
    <message>
        <source>With words about the subject hidden, the evidence weakens or points another way.</source>
        <translation>Sind die Wörter zum Thema verborgen, wird die Evidenz schwächer oder weist in eine andere Richtung.</translation>
    </message>
    <message>
        <source>One word, which may be a name, a signature or the subject, carries much of the result for: %1.</source>
        <translation>Ein einziges Wort, womöglich ein Name, eine Unterschrift oder das Thema, trägt einen großen Teil des Ergebnisses bei: %1.</translation>
    </message>
    <message>
        <source>A result rests largely on one word, and so perhaps not on style.</source>
        <translation>Ein Ergebnis beruht großenteils auf einem Wort und daher vielleicht nicht auf dem Stil.</translation>
    </message>
    <message>
        <source>Rolling attribution</source>
        <translation>Gleitende Zuschreibung</translation>
    </message>
    <message>
        <source>Explanation by %1 of the lead of %2 over %3, which was %4</source>
        <translation>Erklärung mit %1 des Vorsprungs von %2 vor %3, der %4 betrug</translation>
    </message>
    <message>
        <source>Ranking of the candidates</source>
        <translation>Rangfolge der Kandidaten</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>%1 that someone other than %2 wrote it</source>
        <translation>%1 dafür, dass jemand anderes als %2 es schrieb</translation>
    </message>
    <message>
        <source>%1 (ratio %2)</source>
        <translation>%1 (Quotient %2)</translation>
    </message>
    <message>
        <source>Names allowed</source>
        <translation>Namen erlaubt</translation>
    </message>
    <message>
        <source>Do not rely on it: go back to an earlier copy. Exhibits that are not named here can still be exported.</source>
        <translation>Verlassen Sie sich nicht darauf: Gehen Sie zu einer früheren Kopie zurück. Hier nicht genannte Beweisstücke lassen sich noch exportieren.</translation>
    </message>
    <message>
        <source>A result that is stored in the case is damaged, or comes from another version of Ductus. Check the case: if it is intact, open it with the version that made it.</source>
        <translation>Ein im Fall gespeichertes Ergebnis ist beschädigt oder stammt aus einer anderen Version von Ductus. Prüfen Sie den Fall: Ist er unversehrt, öffnen Sie ihn mit der Version, die ihn erstellt hat.</translation>
    </message>
    <message>
        <source>The text is too long for one picture. Write it as a PDF.</source>
        <translation>Der Text ist zu lang für ein Bild. Schreiben Sie ihn als PDF.</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Durchsuchen…</translation>
    </message>
    <message>
        <source>Select the unassigned documents that could be reference texts.</source>
        <translation>Die Dokumente ohne Rolle auswählen, die Referenztexte sein könnten.</translation>
    </message>
    <message>
        <source>No sender could serve as a reference writer. That takes a case with known texts, and %1 unassigned words by a sender who is tied to no known or questioned document.</source>
        <translation>Kein Absender kann als Referenzverfasser dienen. Dazu braucht es einen Fall mit bekannten Texten und %1 Wörter in Dokumenten ohne Rolle von einem Absender, der mit keinem bekannten oder fraglichen Dokument verbunden ist.</translation>
    </message>
    <message>
        <source>Senders who are not candidates: %1</source>
        <translation>Absender, die keine Kandidaten sind: %1</translation>
    </message>
    <message>
        <source>Other senders&apos; documents could serve as reference texts. To use them: ductus assign CASE --other-senders --role reference</source>
        <translation>Dokumente anderer Absender könnten als Referenztexte dienen. Um sie zu verwenden: ductus assign CASE --other-senders --role reference</translation>
    </message>
    <message>
        <source>A wider population: that needs reference texts of the same kind by %1 or more people.</source>
        <translation>Eine größere Population: Dafür braucht es Referenztexte derselben Art von mindestens %1 Personen.</translation>
    </message>
    <message>
        <source>Candidates whose kind of text nobody else in the case writes, and who therefore cannot be named: %1.</source>
        <translation>Kandidaten, deren Art von Text sonst niemand im Fall schreibt und die daher nicht benannt werden können: %1.</translation>
    </message>
    <message>
        <source>Kinds of text: only in English, German and Persian is it checked that the known, reference and questioned texts are of one kind.</source>
        <translation>Textarten: Nur auf Englisch, Deutsch und Persisch wird geprüft, ob bekannte Texte, Referenztexte und fragliche Texte von einer Art sind.</translation>
    </message>
    <message>
        <source>Copied wording</source>
        <translation>Kopierter Wortlaut</translation>
    </message>
    <message>
        <source>the text repeats passages of the known or reference writing, which anyone could have copied</source>
        <translation>der Text wiederholt Passagen der bekannten Texte oder Referenztexte, die jeder hätte kopieren können</translation>
    </message>
    <message>
        <source>Repetitive</source>
        <translation>Wiederholt sich</translation>
    </message>
    <message>
        <source>the text mostly repeats itself, so it shows too little of anyone&apos;s way of writing</source>
        <translation>der Text wiederholt überwiegend sich selbst und zeigt daher zu wenig von irgendjemandes Schreibweise</translation>
    </message>
    <message>
        <source>Suspiciously alike</source>
        <translation>Verdächtig ähnlich</translation>
    </message>
    <message>
        <source>the text is more like a candidate than that candidate&apos;s own texts are, as a copy or an imitation would be</source>
        <translation>der Text ähnelt einem Kandidaten mehr als dessen eigene Texte, wie es bei einer Kopie oder Nachahmung der Fall wäre</translation>
    </message>
    <message>
        <source>No fitting reference</source>
        <translation>Keine passende Referenz</translation>
    </message>
    <message>
        <source>the case holds no other people&apos;s writing of this kind to compare with</source>
        <translation>der Fall enthält keine Texte dieser Art von anderen Personen zum Vergleich</translation>
    </message>
    <message>
        <source>Another is named</source>
        <translation>Ein anderer ist benannt</translation>
    </message>
    <message>
        <source>the writing points to another candidate</source>
        <translation>der Text weist auf einen anderen Kandidaten</translation>
    </message>
    <message>
        <source>With topic words masked, %1 is a little ahead instead.</source>
        <translation>Mit maskierten Themenwörtern liegt stattdessen %1 knapp vorn.</translation>
    </message>
    <message>
        <source>With topic words masked, the text is no more like %1 than other people&apos;s are.</source>
        <translation>Mit maskierten Themenwörtern ähnelt der Text %1 nicht mehr als die Texte anderer Personen.</translation>
    </message>
    <message>
        <source>Someone who imitated this person well, or had a language model do it, would look the same.</source>
        <translation>Wer diese Person gut nachahmt oder von einem Sprachmodell nachahmen lässt, sähe genauso aus.</translation>
    </message>
    <message>
        <source>Reference texts of the same kind and language, by ten or more other people, would help.</source>
        <translation>Referenztexte derselben Art und Sprache von mindestens zehn anderen Personen würden helfen.</translation>
    </message>
    <message>
        <source>Known and reference texts of this text&apos;s kind and language would help.</source>
        <translation>Bekannte Texte und Referenztexte in der Art und Sprache dieses Textes würden helfen.</translation>
    </message>
    <message>
        <source>Do not rely on the ranking. With those passages excluded, the rest could be judged.</source>
        <translation>Verlassen Sie sich nicht auf die Rangfolge. Ohne diese Passagen ließe sich der Rest beurteilen.</translation>
    </message>
    <message>
        <source>Known texts on other subjects, and reference texts on this one, would help.</source>
        <translation>Bekannte Texte zu anderen Themen und Referenztexte zu diesem würden helfen.</translation>
    </message>
    <message>
        <source>The reference texts are in another language than the known texts, so they were not used as a population. Texts in the candidates&apos; language are needed.</source>
        <translation>Die Referenztexte sind in einer anderen Sprache als die bekannten Texte und wurden daher nicht als Population verwendet. Es braucht Texte in der Sprache der Kandidaten.</translation>
    </message>
    <message>
        <source>The reference texts are of another kind than the known texts, so they were not used as a population. Texts of the kind that the candidates wrote are needed.</source>
        <translation>Die Referenztexte sind von anderer Art als die bekannten Texte und wurden daher nicht als Population verwendet. Es braucht Texte der Art, die die Kandidaten schrieben.</translation>
    </message>
    <message>
        <source>The findings are about %1 times more probable if %2 than if %3.</source>
        <translation>Die Befunde sind unter der Hypothese „%2“ etwa %1-mal so wahrscheinlich wie unter der Hypothese „%3“.</translation>
    </message>
    <message>
        <source>On the cautious scale, that is too little to count as support.</source>
        <translation>Auf der vorsichtigen Skala ist das zu wenig, um als Unterstützung zu gelten.</translation>
    </message>
    <message>
        <source>So short a text seldom earns a name. Messages that are known to have one author can be joined and judged as one text.</source>
        <translation>Ein so kurzer Text reicht selten für einen Namen. Nachrichten, die sicher einen Autor haben, lassen sich verbinden und als ein Text beurteilen.</translation>
    </message>
    <message>
        <source>Words in passages that the known or reference writing also holds: %L1. They count for the ranking, but not for the conclusion.</source>
        <translation>Wörter in Passagen, die auch in den bekannten Texten oder Referenztexten stehen: %L1. Sie zählen für die Rangfolge, aber nicht für die Schlussfolgerung.</translation>
    </message>
    <message>
        <source>another candidate, or someone like the %1 reference writers, wrote it</source>
        <translation>ein anderer Kandidat oder jemand, vergleichbar den %1 Referenzverfassern, schrieb ihn</translation>
    </message>
    <message>
        <source>%1, or someone else who writes this kind of text, wrote it</source>
        <translation>%1 oder jemand anderes, der diese Art von Text schreibt, schrieb ihn</translation>
    </message>
    <message>
        <source>another candidate, or someone else who writes this kind of text, wrote it</source>
        <translation>ein anderer Kandidat oder jemand anderes, der diese Art von Text schreibt, schrieb ihn</translation>
    </message>
    <message>
        <source>That is %1 for %2 as the author.</source>
        <translation>Das ist eine %1 dafür, dass %2 den Text schrieb.</translation>
    </message>
    <message>
        <source>That is %1 against %2 as the author.</source>
        <translation>Das ist eine %1 dafür, dass %2 den Text nicht schrieb.</translation>
    </message>
    <message>
        <source>People who wrote the different-author trials: %L1.</source>
        <translation>Personen, von denen die Versuche mit verschiedenen Autoren stammen: %L1.</translation>
    </message>
    <message>
        <source>%1 is not named: %2.</source>
        <translation>%1 wird nicht benannt: %2.</translation>
    </message>
    <message>
        <source>The ratio is held down, since a stranger&apos;s text could match so well by chance.</source>
        <translation>Der Quotient wird gedeckelt, da der Text eines Fremden zufällig ebenso gut passen könnte.</translation>
    </message>
    <message>
        <source>That is %1 for one author.</source>
        <translation>Das ist eine %1 dafür, dass es ein Autor war.</translation>
    </message>
    <message>
        <source>That is %1 against one author.</source>
        <translation>Das ist eine %1 dafür, dass es nicht derselbe Autor war.</translation>
    </message>
    <message>
        <source>Copies count the same evidence twice, and flatter validation if they are tested against each other. Training keeps one of each writer&apos;s.</source>
        <translation>Kopien zählen dieselben Indizien doppelt und schönen die Validierung, wenn sie aneinander geprüft werden. Das Training behält je Verfasser eine davon.</translation>
    </message>
    <message>
        <source>Habits do not carry over between languages, so if one of them wrote it, they would be missed.</source>
        <translation>Gewohnheiten übertragen sich nicht zwischen Sprachen; schrieb einer von ihnen den Text, würde er daher übersehen.</translation>
    </message>
    <message>
        <source>%1 (up to %2; writers: %3)</source>
        <translation>%1 (bis zu %2; Verfasser: %3)</translation>
    </message>
    <message>
        <source>%1 (limit unknown)</source>
        <translation>%1 (Grenze unbekannt)</translation>
    </message>
    <message>
        <source>Serious concerns</source>
        <translation>Ernste Bedenken</translation>
    </message>
    <message>
        <source>another candidate wrote it</source>
        <translation>ein anderer Kandidat schrieb ihn</translation>
    </message>
    <message>
        <source>Each result weighs two explanations: that the candidate wrote the document, or that someone else did.</source>
        <translation>Jedes Ergebnis wägt zwei Erklärungen ab: dass der Kandidat das Dokument schrieb, oder dass es jemand anderes war.</translation>
    </message>
    <message>
        <source>Each result weighs two explanations: that this candidate wrote the document, or that another candidate did, or someone like the %1 other people whose writing was used for comparison.</source>
        <translation>Jedes Ergebnis wägt zwei Erklärungen ab: dass dieser Kandidat das Dokument schrieb, oder dass es ein anderer Kandidat war oder jemand wie die %1 anderen Personen, deren Texte zum Vergleich dienten.</translation>
    </message>
    <message>
        <source>Each result weighs two explanations: that this candidate wrote the document, or that another candidate did. It says nothing about anyone else.</source>
        <translation>Jedes Ergebnis wägt zwei Erklärungen ab: dass dieser Kandidat das Dokument schrieb, oder dass es ein anderer Kandidat war. Über sonst jemanden sagt es nichts.</translation>
    </message>
    <message>
        <source>Each result weighs two explanations: that this candidate wrote the document, or that another candidate did, or someone else who writes this kind of text.</source>
        <translation>Jedes Ergebnis wägt zwei Erklärungen ab: dass dieser Kandidat das Dokument schrieb, oder dass es ein anderer Kandidat war oder jemand anderes, der diese Art von Text schreibt.</translation>
    </message>
    <message>
        <source>Serious concern about %1: %2</source>
        <translation>Ernstes Bedenken zu %1: %2</translation>
    </message>
    <message>
        <source>The other writers in those tests numbered %1, so the first rate could be as high as %2.</source>
        <translation>Die Zahl der anderen Verfasser in diesen Tests betrug %1; die erste Rate könnte daher bis zu %2 betragen.</translation>
    </message>
    <message>
        <source>Where the writer was not among the candidates, it singled one of them out in %1 tests; as those writers numbered %2, the rate could be as high as %3.</source>
        <translation>Wo die schreibende Person nicht unter den Kandidaten war, hob sie in %1 Tests einen von ihnen heraus; da die Zahl dieser Personen %2 betrug, könnte die Rate bis zu %3 betragen.</translation>
    </message>
    <message>
        <source>The number of people whose writing was compared sets a ceiling on the ratio. %1 of the results reached that ceiling.</source>
        <translation>Die Zahl der Personen, deren Texte verglichen wurden, setzt dem Quotienten eine Obergrenze. %1 der Ergebnisse erreichten diese Obergrenze.</translation>
    </message>
    <message>
        <source>made under earlier rules</source>
        <translation>nach früheren Regeln erstellt</translation>
    </message>
    <message>
        <source>The model &quot;%1&quot; was trained under earlier rules for conclusions. It still ranks and explains, but names nobody and gives no ratio.</source>
        <translation>Das Modell „%1“ wurde nach früheren Regeln für Schlussfolgerungen trainiert. Es ordnet und erklärt weiterhin, benennt aber niemanden und gibt keinen Quotienten an.</translation>
    </message>
    <message>
        <source>Train it again in the case that it came from, and load the new file.</source>
        <translation>Trainieren Sie es in dem Fall, aus dem es stammt, neu, und laden Sie die neue Datei.</translation>
    </message>
    <message>
        <source>Train it again to draw conclusions.</source>
        <translation>Trainieren Sie es neu, um Schlussfolgerungen zu ziehen.</translation>
    </message>
    <message>
        <source>The present rules for conclusions. This model was trained under earlier ones, and its figures for names and ratios describe those.</source>
        <translation>Die jetzigen Regeln für Schlussfolgerungen. Dieses Modell wurde nach früheren trainiert, und seine Zahlen zu Namen und Quotienten beschreiben jene.</translation>
    </message>
    <message>
        <source>A finding that was made under earlier rules comes from an earlier version of Ductus, which decided otherwise when to give a name or a ratio. It is listed for disclosure only, and is not a current conclusion.</source>
        <translation>Ein nach früheren Regeln erstellter Befund stammt aus einer früheren Version von Ductus, die anders entschied, wann ein Name oder ein Quotient angegeben wird. Er wird nur zur Offenlegung aufgeführt und ist keine aktuelle Schlussfolgerung.</translation>
    </message>
    <message>
        <source>Findings made under earlier rules</source>
        <translation>Nach früheren Regeln erstellte Befunde</translation>
    </message>
    <message>
        <source>Windows of %L1 words, every %L2 words. A lead, never a conclusion: someone always ranks first, among many windows some mislead by chance, and a quotation or a new topic can look like a change of hand.</source>
        <translation>Fenster von %L1 Wörtern, alle %L2 Wörter. Ein Hinweis, nie eine Schlussfolgerung: Irgendwer steht immer an erster Stelle, unter vielen Fenstern führen einige zufällig in die Irre, und ein Zitat oder ein neues Thema kann wie ein Verfasserwechsel aussehen.</translation>
    </message>
    <message>
        <source>This is an experiment on a scratch copy, and no finding. Someone always ranks first.</source>
        <translation>Dies ist ein Experiment an einer Arbeitskopie und kein Befund. Irgendwer steht immer an erster Stelle.</translation>
    </message>
    <message>
        <source>Nobody is named. Someone always ranks first, and that is no finding against them. The scores only put the candidates in order.</source>
        <translation>Niemand wird benannt. Irgendwer steht immer an erster Stelle, und das ist kein Befund gegen diese Person. Die Punktwerte ordnen die Kandidaten nur.</translation>
    </message>
    <message>
        <source>Serious concern: %1</source>
        <translation>Ernstes Bedenken: %1</translation>
    </message>
    <message>
        <source>copied wording</source>
        <translation>kopierter Wortlaut</translation>
    </message>
    <message>
        <source>another language</source>
        <translation>eine andere Sprache</translation>
    </message>
    <message>
        <source>a language that some candidates lack</source>
        <translation>eine Sprache, die manchen Kandidaten fehlt</translation>
    </message>
    <message>
        <source>another genre</source>
        <translation>eine andere Textsorte</translation>
    </message>
    <message>
        <source>Style cannot tell a writer from a good imitator: a text by someone who imitated a candidate would look the same as that candidate&apos;s own. A writer can also disguise their style. Neither was tested.</source>
        <translation>Der Stil kann einen Verfasser nicht von einem guten Nachahmer unterscheiden: Ein Text von jemandem, der einen Kandidaten nachahmt, sähe aus wie dessen eigener. Ein Verfasser kann seinen Stil auch verstellen. Beides wurde nicht geprüft.</translation>
    </message>
    <message>
        <source>It stopped after %1 of %2 runs.</source>
        <translation>Es endete nach %1 von %2 Läufen.</translation>
    </message>
    <message>
        <source>The known or reference texts, or the rules for conclusions, have changed since.</source>
        <translation>Die bekannten Texte, die Referenztexte oder die Regeln für Schlussfolgerungen haben sich seither geändert.</translation>
    </message>
    <message>
        <source>The case holds no other people&apos;s writing of this kind to test this model against, so its error rates are unknown.</source>
        <translation>Der Fall enthält keine Texte dieser Art von anderen Personen, an denen sich dieses Modell prüfen ließe; seine Fehlerraten sind daher unbekannt.</translation>
    </message>
    <message>
        <source>The reference texts were set aside: they are in another language than the known texts.</source>
        <translation>Die Referenztexte wurden beiseitegelegt: Sie sind in einer anderen Sprache als die bekannten Texte.</translation>
    </message>
    <message>
        <source>The reference texts were set aside: they are another kind of writing than the known texts.</source>
        <translation>Die Referenztexte wurden beiseitegelegt: Sie sind von anderer Art als die bekannten Texte.</translation>
    </message>
    <message>
        <source>Other writers</source>
        <translation>Andere Verfasser</translation>
    </message>
    <message>
        <source>Other writers: the people who wrote the different-author trials.</source>
        <translation>Andere Verfasser: die Personen, von denen die Versuche mit verschiedenen Autoren stammen.</translation>
    </message>
    <message>
        <source>primary, earlier rules</source>
        <translation>Hauptmodell, frühere Regeln</translation>
    </message>
    <message>
        <source>earlier rules</source>
        <translation>frühere Regeln</translation>
    </message>
    <message>
        <source>It was kept under earlier rules.</source>
        <translation>Es wurde nach früheren Regeln gespeichert.</translation>
    </message>
    <message>
        <source>A stored result comes from a newer version of Ductus. Update Ductus to read it.</source>
        <translation>Ein gespeichertes Ergebnis stammt aus einer neueren Version von Ductus. Aktualisieren Sie Ductus, um es zu lesen.</translation>
    </message>
    <message>
        <source>Unassigned documents by senders who are not candidates could serve as reference texts. Senders: %L1. Documents: %L2.</source>
        <translation>Dokumente ohne Rolle von Absendern, die keine Kandidaten sind, könnten als Referenztexte dienen. Absender: %L1. Dokumente: %L2.</translation>
    </message>
    <message>
        <source>The fewer other people&apos;s texts there are to compare with, the less can be concluded.</source>
        <translation>Je weniger Texte anderer Personen zum Vergleich vorliegen, desto weniger lässt sich folgern.</translation>
    </message>
    <message>
        <source>Make them reference texts, with each sender as the writer, unless one is a candidate under another name: %1.</source>
        <translation>Machen Sie sie zu Referenztexten, mit jedem Absender als Verfasser, sofern keiner ein Kandidat unter anderem Namen ist: %1.</translation>
    </message>
    <message>
        <source>It was made under earlier rules, so this version of Ductus cannot recompute it. Ductus %1 can, from a copy of the case that no later version has written to.</source>
        <translation>Es wurde nach früheren Regeln erstellt; diese Version von Ductus kann es daher nicht neu berechnen. Ductus %1 kann es, aus einer Kopie des Falls, in die keine spätere Version geschrieben hat.</translation>
    </message>
    <message>
        <source>The text shares long passages with known or reference text. Copied wording points to the writer of the source, whoever did the copying. Exclude those passages, or withdraw their source.</source>
        <translation>Der Text teilt lange Passagen mit bekannten Texten oder Referenztexten. Kopierter Wortlaut weist auf den Verfasser der Quelle, gleich wer kopiert hat. Schließen Sie diese Passagen aus, oder ziehen Sie ihre Quelle zurück.</translation>
    </message>
    <message>
        <source>The text seems to be in %1, but the known texts of %2 in %3.</source>
        <translation>Die Sprache des Textes scheint %1 zu sein, die der bekannten Texte von %2 aber %3.</translation>
    </message>
    <message>
        <source>The text is of a genre (%1) that the known texts of %2 lack. People write differently in different genres, so the error rates of the validation may not hold for it.</source>
        <translation>Der Text gehört zu einer Textsorte (%1), die den bekannten Texten von %2 fehlt. Menschen schreiben je nach Textsorte verschieden; die Fehlerraten der Validierung gelten daher womöglich nicht für ihn.</translation>
    </message>
    <message>
        <source>First place: %1. The colours explain the score of %2.</source>
        <translation>Erster Platz: %1. Die Farben erklären den Punktwert von %2.</translation>
    </message>
    <message>
        <source>Strangers who write on a candidate&apos;s own subject: they get a name more often.</source>
        <translation>Fremde, die über das Thema eines Kandidaten schreiben: Bei ihnen wird öfter ein Name genannt.</translation>
    </message>
    <message>
        <source>Nothing was added: the case holds this scan and its draft already.</source>
        <translation>Nichts wurde hinzugefügt: Der Fall enthält diesen Scan und seinen Entwurf bereits.</translation>
    </message>
    <message>
        <source>The recognised text is the draft &quot;%1&quot;, which is not analysed. Check it against the picture with &quot;ductus draft&quot;, and then use &quot;ductus confirm&quot;.</source>
        <translation>Der erkannte Text ist der Entwurf „%1“, der nicht analysiert wird. Prüfen Sie ihn mit „ductus draft“ anhand des Bildes, und verwenden Sie dann „ductus confirm“.</translation>
    </message>
    <message>
        <source>Doubtful words, in ⟦brackets⟧: %1. The others can be wrong too.</source>
        <translation>Unsichere Wörter, in ⟦Klammern⟧: %1. Auch die übrigen können falsch sein.</translation>
    </message>
    <message>
        <source>Give either the corrected text with --text, or --unchanged.</source>
        <translation>Geben Sie entweder den korrigierten Text mit --text oder --unchanged an.</translation>
    </message>
    <message>
        <source>The transcription is &quot;%1&quot;. Give it a role with &quot;ductus assign&quot;.</source>
        <translation>Die Abschrift ist „%1“. Geben Sie ihr mit „ductus assign“ eine Rolle.</translation>
    </message>
    <message>
        <source>Give either --exhibit or --doc.</source>
        <translation>Geben Sie entweder --exhibit oder --doc an.</translation>
    </message>
    <message>
        <source>The draft.</source>
        <translation>Der Entwurf.</translation>
    </message>
    <message>
        <source>Keep a scan, photograph or screenshot, with a draft of its text.</source>
        <translation>Einen Scan, ein Foto oder ein Bildschirmfoto mit einem Entwurf seines Textes aufbewahren.</translation>
    </message>
    <message>
        <source>eng, deu or fas; by default each is tried.</source>
        <translation>eng, deu oder fas; voreingestellt werden alle versucht.</translation>
    </message>
    <message>
        <source>Show a draft of recognised text, with its doubtful words.</source>
        <translation>Einen Entwurf erkannten Textes mit seinen unsicheren Wörtern zeigen.</translation>
    </message>
    <message>
        <source>A new file with the text, for you to correct.</source>
        <translation>Eine neue Datei mit dem Text, die Sie korrigieren können.</translation>
    </message>
    <message>
        <source>Confirm a draft that you have compared with its picture.</source>
        <translation>Einen Entwurf bestätigen, den Sie mit seinem Bild verglichen haben.</translation>
    </message>
    <message>
        <source>Who compared it.</source>
        <translation>Wer ihn verglichen hat.</translation>
    </message>
    <message>
        <source>The corrected text.</source>
        <translation>Der korrigierte Text.</translation>
    </message>
    <message>
        <source>The draft needs no correction.</source>
        <translation>Der Entwurf braucht keine Korrektur.</translation>
    </message>
    <message>
        <source>Show an exhibit&apos;s mail headers, or its author and editing history.</source>
        <translation>Die Mail-Header eines Beweisstücks oder seinen Autor und Bearbeitungsverlauf zeigen.</translation>
    </message>
    <message>
        <source>A document, in place of its exhibit.</source>
        <translation>Ein Dokument anstelle seines Beweisstücks.</translation>
    </message>
    <message>
        <source>More of this kind, which --json and the import&apos;s log entry name: %1.</source>
        <translation>Weitere dieser Art, die --json und der Protokolleintrag des Imports nennen: %1.</translation>
    </message>
    <message>
        <source>Passed over %1: %2</source>
        <translation>%1 übergangen: %2</translation>
    </message>
    <message>
        <source>Possible tampering in %1: %2</source>
        <translation>Mögliche Manipulation in %1: %2</translation>
    </message>
    <message>
        <source>To see which concerns remain, screen again.</source>
        <translation>Wiederholen Sie die Vorprüfung, um zu sehen, welche Bedenken bleiben.</translation>
    </message>
    <message>
        <source>Give --apply or --apply-safe, not both.</source>
        <translation>Geben Sie --apply oder --apply-safe an, nicht beides.</translation>
    </message>
    <message>
        <source>Remedies that need no judgement: %1. To apply them all, screen again with: --apply-safe</source>
        <translation>Abhilfen, die keine Abwägung erfordern: %1. Um alle anzuwenden, wiederholen Sie die Vorprüfung mit: --apply-safe</translation>
    </message>
    <message>
        <source>Apply all remedies that need no judgement, as one edit.</source>
        <translation>Alle Abhilfen, die keine Abwägung erfordern, als eine Änderung anwenden.</translation>
    </message>
    <message>
        <source>%1 is not a web page. Save it as a file of its own.</source>
        <translation>%1 ist keine Webseite. Speichern Sie den Inhalt als eigene Datei.</translation>
    </message>
    <message>
        <source>The crawler kept only the beginning of %1.</source>
        <translation>Der Crawler hat nur den Anfang von %1 gespeichert.</translation>
    </message>
    <message>
        <source>Added by Discord</source>
        <translation>Von Discord hinzugefügt</translation>
    </message>
    <message>
        <source>Discord account with message %1</source>
        <translation>Discord-Konto mit Nachricht %1</translation>
    </message>
    <message>
        <source>It is not a message.</source>
        <translation>Es ist keine Nachricht.</translation>
    </message>
    <message>
        <source>It lacks the header of a Discord export.</source>
        <translation>Der Header eines Discord-Exports fehlt.</translation>
    </message>
    <message>
        <source>It belongs to a chat export, but holds no messages.</source>
        <translation>Die Datei gehört zu einem Chat-Export, enthält aber keine Nachrichten.</translation>
    </message>
    <message>
        <source>It was attached to a message, and anyone may have written it. To read it, import it on its own.</source>
        <translation>Die Datei war an eine Nachricht angehängt, und jeder kann sie geschrieben haben. Um sie zu lesen, importieren Sie sie für sich.</translation>
    </message>
    <message>
        <source>Another version of a message</source>
        <translation>Andere Fassung einer Nachricht</translation>
    </message>
    <message>
        <source>Edited by someone else</source>
        <translation>Von jemand anderem bearbeitet</translation>
    </message>
    <message>
        <source>This page of a Telegram export holds no messages.</source>
        <translation>Diese Seite eines Telegram-Exports enthält keine Nachrichten.</translation>
    </message>
    <message>
        <source>its end</source>
        <translation>das Ende</translation>
    </message>
    <message>
        <source>The file is cut short, and its last message may be too.</source>
        <translation>Die Datei ist abgeschnitten, ihre letzte Nachricht vielleicht auch.</translation>
    </message>
    <message>
        <source>It is an export from %1 in a form that Ductus does not read, and several people&apos;s messages would be taken for one person&apos;s text. Export it again as JSON.</source>
        <translation>Es ist ein Export aus %1 in einer Form, die Ductus nicht liest, und die Nachrichten mehrerer Personen würden für den Text einer einzigen gehalten. Exportieren Sie erneut als JSON.</translation>
    </message>
    <message>
        <source>Its name gives no author. Name it Author_Title.txt, or name the author (--author).</source>
        <translation>Der Dateiname nennt keinen Autor. Nennen Sie die Datei Autor_Titel.txt, oder nennen Sie den Autor (--author).</translation>
    </message>
    <message>
        <source>Either its name or a folder above it could name the author. Import its folder on its own, with --author if it is one person&apos;s.</source>
        <translation>Sowohl der Dateiname als auch ein Ordner darüber könnten den Autor nennen. Importieren Sie den Ordner der Datei für sich, mit --author, wenn er von einer einzigen Person stammt.</translation>
    </message>
    <message>
        <source>It belongs to a corpus or an export, and is not one of its texts.</source>
        <translation>Die Datei gehört zu einem Korpus oder Export, ist aber keiner seiner Texte.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; and &quot;%2&quot; may be two people, or two titles by &quot;%3&quot;. Put _-_ after the author in each file&apos;s name, or give each author a folder.</source>
        <translation>„%1“ und „%2“ können zwei Personen sein oder zwei Titel von „%3“. Setzen Sie in jedem Dateinamen _-_ hinter den Autor, oder geben Sie jedem Autor einen Ordner.</translation>
    </message>
    <message>
        <source>It is named like a Word file, but holds no Word document.</source>
        <translation>Die Datei ist wie eine Word-Datei benannt, enthält aber kein Word-Dokument.</translation>
    </message>
    <message>
        <source>object %1</source>
        <translation>Objekt %1</translation>
    </message>
    <message>
        <source>It is damaged or cut short, and cannot be read as a Word file.</source>
        <translation>Die Datei ist beschädigt oder abgeschnitten und lässt sich nicht als Word-Datei lesen.</translation>
    </message>
    <message>
        <source>It was saved by Word 95 or earlier. Save it again as DOCX.</source>
        <translation>Die Datei wurde mit Word 95 oder älter gespeichert. Speichern Sie sie erneut als DOCX.</translation>
    </message>
    <message>
        <source>It holds messages or several texts, which may be by other writers.</source>
        <translation>Die Datei enthält Nachrichten oder mehrere Texte, die von anderen Verfassern stammen können.</translation>
    </message>
    <message>
        <source>It has no text, and may be a scan. Have its text recognised (import-scan), or type it and import the two together as a transcription.</source>
        <translation>Die Datei hat keinen Text und ist vielleicht ein Scan. Lassen Sie den Text erkennen (import-scan), oder tippen Sie ihn ab und importieren Sie beides zusammen als Abschrift.</translation>
    </message>
    <message>
        <source>attachment %1</source>
        <translation>Anhang %1</translation>
    </message>
    <message>
        <source>Watermark, stamp or text at an angle</source>
        <translation>Wasserzeichen, Stempel oder schräger Text</translation>
    </message>
    <message>
        <source>It includes the file %1, which must be imported by itself.</source>
        <translation>Die Datei bindet die Datei %1 ein, die für sich importiert werden muss.</translation>
    </message>
    <message>
        <source>Front or back matter</source>
        <translation>Vorspann oder Nachspann</translation>
    </message>
    <message>
        <source>Supplied by the editor</source>
        <translation>Vom Herausgeber ergänzt</translation>
    </message>
    <message>
        <source>Name of a speaker</source>
        <translation>Name eines Sprechers</translation>
    </message>
    <message>
        <source>Unnamed speaker in line %1</source>
        <translation>Unbenannter Sprecher in Zeile %1</translation>
    </message>
    <message>
        <source>It is a transcription by zones of the page (sourceDoc), which Ductus does not read.</source>
        <translation>Es ist eine Abschrift nach Zonen der Seite (sourceDoc), die Ductus nicht liest.</translation>
    </message>
    <message>
        <source>It is a picture. Have its text recognised (import-scan), or type it and import the two together as a transcription.</source>
        <translation>Es ist ein Bild. Lassen Sie den Text erkennen (import-scan), oder tippen Sie ihn ab und importieren Sie beides zusammen als Abschrift.</translation>
    </message>
    <message>
        <source>It is damaged: one of its fields never ends. Open it in a word processor and save it again.</source>
        <translation>Die Datei ist beschädigt: Eines ihrer Felder endet nie. Öffnen Sie sie in einer Textverarbeitung und speichern Sie sie erneut.</translation>
    </message>
    <message>
        <source>Prompt of a form that was not filled in</source>
        <translation>Platzhaltertext eines nicht ausgefüllten Formulars</translation>
    </message>
    <message>
        <source>Table of contents, index or references, made by the word processor</source>
        <translation>Von der Textverarbeitung erzeugtes Inhalts-, Stichwort- oder Literaturverzeichnis</translation>
    </message>
    <message>
        <source>It is an embedded file, object or diagram, whose text is not read. Save it as a file of its own.</source>
        <translation>Es ist eine eingebettete Datei, ein Objekt oder ein Diagramm, dessen Text nicht gelesen wird. Speichern Sie es als eigene Datei.</translation>
    </message>
    <message>
        <source>It cannot be copied to a temporary file in %1: %2. TMPDIR can name another folder.</source>
        <translation>Das Kopieren in eine temporäre Datei in %1 ist nicht möglich: %2. Mit TMPDIR lässt sich ein anderer Ordner angeben.</translation>
    </message>
    <message>
        <source>It is a link to a folder above the imported one.</source>
        <translation>Es ist eine Verknüpfung mit einem Ordner oberhalb des importierten.</translation>
    </message>
    <message>
        <source>It leads to a folder that is read under another name.</source>
        <translation>Es führt zu einem Ordner, der unter anderem Namen gelesen wird.</translation>
    </message>
    <message>
        <source>The folder cannot be read: %1.</source>
        <translation>Der Ordner kann nicht gelesen werden: %1.</translation>
    </message>
    <message>
        <source>A program keeps it for its own use.</source>
        <translation>Ein Programm hat dies für eigene Zwecke angelegt.</translation>
    </message>
    <message>
        <source>It is hidden. If it is evidence, import it on its own.</source>
        <translation>Der Eintrag ist versteckt. Wenn er Beweismaterial ist, importieren Sie ihn für sich.</translation>
    </message>
    <message>
        <source>It is a link that cannot be followed: %1.</source>
        <translation>Es ist eine Verknüpfung, der nicht gefolgt werden kann: %1.</translation>
    </message>
    <message>
        <source>It is a link, and holds only another file&apos;s name.</source>
        <translation>Es ist eine Verknüpfung, die nur den Namen einer anderen Datei enthält.</translation>
    </message>
    <message>
        <source>Added by Project Gutenberg</source>
        <translation>Von Project Gutenberg hinzugefügt</translation>
    </message>
    <message>
        <source>Mailing-list footer</source>
        <translation>Fußzeile einer Mailingliste</translation>
    </message>
    <message>
        <source>The name %1 is not valid UTF-8. Import the folder that holds it.</source>
        <translation>Der Name %1 ist kein gültiges UTF-8. Importieren Sie den Ordner, der die Datei enthält.</translation>
    </message>
    <message>
        <source>It is the case itself.</source>
        <translation>Es ist der Fall selbst.</translation>
    </message>
    <message>
        <source>To read it, save it and import it on its own.</source>
        <translation>Um die Datei zu lesen, speichern Sie sie und importieren Sie sie für sich.</translation>
    </message>
    <message>
        <source>It is a picture. To read its text, save it and import it on its own.</source>
        <translation>Es ist ein Bild. Um seinen Text zu lesen, speichern Sie es und importieren Sie es für sich.</translation>
    </message>
    <message>
        <source>It is empty, or the mail was saved without it.</source>
        <translation>Der Anhang ist leer, oder die Mail wurde ohne ihn gespeichert.</translation>
    </message>
    <message>
        <source>It is no document of a kind that Ductus reads.</source>
        <translation>Es ist kein Dokument einer Art, die Ductus liest.</translation>
    </message>
    <message>
        <source>It lies inside more than the limit of %1 attachments.</source>
        <translation>Es ist in mehr als die zulässigen %1 Anhänge verschachtelt.</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1, attached to &quot;%2&quot; from %3</source>
        <translation>%1, angehängt an „%2“ von %3</translation>
    </message>
    <message>
        <source>What was not read in %1</source>
        <translation>Was in %1 nicht gelesen wurde</translation>
    </message>
    <message>
        <source>Not read (%1): %2</source>
        <translation>Nicht gelesen (%1): %2</translation>
    </message>
    <message>
        <source>(attachment)</source>
        <translation>(Anhang)</translation>
    </message>
    <message>
        <source>Its compressed text is damaged.</source>
        <translation>Der komprimierte Text ist beschädigt.</translation>
    </message>
    <message>
        <source>It is damaged or cut short: its first line does not give the size of its message.</source>
        <translation>Die Datei ist beschädigt oder abgeschnitten: Ihre erste Zeile nennt nicht die Größe ihrer Nachricht.</translation>
    </message>
    <message>
        <source>(spam) %1</source>
        <translation>(Spam) %1</translation>
    </message>
    <message>
        <source>Filed as spam, so its sender may be forged</source>
        <translation>Als Spam abgelegt, der Absender kann also gefälscht sein</translation>
    </message>
    <message>
        <source>The sender typed no text.</source>
        <translation>Der Absender hat keinen Text getippt.</translation>
    </message>
    <message>
        <source>It holds no saved web page.</source>
        <translation>Die Datei enthält keine gespeicherte Webseite.</translation>
    </message>
    <message>
        <source>part %1</source>
        <translation>Teil %1</translation>
    </message>
    <message>
        <source>It is a frame inside the page, which may be by another writer. Save it on its own to read it.</source>
        <translation>Es ist ein Frame innerhalb der Seite, der von einem anderen Verfasser stammen kann. Speichern Sie ihn für sich, um ihn zu lesen.</translation>
    </message>
    <message>
        <source>It is not an Outlook message.</source>
        <translation>Es ist keine Outlook-Nachricht.</translation>
    </message>
    <message>
        <source>It is no mail, but an Outlook item of the class &quot;%1&quot;.</source>
        <translation>Es ist keine Mail, sondern ein Outlook-Element der Klasse „%1“.</translation>
    </message>
    <message>
        <source>It has more than the limit of %L1 recipients or attachments.</source>
        <translation>Die Nachricht hat mehr als die zulässigen %L1 Empfänger oder Anhänge.</translation>
    </message>
    <message>
        <source>%1, message %2</source>
        <translation>%1, Nachricht %2</translation>
    </message>
    <message>
        <source>%1, folder &quot;%2&quot;, message %3</source>
        <translation>%1, Ordner „%2“, Nachricht %3</translation>
    </message>
    <message>
        <source>%1: %2, at %3</source>
        <translation>%1: %2, am %3</translation>
    </message>
    <message>
        <source>%1: %2, from %3 to %4</source>
        <translation>%1: %2, von %3 bis %4</translation>
    </message>
    <message>
        <source>Tracked insertions</source>
        <translation>Nachverfolgte Einfügungen</translation>
    </message>
    <message>
        <source>Tracked deletions</source>
        <translation>Nachverfolgte Löschungen</translation>
    </message>
    <message>
        <source>Comments</source>
        <translation>Kommentare</translation>
    </message>
    <message>
        <source>Other tracked changes</source>
        <translation>Andere nachverfolgte Änderungen</translation>
    </message>
    <message>
        <source>Its page %1 is damaged, or too large to be opened.</source>
        <translation>Seite %1 ist beschädigt oder zu groß, um geöffnet zu werden.</translation>
    </message>
    <message>
        <source>It cannot be opened as a PNG, JPEG, TIFF or PDF file. TIFF needs the package qt6-image-formats-plugins.</source>
        <translation>Die Datei lässt sich nicht als PNG, JPEG, TIFF oder PDF öffnen. TIFF braucht das Paket qt6-image-formats-plugins.</translation>
    </message>
    <message>
        <source>It has no page %1.</source>
        <translation>Die Datei hat keine Seite %1.</translation>
    </message>
    <message>
        <source>Recognising text needs the program Tesseract, which cannot be started. Install the packages tesseract-ocr, tesseract-ocr-deu and tesseract-ocr-fas.</source>
        <translation>Die Texterkennung braucht das Programm Tesseract, das sich nicht starten lässt. Installieren Sie die Pakete tesseract-ocr, tesseract-ocr-deu und tesseract-ocr-fas.</translation>
    </message>
    <message>
        <source>Tesseract failed: %1</source>
        <translation>Tesseract ist fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>Tesseract lacks the language &quot;%1&quot;. Install the package tesseract-ocr-%1, or choose another language.</source>
        <translation>Tesseract fehlt die Sprache „%1“. Installieren Sie das Paket tesseract-ocr-%1, oder wählen Sie eine andere Sprache.</translation>
    </message>
    <message>
        <source>The wording of a program or a form would be learnt as a person&apos;s habits.</source>
        <translation>Der Wortlaut eines Programms oder Formulars würde als Gewohnheiten einer Person gelernt.</translation>
    </message>
    <message>
        <source>These texts come from an address that programs send from: %1.</source>
        <translation>Diese Texte kommen von einer Adresse, von der Programme senden: %1.</translation>
    </message>
    <message>
        <source>Withdraw the texts of automated senders.</source>
        <translation>Ziehen Sie die Texte automatischer Absender zurück.</translation>
    </message>
    <message>
        <source>These texts look like bulk mail or automatic notices: %1.</source>
        <translation>Diese Texte sehen aus wie Massenmails oder automatische Mitteilungen: %1.</translation>
    </message>
    <message>
        <source>Read them, and withdraw them unless their writer typed them. If only a footer was added, exclude that instead.</source>
        <translation>Lesen Sie sie, und ziehen Sie sie zurück, sofern ihr Verfasser sie nicht selbst getippt hat. Wurde nur eine Fußzeile angefügt, schließen Sie stattdessen diese aus.</translation>
    </message>
    <message>
        <source>These short texts repeat another by the same writer, with the same date or with none: %1.</source>
        <translation>Diese kurzen Texte wiederholen einen anderen desselben Verfassers, mit demselben Datum oder ohne Datum: %1.</translation>
    </message>
    <message>
        <source>A message that is in the case twice counts twice in word counts and in training.</source>
        <translation>Eine Nachricht, die zweimal im Fall ist, zählt bei den Wortzahlen und im Training doppelt.</translation>
    </message>
    <message>
        <source>Withdraw the repeats. The first of each stays.</source>
        <translation>Ziehen Sie die Wiederholungen zurück. Der jeweils erste Text bleibt.</translation>
    </message>
    <message>
        <source>In %1, %2 of %3 words are left (%4).</source>
        <translation>In %1 bleiben %2 von %3 Wörtern übrig (%4).</translation>
    </message>
    <message>
        <source>If the writer&apos;s own words were taken for a quotation or a notice, evidence is lost.</source>
        <translation>Wurden eigene Worte des Verfassers für ein Zitat oder einen Hinweistext gehalten, geht Beweismaterial verloren.</translation>
    </message>
    <message>
        <source>Read the excluded passages, and analyse again those that the writer typed.</source>
        <translation>Lesen Sie die ausgeschlossenen Passagen, und nehmen Sie die vom Verfasser getippten wieder in die Analyse auf.</translation>
    </message>
    <message>
        <source>More than half of a questioned text is excluded: %1.</source>
        <translation>Mehr als die Hälfte eines fraglichen Textes ist ausgeschlossen: %1.</translation>
    </message>
    <message>
        <source>More than half of a known or reference text is excluded: %1.</source>
        <translation>Mehr als die Hälfte eines bekannten Textes oder Referenztextes ist ausgeschlossen: %1.</translation>
    </message>
    <message>
        <source>(%1)</source>
        <translation>(%1)</translation>
    </message>
    <message>
        <source>By their names or addresses, these writers may be one person: %1.</source>
        <translation>Ihren Namen oder Adressen nach könnten diese Verfasser eine Person sein: %1.</translation>
    </message>
    <message>
        <source>One person under two names is weighed against themselves, and counts as two writers.</source>
        <translation>Eine Person unter zwei Namen wird gegen sich selbst abgewogen und zählt als zwei Verfasser.</translation>
    </message>
    <message>
        <source>Find out whether they are one person. If so, merge them by giving them one name and one role.</source>
        <translation>Klären Sie, ob es eine Person ist. Wenn ja, führen Sie sie zusammen, indem Sie ihnen einen Namen und eine Rolle geben.</translation>
    </message>
    <message>
        <source>It has the same Message-ID as the document &quot;%1&quot;, but differs in: %2. Both are kept, as either may have been altered.</source>
        <translation>Die Nachricht hat dieselbe Message-ID wie das Dokument „%1“, weicht aber ab in: %2. Beide werden behalten, da jede verändert worden sein kann.</translation>
    </message>
    <message>
        <source>The document &quot;%1&quot; is not a draft of recognised text.</source>
        <translation>Das Dokument „%1“ ist kein Entwurf erkannten Textes.</translation>
    </message>
    <message>
        <source>It is missing, unreadable or not a file.</source>
        <translation>Die Datei fehlt, ist nicht lesbar oder ist keine Datei.</translation>
    </message>
    <message>
        <source>Recognising text</source>
        <translation>Text wird erkannt</translation>
    </message>
    <message>
        <source>No text was recognised in it. Type its text, and import the two together as a transcription.</source>
        <translation>Darin wurde kein Text erkannt. Tippen Sie den Text ab und importieren Sie beides zusammen als Abschrift.</translation>
    </message>
    <message>
        <source>%1, page %2</source>
        <translation>%1, Seite %2</translation>
    </message>
    <message>
        <source>No text was recognised on it.</source>
        <translation>Darauf wurde kein Text erkannt.</translation>
    </message>
    <message>
        <source>A draft is confirmed in the name of whoever compared it with the picture.</source>
        <translation>Ein Entwurf wird im Namen der Person bestätigt, die ihn mit dem Bild verglichen hat.</translation>
    </message>
    <message>
        <source>The corrected text is empty.</source>
        <translation>Der korrigierte Text ist leer.</translation>
    </message>
    <message>
        <source>Confirm %1</source>
        <translation>%1 bestätigen</translation>
    </message>
    <message>
        <source>The document &quot;%1&quot; is a draft of recognised text, whose errors would look like spelling habits. Compare it with its picture and confirm it first.</source>
        <translation>Das Dokument „%1“ ist ein Entwurf erkannten Textes, dessen Fehler wie Schreibgewohnheiten aussähen. Vergleichen Sie es zuerst mit seinem Bild und bestätigen Sie es.</translation>
    </message>
    <message>
        <source>That reason is kept for drafts of recognised text. Choose another.</source>
        <translation>Dieser Grund ist Entwürfen erkannten Textes vorbehalten. Wählen Sie einen anderen.</translation>
    </message>
    <message>
        <source>A draft of recognised text cannot be cut or joined. Confirm it first.</source>
        <translation>Ein Entwurf erkannten Textes lässt sich weder teilen noch verbinden. Bestätigen Sie ihn zuerst.</translation>
    </message>
    <message>
        <source>Apply all safe remedies</source>
        <translation>Alle sicheren Abhilfen anwenden</translation>
    </message>
    <message>
        <source>Ductus found no metadata. It shows the headers of mail in EML, EMLX, mbox and PST files, and the properties of DOCX, ODT and PDF files.</source>
        <translation>Ductus hat keine Metadaten gefunden. Es zeigt die Header von Mails in EML-, EMLX-, mbox- und PST-Dateien sowie die Eigenschaften von DOCX-, ODT- und PDF-Dateien.</translation>
    </message>
    <message>
        <source>The joined document would be longer than the limit of %L1 characters. Join fewer documents.</source>
        <translation>Das verbundene Dokument wäre länger als die zulässigen %L1 Zeichen. Verbinden Sie weniger Dokumente.</translation>
    </message>
    <message>
        <source>text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>sender</source>
        <translation>Absender</translation>
    </message>
    <message>
        <source>date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>subject</source>
        <translation>Betreff</translation>
    </message>
    <message>
        <source>recipients</source>
        <translation>Empfänger</translation>
    </message>
    <message>
        <source>%1, the role of document &quot;%2&quot;</source>
        <translation>%1, die Rolle des Dokuments „%2“</translation>
    </message>
    <message>
        <source>A different message has the same Message-ID, so this one is kept with no role. Compare the two before you rely on either.</source>
        <translation>Eine andere Nachricht hat dieselbe Message-ID, daher wird diese ohne Rolle behalten. Vergleichen Sie beide, bevor Sie sich auf eine stützen.</translation>
    </message>
    <message>
        <source>An earlier version, Ductus %1, imported it, and this version reads it differently.</source>
        <translation>Eine frühere Version, Ductus %1, hat es importiert, und diese Version liest es anders.</translation>
    </message>
    <message>
        <source>A later version, Ductus %1, imported it, and this version reads it differently.</source>
        <translation>Eine spätere Version, Ductus %1, hat es importiert, und diese Version liest es anders.</translation>
    </message>
    <message>
        <source>Its bytes and its documents match their hashes. Import it into a new case to compare the two readings. %1</source>
        <translation>Seine Bytes und seine Dokumente stimmen mit ihren Hashes überein. Importieren Sie es in einen neuen Fall, um beide Lesarten zu vergleichen. %1</translation>
    </message>
    <message>
        <source>It is a draft that is never analysed, and recognition differs between versions of Tesseract.</source>
        <translation>Es ist ein Entwurf, der nie analysiert wird, und die Erkennung unterscheidet sich je nach Version von Tesseract.</translation>
    </message>
    <message>
        <source>Differences: %1. One of them: %2: %3</source>
        <translation>Unterschiede: %1. Einer davon: %2: %3</translation>
    </message>
    <message>
        <source>It was recognised in a scan and confirmed by a person. Compare it with its exhibit by eye.</source>
        <translation>Es wurde in einem Scan erkannt und von einer Person bestätigt. Vergleichen Sie es per Augenschein mit seinem Beweisstück.</translation>
    </message>
    <message>
        <source>Waiting for another program</source>
        <translation>Warten auf ein anderes Programm</translation>
    </message>
    <message>
        <source>These are the first %L1 of %L2. To see the headers of one mail, select it under Documents.</source>
        <translation>Dies sind die ersten %L1 von %L2. Um die Header einer Mail zu sehen, wählen Sie sie unter „Dokumente“ aus.</translation>
    </message>
    <message>
        <source>Metadata</source>
        <translation>Metadaten</translation>
    </message>
    <message>
        <source>This is what the original file says about itself. Whoever had the file could have changed it.</source>
        <translation>Dies sagt die Originaldatei über sich selbst. Wer die Datei hatte, kann es verändert haben.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>It was taken to begin with its year, like all in this chat. If that is wrong, choose the date order (--dates).</source>
        <translation>Es wurde angenommen, dass es wie alle in diesem Chat mit dem Jahr beginnt. Ist das falsch, wählen Sie die Datumsreihenfolge (--dates).</translation>
    </message>
    <message>
        <source>It is no date, or its year cannot be right, so its message has none.</source>
        <translation>Es ist kein Datum, oder sein Jahr kann nicht stimmen; die Nachricht hat daher keines.</translation>
    </message>
    <message>
        <source>Probably written by WhatsApp</source>
        <translation>Wahrscheinlich von WhatsApp geschrieben</translation>
    </message>
    <message>
        <source>It names no sender, and was taken for a notice of the chat program.</source>
        <translation>Es nennt keinen Absender und wurde für eine Mitteilung des Chatprogramms gehalten.</translation>
    </message>
    <message>
        <source>Probably written by the chat program</source>
        <translation>Wahrscheinlich vom Chatprogramm geschrieben</translation>
    </message>
    <message>
        <source>It begins with a mail&apos;s headers, but who wrote which part is not certain. Import the original mail (.eml or mbox), or a table with the columns sender, date and text.</source>
        <translation>Der Text beginnt mit den Headern einer Mail, doch wer welchen Teil geschrieben hat, ist nicht sicher. Importieren Sie die Originalmail (.eml oder mbox) oder eine Tabelle mit den Spalten sender, date und text.</translation>
    </message>
    <message>
        <source>It holds a mail&apos;s headers, but no text.</source>
        <translation>Die Datei enthält die Header einer Mail, aber keinen Text.</translation>
    </message>
    <message>
        <source>Verbal scale: %1.</source>
        <translation>Verbale Skala: %1.</translation>
    </message>
    <message>
        <source>Word all ratios as standard or cautious; if empty, as each model was trained.</source>
        <translation>Alle Quotienten nach der Skala standard oder cautious formulieren; wenn leer, wie jedes Modell trainiert wurde.</translation>
    </message>
    <message>
        <source>It looks like a chat, so all of it is excluded. Bring back one person&apos;s words with &quot;ductus include&quot;, or undo and confirm a text that holds only those.</source>
        <translation>Der Text sieht wie ein Chat aus und ist daher ganz ausgeschlossen. Holen Sie die Worte einer Person mit „ductus include“ zurück, oder machen Sie den Schritt rückgängig und bestätigen Sie einen Text, der nur diese enthält.</translation>
    </message>
    <message>
        <source>State that one person wrote all of each text, even if it looks like a chat.</source>
        <translation>Angeben, dass jeden Text eine Person ganz geschrieben hat, auch wenn er wie ein Chat aussieht.</translation>
    </message>
    <message>
        <source>The users&apos; names cannot be read from it: it is damaged, or too large.</source>
        <translation>Die Namen der Benutzer lassen sich daraus nicht lesen: Die Datei ist beschädigt oder zu groß.</translation>
    </message>
    <message>
        <source>the sender &quot;%1&quot;</source>
        <translation>der Absender „%1“</translation>
    </message>
    <message>
        <source>It may be one contact&apos;s name, or another contact may have typed the words after the colon. Its messages were given a sender of their own. Check the name on the phone.</source>
        <translation>Es kann der Name eines Kontakts sein, oder ein anderer Kontakt hat die Wörter nach dem Doppelpunkt getippt. Die Nachrichten haben einen eigenen Absender erhalten. Prüfen Sie den Namen auf dem Telefon.</translation>
    </message>
    <message>
        <source>It has more than the limit of %L1 parts.</source>
        <translation>Die Datei hat mehr als die zulässigen %L1 Teile.</translation>
    </message>
    <message>
        <source>It is RTF that was saved again as Unicode text. Import the original file.</source>
        <translation>Es ist RTF, das erneut als Unicode-Text gespeichert wurde. Importieren Sie die Originaldatei.</translation>
    </message>
    <message>
        <source>It looks like a conversation, with %1 turns such as &quot;%2&quot;, but who wrote which line is not certain. Import the program&apos;s own export, or a table with the columns sender, date and text. If one person wrote it all, say so (--one-writer), or give it the genre fiction, drama or diary if it is one.</source>
        <translation>Der Text sieht wie ein Gespräch aus, mit %1 Beiträgen wie „%2“, aber wer welche Zeile schrieb, ist nicht sicher. Importieren Sie den Export des Programms selbst oder eine Tabelle mit den Spalten sender, date und text. Wenn eine Person alles geschrieben hat, geben Sie das an (--one-writer), oder geben Sie ihm das Genre fiction, drama oder diary, falls es zutrifft.</translation>
    </message>
    <message>
        <source>Messages with no typed words, such as pictures, calls and the chat program&apos;s own notices: %1.</source>
        <translation>Nachrichten ohne getippte Wörter, etwa Bilder, Anrufe und Hinweise des Chatprogramms: %1.</translation>
    </message>
    <message>
        <source>Bulk mail, according to its headers</source>
        <translation>Massenmail, laut ihren Kopfzeilen</translation>
    </message>
    <message>
        <source>These messages share their Message-ID with a different message: %1.</source>
        <translation>Diese Nachrichten teilen ihre Message-ID mit einer anderen Nachricht: %1.</translation>
    </message>
    <message>
        <source>One version may have been altered, and would then hold another person&apos;s words.</source>
        <translation>Eine Fassung könnte verändert worden sein und enthielte dann die Worte einer anderen Person.</translation>
    </message>
    <message>
        <source>Compare the versions and their headers, and withdraw any that is not genuine.</source>
        <translation>Vergleichen Sie die Fassungen und ihre Kopfzeilen, und ziehen Sie jede zurück, die nicht echt ist.</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Importiert</translation>
    </message>
    <message>
        <source>Pseudonym</source>
        <translation>Pseudonym</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>Nachrichten</translation>
    </message>
    <message>
        <source>With no role</source>
        <translation>Ohne Rolle</translation>
    </message>
    <message>
        <source>Hash</source>
        <translation>Hash</translation>
    </message>
    <message>
        <source>primary, loaded</source>
        <translation>Hauptmodell, geladen</translation>
    </message>
    <message>
        <source>loaded</source>
        <translation>geladen</translation>
    </message>
    <message>
        <source>%1 elsewhere</source>
        <translation>%1 anderswo</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1 %</translation>
    </message>
    <message>
        <source>A chat, which several people may have written</source>
        <translation>Ein Chat, den mehrere Personen geschrieben haben können</translation>
    </message>
    <message>
        <source>One of %1; if empty, as the material suggests.</source>
        <translation>Eines von %1; wenn leer, wie das Material es nahelegt.</translation>
    </message>
    <message>
        <source>Question: %1</source>
        <translation>Frage: %1</translation>
    </message>
    <message>
        <source>Question, as the material suggests: %1</source>
        <translation>Frage, wie das Material sie nahelegt: %1</translation>
    </message>
    <message>
        <source>Take the case as it stood at the log entry with this hash, such as a report states.</source>
        <translation>Den Fall so nehmen, wie er beim Protokolleintrag mit diesem Hash stand, etwa dem aus einem Bericht.</translation>
    </message>
    <message>
        <source>--hit needs --find.</source>
        <translation>--hit braucht --find.</translation>
    </message>
    <message>
        <source>Give --find, or --start and --end, not both.</source>
        <translation>Geben Sie --find oder --start und --end an, nicht beides.</translation>
    </message>
    <message>
        <source>The document &quot;%1&quot; has no &quot;%2&quot;.</source>
        <translation>Das Dokument „%1“ enthält kein „%2“.</translation>
    </message>
    <message>
        <source>Done. Places: %L1.</source>
        <translation>Erledigt. Stellen: %L1.</translation>
    </message>
    <message>
        <source>Where the span starts, in code points from 0.</source>
        <translation>Wo die Textstelle beginnt, in Codepunkten ab 0.</translation>
    </message>
    <message>
        <source>Where it ends.</source>
        <translation>Wo sie endet.</translation>
    </message>
    <message>
        <source>In place of a span: each hit of this habit in the document.</source>
        <translation>Statt einer Textstelle: jeder Treffer dieser Gewohnheit im Dokument.</translation>
    </message>
    <message>
        <source>Only the Nth of those hits, counting the struck ones too.</source>
        <translation>Nur der N-te dieser Treffer, gestrichene mitgezählt.</translation>
    </message>
    <message>
        <source>Tag a span with a category of your own.</source>
        <translation>Eine Textstelle mit einer eigenen Kategorie kodieren.</translation>
    </message>
    <message>
        <source>The category.</source>
        <translation>Die Kategorie.</translation>
    </message>
    <message>
        <source>A remark for the report.</source>
        <translation>Eine Anmerkung für den Bericht.</translation>
    </message>
    <message>
        <source>Remove the tags there.</source>
        <translation>Die Kodierungen dort entfernen.</translation>
    </message>
    <message>
        <source>Strike a false hit, so that no count includes it.</source>
        <translation>Einen Fehltreffer streichen, sodass keine Zählung ihn enthält.</translation>
    </message>
    <message>
        <source>Why it is false, for the report.</source>
        <translation>Warum er falsch ist, für den Bericht.</translation>
    </message>
    <message>
        <source>Take the strike back.</source>
        <translation>Die Streichung zurücknehmen.</translation>
    </message>
    <message>
        <source>List what was tagged and struck by hand.</source>
        <translation>Auflisten, was von Hand kodiert und gestrichen wurde.</translation>
    </message>
    <message>
        <source>One of categories (the default), tags and strikes.</source>
        <translation>Eines von categories (Standard), tags und strikes.</translation>
    </message>
    <message>
        <source>These are the first %L1 of %L2 sets. Ask for more with --top.</source>
        <translation>Dies sind die ersten %L1 von %L2 Variantensätzen. Mehr liefert --top.</translation>
    </message>
    <message>
        <source>Either find and adopt sets, or add and remove your own.</source>
        <translation>Entweder Variantensätze suchen und übernehmen oder eigene hinzufügen und entfernen.</translation>
    </message>
    <message>
        <source>The options --in, --kind, --top and -o need --find.</source>
        <translation>Die Optionen --in, --kind, --top und -o brauchen --find.</translation>
    </message>
    <message>
        <source>List or find variant sets, or add one such as: u you.</source>
        <translation>Variantensätze auflisten, suchen oder einen hinzufügen, etwa: u you.</translation>
    </message>
    <message>
        <source>Propose sets, with each writer&apos;s choices.</source>
        <translation>Variantensätze vorschlagen, mit der Wahl jedes Verfassers.</translation>
    </message>
    <message>
        <source>Where to find them; by default the questioned and known texts.</source>
        <translation>Wo gesucht wird; standardmäßig in den fraglichen und bekannten Texten.</translation>
    </message>
    <message>
        <source>Only one kind: %1.</source>
        <translation>Nur eine Art: %1.</translation>
    </message>
    <message>
        <source>How many sets; by default 25.</source>
        <translation>Wie viele Variantensätze; standardmäßig 25.</translation>
    </message>
    <message>
        <source>Make this found set one of the case&apos;s.</source>
        <translation>Diesen gefundenen Variantensatz in den Fall übernehmen.</translation>
    </message>
    <message>
        <source>timeline</source>
        <translation>Zeitverlauf</translation>
    </message>
    <message>
        <source>No message matches. A message is a document with a sender or a time of day, and &quot;ductus list CASE conversations&quot; names the conversations.</source>
        <translation>Keine Nachricht passt. Eine Nachricht ist ein Dokument mit Absender oder Uhrzeit, und „ductus list CASE conversations“ nennt die Unterhaltungen.</translation>
    </message>
    <message>
        <source>List the documents, authors, senders, conversations, exhibits, models, findings or log.</source>
        <translation>Dokumente, Autoren, Absender, Unterhaltungen, Beweisstücke, Modelle, Befunde oder das Protokoll auflisten.</translation>
    </message>
    <message>
        <source>Print messages in the order of their times.</source>
        <translation>Nachrichten in zeitlicher Folge ausgeben.</translation>
    </message>
    <message>
        <source>Shown are %L1 of %L2 rows; --top gives more.</source>
        <translation>Gezeigt sind %L1 von %L2 Zeilen; mehr liefert --top.</translation>
    </message>
    <message>
        <source>The contrast has no row number %1.</source>
        <translation>Die Gegenüberstellung hat keine Zeile Nummer %1.</translation>
    </message>
    <message>
        <source>A note belongs to a pin, so it needs --pin.</source>
        <translation>Eine Notiz gehört zu einer Anheftung und braucht daher --pin.</translation>
    </message>
    <message>
        <source>Pinned: %1.</source>
        <translation>Angeheftet: %1.</translation>
    </message>
    <message>
        <source>This contrast will be in the report.</source>
        <translation>Diese Gegenüberstellung kommt in den Bericht.</translation>
    </message>
    <message>
        <source>The report has no contrast number %1.</source>
        <translation>Der Bericht hat keine Gegenüberstellung Nummer %1.</translation>
    </message>
    <message>
        <source>Contrast</source>
        <translation>Gegenüberstellung</translation>
    </message>
    <message>
        <source>Set the questioned writing beside several people, habit by habit.</source>
        <translation>Die fraglichen Texte mehreren Personen gegenüberstellen, Gewohnheit für Gewohnheit.</translation>
    </message>
    <message>
        <source>Only the questioned texts from this date or time on.</source>
        <translation>Nur die fraglichen Texte ab diesem Datum oder Zeitpunkt.</translation>
    </message>
    <message>
        <source>Only the questioned texts up to this date or time.</source>
        <translation>Nur die fraglichen Texte bis zu diesem Datum oder Zeitpunkt.</translation>
    </message>
    <message>
        <source>The people&apos;s texts; by default those of every candidate.</source>
        <translation>Die Texte der Personen; standardmäßig die aller Kandidaten.</translation>
    </message>
    <message>
        <source>How many rows; by default 30, and all in a file.</source>
        <translation>Wie viele Zeilen; standardmäßig 30, in einer Datei alle.</translation>
    </message>
    <message>
        <source>Give the concordance of this row instead.</source>
        <translation>Stattdessen die Konkordanz dieser Zeile ausgeben.</translation>
    </message>
    <message>
        <source>Pin this row for the report.</source>
        <translation>Diese Zeile für den Bericht anheften.</translation>
    </message>
    <message>
        <source>What the report says about the pinned row.</source>
        <translation>Was der Bericht zur angehefteten Zeile sagt.</translation>
    </message>
    <message>
        <source>Put this contrast into the report.</source>
        <translation>Diese Gegenüberstellung in den Bericht aufnehmen.</translation>
    </message>
    <message>
        <source>List the contrasts that go into the report.</source>
        <translation>Die Gegenüberstellungen auflisten, die in den Bericht kommen.</translation>
    </message>
    <message>
        <source>Redone: %1</source>
        <translation>Wiederholt: %1</translation>
    </message>
    <message>
        <source>Say what to record: --reference, --note or --reviewed.</source>
        <translation>Geben Sie an, was festzuhalten ist: --reference, --note oder --reviewed.</translation>
    </message>
    <message>
        <source>Documents annotated: %1</source>
        <translation>Mit Vermerken versehene Dokumente: %1</translation>
    </message>
    <message>
        <source>Redo the edit that was undone last.</source>
        <translation>Die zuletzt rückgängig gemachte Änderung wiederholen.</translation>
    </message>
    <message>
        <source>Give the selected documents an exhibit reference, a note or the reviewed mark.</source>
        <translation>Den ausgewählten Dokumenten ein Kennzeichen, eine Notiz oder den Vermerk „durchgesehen“ geben.</translation>
    </message>
    <message>
        <source>Your own exhibit reference, which the report shows.</source>
        <translation>Ihr eigenes Kennzeichen des Beweisstücks, das der Bericht zeigt.</translation>
    </message>
    <message>
        <source>Your note. An empty one removes it.</source>
        <translation>Ihre Notiz. Eine leere entfernt sie.</translation>
    </message>
    <message>
        <source>Whether you have reviewed them.</source>
        <translation>Ob Sie sie durchgesehen haben.</translation>
    </message>
    <message>
        <source>--sort takes up to three of source, hit, L1 to L5, R1 to R5, before and after, divided by commas, not &quot;%1&quot;.</source>
        <translation>--sort nimmt bis zu drei von source, hit, L1 bis L5, R1 bis R5, before und after, durch Kommas getrennt, nicht „%1“.</translation>
    </message>
    <message>
        <source>The documents; by default all but the unassigned ones.</source>
        <translation>Die Dokumente; standardmäßig alle außer denen ohne Rolle.</translation>
    </message>
    <message>
        <source>Up to three of source (the default), hit, L1 to L5, R1 to R5, before and after, such as R1,L1.</source>
        <translation>Bis zu drei von source (Standard), hit, L1 bis L5, R1 bis R5, before und after, etwa R1,L1.</translation>
    </message>
    <message>
        <source>Weigh whether an account changed hands, and when.</source>
        <translation>Abwägen, ob und wann ein Konto in andere Hände überging.</translation>
    </message>
    <message>
        <source>The account&apos;s owner.</source>
        <translation>Der Kontoinhaber.</translation>
    </message>
    <message>
        <source>The person who may have taken it over.</source>
        <translation>Die Person, die es übernommen haben könnte.</translation>
    </message>
    <message>
        <source>The document; by default all the questioned ones.</source>
        <translation>Das Dokument; standardmäßig alle fraglichen.</translation>
    </message>
    <message>
        <source>A word, mark or phrase, a regular expression between slashes, or a name such as &quot;space before a comma&quot;.</source>
        <translation>Ein Wort, ein Zeichen oder eine Wendung, ein regulärer Ausdruck zwischen Schrägstrichen oder ein Name wie „space before a comma“.</translation>
    </message>
    <message>
        <source>Pin a habit for the report.</source>
        <translation>Eine Gewohnheit für den Bericht anheften.</translation>
    </message>
    <message>
        <source>How many items; by default %1, or all with -o.</source>
        <translation>Wie viele Einträge; standardmäßig %1, mit -o alle.</translation>
    </message>
    <message>
        <source>List words or n-grams with their frequency and range.</source>
        <translation>Wörter oder N-Gramme mit Häufigkeit und Verbreitung auflisten.</translation>
    </message>
    <message>
        <source>Words in a row, from 1 (the default) to %1.</source>
        <translation>Wörter in Folge, von 1 (Standard) bis %1.</translation>
    </message>
    <message>
        <source>List marks too, and let n-grams hold them.</source>
        <translation>Auch Zeichen auflisten und in N-Grammen zulassen.</translation>
    </message>
    <message>
        <source>Only the items that hold these words.</source>
        <translation>Nur die Einträge, die diese Wörter enthalten.</translation>
    </message>
    <message>
        <source>One of frequency (the default), documents, writers and alphabet.</source>
        <translation>Eines von frequency (Standard), documents, writers und alphabet.</translation>
    </message>
    <message>
        <source>List the words that occur near a word, phrase or pattern.</source>
        <translation>Die Wörter auflisten, die nahe einem Wort, einer Wendung oder einem Muster vorkommen.</translation>
    </message>
    <message>
        <source>Words before a hit; by default %1.</source>
        <translation>Wörter vor einem Treffer; standardmäßig %1.</translation>
    </message>
    <message>
        <source>Words after a hit; by default %1.</source>
        <translation>Wörter nach einem Treffer; standardmäßig %1.</translation>
    </message>
    <message>
        <source>Rank by log-likelihood (the default), mi, log-dice or frequency.</source>
        <translation>Nach log-likelihood (Standard), mi, log-dice oder frequency ordnen.</translation>
    </message>
    <message>
        <source>Give the lines of this collocate in place of the list.</source>
        <translation>Statt der Liste die Zeilen dieses Kollokators ausgeben.</translation>
    </message>
    <message>
        <source>Show how evenly a word, phrase or pattern is spread.</source>
        <translation>Zeigen, wie gleichmäßig ein Wort, eine Wendung oder ein Muster verteilt ist.</translation>
    </message>
    <message>
        <source>A bar code for each writer (the default) or document.</source>
        <translation>Ein Strichcode je writer (Standard) oder document.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is set aside. Reports disclose it, but do not rest on it.</source>
        <translation>„%1“ ist beiseitegelegt. Berichte legen es offen, stützen sich aber nicht darauf.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is back. It is the primary model.</source>
        <translation>„%1“ ist zurückgeholt. Es ist das Hauptmodell.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is back. The primary model is unchanged.</source>
        <translation>„%1“ ist zurückgeholt. Das Hauptmodell ist unverändert.</translation>
    </message>
    <message>
        <source>Set a model aside, so that reports disclose it but do not rest on it.</source>
        <translation>Ein Modell beiseitelegen, sodass Berichte es offenlegen, sich aber nicht darauf stützen.</translation>
    </message>
    <message>
        <source>Use a model again that was set aside.</source>
        <translation>Ein beiseitegelegtes Modell wieder verwenden.</translation>
    </message>
    <message>
        <source>Replace the case&apos;s people, addresses and paths.</source>
        <translation>Personen, Adressen und Pfade des Falls ersetzen.</translation>
    </message>
    <message>
        <source>Manifest</source>
        <translation>Verzeichnis der Beweisstücke</translation>
    </message>
    <message>
        <source>The words that would remain cannot be listed. %1</source>
        <translation>Die Wörter, die verblieben, lassen sich nicht auflisten. %1</translation>
    </message>
    <message>
        <source>These capitalised words remain in the report. To hide one, add it with report-form --hide.</source>
        <translation>Diese großgeschriebenen Wörter verbleiben im Bericht. Um eines zu verbergen, fügen Sie es mit report-form --hide hinzu.</translation>
    </message>
    <message>
        <source>The manifest of these %1 exhibits has the hash %2, not the one given. For a report of fewer exhibits use --first, and for one with pseudonyms, --pseudonyms.</source>
        <translation>Das Verzeichnis dieser %1 Beweisstücke hat den Hash %2, nicht den angegebenen. Verwenden Sie --first für einen Bericht mit weniger Beweisstücken und --pseudonyms für einen mit Pseudonymen.</translation>
    </message>
    <message>
        <source>The file to create: .pdf, .docx, .html, .json, .zip (each table as CSV) or .csv.</source>
        <translation>Die anzulegende Datei: .pdf, .docx, .html, .json, .zip (jede Tabelle als CSV) oder .csv.</translation>
    </message>
    <message>
        <source>Write the report as PDF, DOCX or HTML, or its tables as CSV or JSON.</source>
        <translation>Den Bericht als PDF, DOCX oder HTML schreiben oder seine Tabellen als CSV oder JSON.</translation>
    </message>
    <message>
        <source>Compute the manifest of exhibits that a report refers to, and its hash.</source>
        <translation>Das Verzeichnis der Beweisstücke, auf das ein Bericht verweist, und seinen Hash berechnen.</translation>
    </message>
    <message>
        <source>Fail unless it has this hash.</source>
        <translation>Fehlschlagen, wenn es nicht diesen Hash hat.</translation>
    </message>
    <message>
        <source>The report&apos;s number of exhibits, if more were imported since.</source>
        <translation>Die Zahl der Beweisstücke im Bericht, falls seither weitere importiert wurden.</translation>
    </message>
    <message>
        <source>Leave the file names out, as a report with pseudonyms does.</source>
        <translation>Die Dateinamen weglassen, wie es ein Bericht mit Pseudonymen tut.</translation>
    </message>
    <message>
        <source>A new CSV file to write it to.</source>
        <translation>Eine neue CSV-Datei, in die es geschrieben wird.</translation>
    </message>
    <message>
        <source>Show what each pseudonym stands for, and the capitalised words that remain.</source>
        <translation>Zeigen, wofür jedes Pseudonym steht, und die verbleibenden großgeschriebenen Wörter.</translation>
    </message>
    <message>
        <source>Try this name as hidden too, without storing it.</source>
        <translation>Auch diesen Namen probeweise verbergen, ohne ihn zu speichern.</translation>
    </message>
    <message>
        <source>--section takes TITLE=TEXT, not &quot;%1&quot;.</source>
        <translation>--section nimmt TITLE=TEXT, nicht „%1“.</translation>
    </message>
    <message>
        <source>Each --move needs one --after.</source>
        <translation>Jedes --move braucht ein --after.</translation>
    </message>
    <message>
        <source>Add a section of your own, or replace the one with that title.</source>
        <translation>Einen eigenen Abschnitt hinzufügen oder den mit diesem Titel ersetzen.</translation>
    </message>
    <message>
        <source>Remove a section of your own, by its key or title.</source>
        <translation>Einen eigenen Abschnitt nach Schlüssel oder Titel entfernen.</translation>
    </message>
    <message>
        <source>Leave an optional section out; the report then says so.</source>
        <translation>Einen optionalen Abschnitt weglassen; der Bericht sagt das dann.</translation>
    </message>
    <message>
        <source>Put it back.</source>
        <translation>Ihn wieder aufnehmen.</translation>
    </message>
    <message>
        <source>An optional section to move.</source>
        <translation>Ein optionaler Abschnitt, der verschoben wird.</translation>
    </message>
    <message>
        <source>The section that it is to follow, or &quot;summary&quot;.</source>
        <translation>Der Abschnitt, auf den er folgen soll, oder „summary“.</translation>
    </message>
    <message>
        <source>Undo all moves.</source>
        <translation>Alle Verschiebungen rückgängig machen.</translation>
    </message>
    <message>
        <source>A line of the letterhead; an empty one alone removes the lines.</source>
        <translation>Eine Zeile des Briefkopfs; eine leere allein entfernt die Zeilen.</translation>
    </message>
    <message>
        <source>A PNG or JPEG logo for the letterhead; an empty name removes it.</source>
        <translation>Ein PNG- oder JPEG-Logo für den Briefkopf; ein leerer Name entfernt es.</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>Abschnitt</translation>
    </message>
    <message>
        <source>Appendix</source>
        <translation>Anhang</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Optional</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Weggelassen</translation>
    </message>
    <message>
        <source>How to read a form: words (the default), wildcards, characters, pattern or category.</source>
        <translation>Wie eine Form gelesen wird: words (Standard), wildcards, characters, pattern oder category.</translation>
    </message>
    <message>
        <source>Select by chat or subject.</source>
        <translation>Nach Chat oder Betreff auswählen.</translation>
    </message>
    <message>
        <source>Select from this date or time on, such as 2001-05-14 or 2001-05-14T16:39.</source>
        <translation>Ab diesem Datum oder Zeitpunkt auswählen, etwa 2001-05-14 oder 2001-05-14T16:39.</translation>
    </message>
    <message>
        <source>Select up to this date or time, and including it.</source>
        <translation>Bis einschließlich zu diesem Datum oder Zeitpunkt auswählen.</translation>
    </message>
    <message>
        <source>Select by part of the text, in any letter case.</source>
        <translation>Nach einem Teil des Textes auswählen, gleich ob groß oder klein geschrieben.</translation>
    </message>
    <message>
        <source>A timeline has from 2 to %L1 messages; %L2 were chosen.</source>
        <translation>Ein Zeitverlauf hat 2 bis %L1 Nachrichten; gewählt wurden %L2.</translation>
    </message>
    <message>
        <source>Authors from outside the list: with only %1 writers, one who is left out is a poor stand-in, and an outsider who writes like a candidate could be named.</source>
        <translation>Autoren außerhalb der Liste: Bei nur %1 Verfassern ist ein ausgelassener ein schlechter Stellvertreter, und ein Außenstehender, der wie ein Kandidat schreibt, könnte zu einer Benennung führen.</translation>
    </message>
    <message>
        <source>the text is of a genre on which the method was not tested</source>
        <translation>der Text gehört zu einer Textsorte, an der die Methode nicht getestet wurde</translation>
    </message>
    <message>
        <source>with the words about its subject hidden the text points another way, so topic may be the cause</source>
        <translation>ohne die Wörter zu seinem Thema weist der Text in eine andere Richtung, daher kann das Thema die Ursache sein</translation>
    </message>
    <message>
        <source>Earlier rules</source>
        <translation>Frühere Regeln</translation>
    </message>
    <message>
        <source>the model was trained under earlier rules, and so draws no conclusion</source>
        <translation>das Modell wurde nach früheren Regeln trainiert und zieht daher keine Schlussfolgerung</translation>
    </message>
    <message>
        <source>With the words about its subject hidden, the text is most like %1&apos;s writing.</source>
        <translation>Sind die Wörter zu seinem Thema verborgen, ähnelt der Text am meisten den Texten von %1.</translation>
    </message>
    <message>
        <source>With the words about its subject hidden, the text is still most like %1&apos;s writing.</source>
        <translation>Sind die Wörter zu seinem Thema verborgen, ähnelt der Text weiterhin am meisten den Texten von %1.</translation>
    </message>
    <message>
        <source>With the words about its subject hidden, the text is no more like %1&apos;s writing than other people&apos;s is.</source>
        <translation>Sind die Wörter zu seinem Thema verborgen, ähnelt der Text den Texten von %1 nicht mehr, als es die Texte anderer tun.</translation>
    </message>
    <message>
        <source>The case lacks enough separate texts by each candidate, so the order of the candidates cannot be relied on.</source>
        <translation>Dem Fall fehlen genügend getrennte Texte jedes Kandidaten, daher ist auf die Reihenfolge der Kandidaten kein Verlass.</translation>
    </message>
    <message>
        <source>The case lacks writing of the same kind and language by ten or more other people.</source>
        <translation>Dem Fall fehlen Texte gleicher Art und Sprache von mindestens zehn anderen Personen.</translation>
    </message>
    <message>
        <source>The case lacks writing of this text&apos;s kind and language to compare it with.</source>
        <translation>Dem Fall fehlen Vergleichstexte von der Art und Sprache dieses Textes.</translation>
    </message>
    <message>
        <source>Those passages were not left out of the analysis, so the order of the candidates cannot be relied on.</source>
        <translation>Diese Passagen wurden nicht von der Analyse ausgeschlossen, daher ist auf die Reihenfolge der Kandidaten kein Verlass.</translation>
    </message>
    <message>
        <source>The case lacks enough writing by the candidates on other subjects, and by other people on this one, to tell style from subject.</source>
        <translation>Dem Fall fehlen genügend Texte der Kandidaten zu anderen Themen und anderer Personen zu diesem, um Stil und Thema zu trennen.</translation>
    </message>
    <message>
        <source>The other people&apos;s writing in the case is in another language than the candidates&apos;, so it was not used for comparison.</source>
        <translation>Die Texte der anderen Personen im Fall sind in einer anderen Sprache als die der Kandidaten und wurden daher nicht zum Vergleich verwendet.</translation>
    </message>
    <message>
        <source>The other people&apos;s writing in the case is of another kind than the candidates&apos;, so it was not used for comparison.</source>
        <translation>Die Texte der anderen Personen im Fall sind von anderer Art als die der Kandidaten und wurden daher nicht zum Vergleich verwendet.</translation>
    </message>
    <message>
        <source>In tests, up to %2 of texts by people who are not candidates matched one of the %1 candidates at least this well.</source>
        <translation>In Tests passten bis zu %2 der Texte von Personen, die keine Kandidaten sind, mindestens so gut zu einem der %1 Kandidaten.</translation>
    </message>
    <message>
        <source>So short a text seldom singles anyone out.</source>
        <translation>Ein so kurzer Text hebt selten jemanden heraus.</translation>
    </message>
    <message>
        <source>someone else, like the one reference writer, wrote it</source>
        <translation>jemand anderes, vergleichbar dem einen Referenzverfasser, schrieb ihn</translation>
    </message>
    <message>
        <source>another candidate, or someone like the one reference writer, wrote it</source>
        <translation>ein anderer Kandidat oder jemand, vergleichbar dem einen Referenzverfasser, schrieb ihn</translation>
    </message>
    <message>
        <source>With the words about the subject hidden, the evidence is much weaker, so the ratio is held down.</source>
        <translation>Sind die Wörter zum Thema verborgen, ist die Beweiskraft viel geringer, daher wird der Quotient niedrig gehalten.</translation>
    </message>
    <message>
        <source>With the words about the subject hidden, the evidence does not point the other way.</source>
        <translation>Sind die Wörter zum Thema verborgen, weisen die Befunde nicht in die Gegenrichtung.</translation>
    </message>
    <message>
        <source>No likelihood ratio is given: the messages fit neither “%1 wrote them all” nor “%2 took over”. Someone else may have written some, the account may have changed hands more than once, or the subject may have changed.</source>
        <translation>Es wird kein Likelihood-Quotient angegeben: Die Nachrichten passen weder zu „%1 schrieb sie alle“ noch zu „%2 übernahm“. Jemand anderes kann einige geschrieben haben, das Konto kann mehrmals in andere Hände übergegangen sein, oder das Thema kann gewechselt haben.</translation>
    </message>
    <message>
        <source>That is %1 for a change of writer.</source>
        <translation>Das ist %1 für einen Verfasserwechsel.</translation>
    </message>
    <message>
        <source>That is %1 for no change of writer.</source>
        <translation>Das ist %1 dafür, dass der Verfasser nicht wechselte.</translation>
    </message>
    <message>
        <source>%1 took over</source>
        <translation>%1 übernahm das Konto</translation>
    </message>
    <message>
        <source>%1 wrote all the messages</source>
        <translation>%1 schrieb alle Nachrichten</translation>
    </message>
    <message>
        <source>A timeline needs %1 known messages of five words or more by each person, from three or more days or conversations.</source>
        <translation>Ein Zeitverlauf braucht von jeder Person %1 bekannte Nachrichten mit mindestens fünf Wörtern, aus mindestens drei Tagen oder Unterhaltungen.</translation>
    </message>
    <message>
        <source>The method was tested on sequences made up from %1 known messages by %2 and %3 by %4, from which it had not learnt. It wrongly reported a change of writer in %5 of the sequences that had none. Where there was a change, it placed it to within two messages in %6. The sequences share messages, so these figures are rough, and it may do worse on the messages in question.</source>
        <translation>Die Methode wurde an Folgen getestet, die aus %1 bekannten Nachrichten von %2 und %3 von %4 zusammengesetzt waren, aus denen sie nicht gelernt hatte. In %5 der Folgen ohne Verfasserwechsel meldete sie fälschlich einen. Wo es einen Wechsel gab, bestimmte sie ihn in %6 auf zwei Nachrichten genau. Die Folgen haben Nachrichten gemeinsam, daher sind diese Zahlen grob, und bei den fraglichen Nachrichten kann sie schlechter abschneiden.</translation>
    </message>
    <message>
        <source>Tested on runs spliced from %1 held-out messages by %2 and %3 by %4. A change was claimed in %5 of the runs that had none, and found within two messages in %6 of those that had one. The runs overlap, so these shares are rough, and later messages may do worse.</source>
        <translation>Getestet an Folgen aus %1 zurückgehaltenen Nachrichten von %2 und %3 von %4. Ein Wechsel wurde in %5 der Folgen ohne Wechsel behauptet und in %6 derer mit Wechsel auf zwei Nachrichten genau gefunden. Die Folgen überlappen sich, daher sind diese Anteile grob, und spätere Nachrichten können schlechter abschneiden.</translation>
    </message>
    <message>
        <source>The known messages were too few, or too alike, to tell the two people apart reliably.</source>
        <translation>Die bekannten Nachrichten waren zu wenige oder zu ähnlich, um die beiden Personen verlässlich zu unterscheiden.</translation>
    </message>
    <message>
        <source>More known messages by both people would help.</source>
        <translation>Mehr bekannte Nachrichten beider Personen würden helfen.</translation>
    </message>
    <message>
        <source>Only two people&apos;s writing stands behind these ratios, so each is kept between 1/%1 and %1. They say nothing about anyone else, whose messages may pass for either person&apos;s.</source>
        <translation>Hinter diesen Quotienten stehen nur die Texte zweier Personen, daher wird jeder zwischen 1/%1 und %1 gehalten. Sie sagen nichts über Dritte, deren Nachrichten als die einer der beiden durchgehen können.</translation>
    </message>
    <message>
        <source>The ratio for the whole run rests on all its messages together, and allows for one change at most. The messages&apos; own ratios must not be multiplied.</source>
        <translation>Der Quotient für die ganze Folge beruht auf allen ihren Nachrichten zusammen und lässt höchstens einen Wechsel zu. Die Quotienten der einzelnen Nachrichten dürfen nicht multipliziert werden.</translation>
    </message>
    <message>
        <source>The messages have no dates, so they were taken in the order of their import.</source>
        <translation>Die Nachrichten haben kein Datum und wurden daher in der Reihenfolge ihres Imports genommen.</translation>
    </message>
    <message>
        <source>Whoever holds an account can read its messages, and may imitate them. Style cannot tell a writer from a good imitator.</source>
        <translation>Wer ein Konto in der Hand hat, kann dessen Nachrichten lesen und nachahmen. Der Stil kann einen Verfasser nicht von einem guten Nachahmer unterscheiden.</translation>
    </message>
    <message>
        <source>Words with no topic</source>
        <translation>Wörter ohne Thema</translation>
    </message>
    <message>
        <source>Only whole words and marks can be struck here. To strike a piece of a word, find it in a concordance and strike its line.</source>
        <translation>Hier lassen sich nur ganze Wörter und Zeichen streichen. Um einen Wortteil zu streichen, suchen Sie ihn in einer Konkordanz und streichen Sie seine Zeile.</translation>
    </message>
    <message>
        <source>That span is excluded in whole or in part, so it is in no count.</source>
        <translation>Diese Textstelle ist ganz oder teilweise ausgeschlossen und daher in keiner Zählung.</translation>
    </message>
    <message>
        <source>The window is empty. Allow at least one word before or after the hit.</source>
        <translation>Das Fenster ist leer. Lassen Sie mindestens ein Wort vor oder nach dem Treffer zu.</translation>
    </message>
    <message>
        <source>Collocates ignore the layout. Search without keeping it.</source>
        <translation>Kollokatoren berücksichtigen das Layout nicht. Suchen Sie, ohne es beizubehalten.</translation>
    </message>
    <message>
        <source>The questioned texts have no words of their author&apos;s own.</source>
        <translation>Die fraglichen Texte enthalten keine eigenen Wörter ihres Autors.</translation>
    </message>
    <message>
        <source>A contrast needs the known writing of two people, or of one person together with reference texts. To set the questioned writing beside one person alone, use the comparison.</source>
        <translation>Eine Gegenüberstellung braucht bekannte Texte von zwei Personen oder von einer Person samt Referenztexten. Für eine Person allein verwenden Sie den Vergleich.</translation>
    </message>
    <message>
        <source>A contrast holds at most %1 people. Choose fewer.</source>
        <translation>Eine Gegenüberstellung fasst höchstens %1 Personen. Wählen Sie weniger.</translation>
    </message>
    <message>
        <source>%1 (category)</source>
        <translation>%1 (Kategorie)</translation>
    </message>
    <message>
        <source>%1 (inside words too)</source>
        <translation>%1 (auch im Wortinneren)</translation>
    </message>
    <message>
        <source>%1 (in this letter case)</source>
        <translation>%1 (in dieser Groß- und Kleinschreibung)</translation>
    </message>
    <message>
        <source>any emoticon</source>
        <translation>beliebiges Emoticon</translation>
    </message>
    <message>
        <source>The texts of %1 are all too short to draw unless they are pooled.</source>
        <translation>Die Texte von %1 sind alle zu kurz, um ohne Zusammenfassung gezeichnet zu werden.</translation>
    </message>
    <message>
        <source>The texts of %1 are all short, and are pooled.</source>
        <translation>Die Texte von %1 sind alle kurz und werden zusammengefasst.</translation>
    </message>
    <message>
        <source>Unassigned documents drawn, evenly chosen: %L1 of %L2.</source>
        <translation>Gezeichnete Dokumente ohne Rolle, gleichmäßig gewählt: %L1 von %L2.</translation>
    </message>
    <message>
        <source>Reference writers drawn, evenly chosen: %L1 of %L2.</source>
        <translation>Gezeichnete Referenzverfasser, gleichmäßig gewählt: %L1 von %L2.</translation>
    </message>
    <message>
        <source>Questioned texts of under %1 words are too short to place: %2.</source>
        <translation>Fragliche Texte unter %1 Wörtern sind zu kurz, um sie einzuordnen: %2.</translation>
    </message>
    <message>
        <source>informal spelling</source>
        <translation>informelle Schreibung</translation>
    </message>
    <message>
        <source>contraction</source>
        <translation>Kontraktion</translation>
    </message>
    <message>
        <source>accepted spellings</source>
        <translation>zulässige Schreibungen</translation>
    </message>
    <message>
        <source>misspelling</source>
        <translation>Falschschreibung</translation>
    </message>
    <message>
        <source>joined or apart</source>
        <translation>zusammen oder getrennt</translation>
    </message>
    <message>
        <source>abbreviation</source>
        <translation>Abkürzung</translation>
    </message>
    <message>
        <source>opening</source>
        <translation>Anrede</translation>
    </message>
    <message>
        <source>closing</source>
        <translation>Grußformel</translation>
    </message>
    <message>
        <source>a name alone</source>
        <translation>ein Name allein</translation>
    </message>
    <message>
        <source>mark after the opening line</source>
        <translation>Zeichen nach der Anrede</translation>
    </message>
    <message>
        <source>dash</source>
        <translation>Gedankenstrich</translation>
    </message>
    <message>
        <source>no mark</source>
        <translation>kein Zeichen</translation>
    </message>
    <message>
        <source>kisses at the end</source>
        <translation>Küsse am Ende</translation>
    </message>
    <message>
        <source>nose of an emoticon</source>
        <translation>Nase eines Emoticons</translation>
    </message>
    <message>
        <source>with a nose</source>
        <translation>mit Nase</translation>
    </message>
    <message>
        <source>without a nose</source>
        <translation>ohne Nase</translation>
    </message>
    <message>
        <source>emoticon or emoji</source>
        <translation>Emoticon oder Emoji</translation>
    </message>
    <message>
        <source>typed</source>
        <translation>getippt</translation>
    </message>
    <message>
        <source>face as an emoji</source>
        <translation>Gesicht als Emoji</translation>
    </message>
    <message>
        <source>with a zero-width non-joiner</source>
        <translation>mit Bindehemmer (ZWNJ)</translation>
    </message>
    <message>
        <source>with a space</source>
        <translation>mit Leerzeichen</translation>
    </message>
    <message>
        <source>joined</source>
        <translation>zusammen</translation>
    </message>
    <message>
        <source>Persian verb prefix &quot;mi&quot;</source>
        <translation>persisches Verbpräfix „mi“</translation>
    </message>
    <message>
        <source>Persian plural &quot;ha&quot;</source>
        <translation>persischer Plural „ha“</translation>
    </message>
    <message>
        <source>Persian yeh or hamza</source>
        <translation>persisches Ye oder Hamza</translation>
    </message>
    <message>
        <source>Persian yeh and kaf</source>
        <translation>persisches Ye und Kaf</translation>
    </message>
    <message>
        <source>Persian letters</source>
        <translation>persische Buchstaben</translation>
    </message>
    <message>
        <source>Arabic letters</source>
        <translation>arabische Buchstaben</translation>
    </message>
    <message>
        <source>draft: doubtful word</source>
        <translation>Entwurf: zweifelhaftes Wort</translation>
    </message>
    <message>
        <source>draft: not confirmed</source>
        <translation>Entwurf: nicht bestätigt</translation>
    </message>
    <message>
        <source>This method needs LibTorch, which this installation of Ductus lacks. Install the package ductus-networks, or choose another method.</source>
        <translation>Diese Methode braucht LibTorch, das dieser Installation von Ductus fehlt. Installieren Sie das Paket ductus-networks, oder wählen Sie eine andere Methode.</translation>
    </message>
    <message>
        <source>LibTorch cannot be loaded. Install the package ductus-networks again. %1</source>
        <translation>LibTorch lässt sich nicht laden. Installieren Sie das Paket ductus-networks erneut. %1</translation>
    </message>
    <message>
        <source>Place in the writer&apos;s texts (%)</source>
        <translation>Stelle in den Texten des Verfassers (%)</translation>
    </message>
    <message>
        <source>Place in the document (%)</source>
        <translation>Stelle im Dokument (%)</translation>
    </message>
    <message>
        <source>Hits: %L1, in %L2 of %L3 documents.</source>
        <translation>Treffer: %L1, in %L2 von %L3 Dokumenten.</translation>
    </message>
    <message>
        <source>DP over the documents: %1.</source>
        <translation>DP über die Dokumente: %1.</translation>
    </message>
    <message>
        <source>Gries&apos;s DP runs from 0 (even) to 1 (all in one place), and few hits always make it high. A row&apos;s DP compares its ten equal parts.</source>
        <translation>Gries&apos; DP reicht von 0 (gleichmäßig) bis 1 (alles an einer Stelle) und ist bei wenigen Treffern stets hoch. Das DP einer Zeile vergleicht ihre zehn gleichen Teile.</translation>
    </message>
    <message>
        <source>A writer&apos;s documents lie end to end, by date if all have one.</source>
        <translation>Die Dokumente eines Verfassers sind aneinandergereiht, nach Datum, wenn alle eines haben.</translation>
    </message>
    <message>
        <source>Documents with no hit have no row, unless they are questioned.</source>
        <translation>Dokumente ohne Treffer haben keine Zeile, außer sie sind fraglich.</translation>
    </message>
    <message>
        <source>The plot has the first %L1 rows, and the table has all.</source>
        <translation>Das Diagramm zeigt die ersten %L1 Zeilen, die Tabelle alle.</translation>
    </message>
    <message>
        <source>Dispersion of “%1”</source>
        <translation>Dispersion von „%1“</translation>
    </message>
    <message>
        <source>The table gives uses per 1,000 words, counted in all the known writing.</source>
        <translation>Die Tabelle nennt Vorkommen je 1.000 Wörter, gezählt in allen bekannten Texten.</translation>
    </message>
    <message>
        <source>neither</source>
        <translation>keiner von beiden</translation>
    </message>
    <message>
        <source>More like</source>
        <translation>Ähnelt eher</translation>
    </message>
    <message>
        <source>Change here</source>
        <translation>Wechsel hier</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Nachricht</translation>
    </message>
    <message>
        <source>Ratio for %1</source>
        <translation>Quotient für %1</translation>
    </message>
    <message>
        <source>More like %1</source>
        <translation>Ähnelt eher %1</translation>
    </message>
    <message>
        <source>Most probable change</source>
        <translation>Wahrscheinlichster Wechsel</translation>
    </message>
    <message>
        <source>Earliest and latest</source>
        <translation>Frühestens und spätestens</translation>
    </message>
    <message>
        <source>Timeline: %1 against %2</source>
        <translation>Zeitverlauf: %1 gegenüber %2</translation>
    </message>
    <message>
        <source>Each message is weighed alone. A ratio above 1 favours %1, and one below 1 favours %2. A single message often misleads. Messages with no ratio have no dot.</source>
        <translation>Jede Nachricht wird einzeln abgewogen. Ein Quotient über 1 spricht für %1 als Verfasser, einer unter 1 für %2. Eine einzelne Nachricht führt oft in die Irre. Nachrichten ohne Quotienten haben keinen Punkt.</translation>
    </message>
    <message>
        <source>If %1 took over, they most probably began with message %2. The run has %3 messages.</source>
        <translation>Falls %1 übernahm, dann am wahrscheinlichsten ab Nachricht %2. Die Folge hat %3 Nachrichten.</translation>
    </message>
    <message>
        <source>It may have been as early as message %1, or as late as message %2.</source>
        <translation>Es kann schon bei Nachricht %1 oder erst bei Nachricht %2 gewesen sein.</translation>
    </message>
    <message>
        <source>How often the true author came first in the tests, with the likely range (95%).</source>
        <translation>Wie oft der wahre Autor in den Tests an erster Stelle stand, mit dem wahrscheinlichen Bereich (95 %).</translation>
    </message>
    <message>
        <source>Where a point lies below the diagonal, the model was right less often than it claimed. A point made of few texts says little.</source>
        <translation>Wo ein Punkt unter der Diagonale liegt, hatte das Modell seltener recht, als es angab. Ein Punkt aus wenigen Texten sagt wenig.</translation>
    </message>
    <message>
        <source>Who came first when each author&apos;s known texts were tested. Squares off the diagonal are mistakes; the darker a square, the larger its share of that author&apos;s texts.</source>
        <translation>Wer an erster Stelle stand, als die bekannten Texte jedes Autors getestet wurden. Felder abseits der Diagonale sind Fehler; je dunkler ein Feld, desto größer sein Anteil an den Texten dieses Autors.</translation>
    </message>
    <message>
        <source>Right of zero a ratio favours the candidate: 1 stands for a ratio of 10, and 2 for 100. The rising line is the share of the candidates&apos; own texts at or below each ratio, and the falling line is the share of other people&apos;s at or above it. The rising line left of zero and the falling line right of it are results that misled.</source>
        <translation>Rechts von null spricht ein Quotient für die Autorschaft des Kandidaten: 1 steht für einen Quotienten von 10, und 2 für 100. Die steigende Linie ist der Anteil der eigenen Texte der Kandidaten bei oder unter jedem Quotienten, die fallende der Anteil der Texte anderer bei oder über ihm. Die steigende Linie links von null und die fallende rechts davon sind Ergebnisse, die in die Irre führten.</translation>
    </message>
    <message>
        <source>Words: %L1. Documents: %L2.</source>
        <translation>Wörter: %L1. Dokumente: %L2.</translation>
    </message>
    <message>
        <source>Opening words</source>
        <translation>Erste Wörter</translation>
    </message>
    <message>
        <source>Exhibit reference</source>
        <translation>Kennzeichen des Beweisstücks</translation>
    </message>
    <message>
        <source>Reviewed</source>
        <translation>Durchgesehen</translation>
    </message>
    <message>
        <source>In brackets are the highest rate that the tests leave plausible (the upper 95% limit) and the number of people whose texts were tried: with few people, the true rate can be far above the one that was seen.</source>
        <translation>In Klammern stehen die höchste nach den Tests noch plausible Rate (die obere 95-%-Grenze) und die Zahl der Personen, deren Texte erprobt wurden: Bei wenigen Personen kann die wahre Rate weit über der beobachteten liegen.</translation>
    </message>
    <message>
        <source>Categories</source>
        <translation>Kategorien</translation>
    </message>
    <message>
        <source>Tags, and their rates per 1,000 words. The examiner applied them by hand, so a text with none may not have been read for that category.</source>
        <translation>Kodierungen und ihre Raten je 1.000 Wörter. Der Gutachter hat sie von Hand vergeben; ein Text ohne Kodierung wurde daher womöglich nicht auf diese Kategorie hin gelesen.</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Kategorie</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Kodierungen</translation>
    </message>
    <message>
        <source>Tags and strikes in excluded text, which have no effect: %L1.</source>
        <translation>Kodierungen und Streichungen in ausgeschlossenem Text, die ohne Wirkung sind: %L1.</translation>
    </message>
    <message>
        <source>Struck hits</source>
        <translation>Gestrichene Treffer</translation>
    </message>
    <message>
        <source>Tagged spans</source>
        <translation>Kodierte Textstellen</translation>
    </message>
    <message>
        <source>The examiner judged these hits false. No count of a habit includes them. A model still reads them, so its scores and explanations are unchanged.</source>
        <translation>Der Gutachter hat diese Treffer als falsch beurteilt. Keine Zählung einer Gewohnheit enthält sie. Ein Modell liest sie weiterhin, daher sind seine Punktwerte und Erklärungen unverändert.</translation>
    </message>
    <message>
        <source>Each span is in square brackets.</source>
        <translation>Jede Textstelle steht in eckigen Klammern.</translation>
    </message>
    <message>
        <source>Only as</source>
        <translation>Nur als</translation>
    </message>
    <message>
        <source>Printed are %L1 of %L2: the first %3 of each kind, not a choice of the examiner&apos;s. All of them can be listed from the case file.</source>
        <translation>Gedruckt sind %L1 von %L2: die ersten %3 jeder Art, keine Auswahl des Gutachters. Alle lassen sich aus der Falldatei auflisten.</translation>
    </message>
    <message>
        <source>frequent word</source>
        <translation>häufiges Wort</translation>
    </message>
    <message>
        <source>Reference writers who have it: none of %L1, in %L2 words.</source>
        <translation>Referenzverfasser, die es haben: keiner von %L1, in %L2 Wörtern.</translation>
    </message>
    <message>
        <source>No reference writer has it, but none wrote enough for that to show.</source>
        <translation>Kein Referenzverfasser hat es, doch keiner schrieb genug, als dass es sich zeigen müsste.</translation>
    </message>
    <message>
        <source>Reference writers who have it: %L1 of the %L2 who had the opportunity.</source>
        <translation>Referenzverfasser, die es haben: %L1 der %L2, die Gelegenheit dazu hatten.</translation>
    </message>
    <message>
        <source>Others who wrote too little to tell: %L1.</source>
        <translation>Weitere, die für eine Aussage zu wenig schrieben: %L1.</translation>
    </message>
    <message>
        <source>all %L1 untested</source>
        <translation>alle %L1 ungeprüft</translation>
    </message>
    <message>
        <source>%1; %L2 untested</source>
        <translation>%1; %L2 ungeprüft</translation>
    </message>
    <message>
        <source>Of the %L1 reference writers, %L2 have any of these forms. Writers with each: %3.</source>
        <translation>Von den %L1 Referenzverfassern haben %L2 eine dieser Formen. Verfasser je Form: %3.</translation>
    </message>
    <message>
        <source>struck</source>
        <translation>gestrichen</translation>
    </message>
    <message>
        <source>struck: %1</source>
        <translation>gestrichen: %1</translation>
    </message>
    <message>
        <source>Struck by the examiner, and not counted: %L1.</source>
        <translation>Vom Gutachter gestrichen und nicht gezählt: %L1.</translation>
    </message>
    <message>
        <source>Struck</source>
        <translation>Gestrichen</translation>
    </message>
    <message>
        <source>the examiner&apos;s variant set</source>
        <translation>Variantensatz des Gutachters</translation>
    </message>
    <message>
        <source>coded by the examiner</source>
        <translation>vom Gutachter kodiert</translation>
    </message>
    <message>
        <source>phrase; may be topic</source>
        <translation>Wendung; kann am Thema liegen</translation>
    </message>
    <message>
        <source>frequent word; may be topic</source>
        <translation>häufiges Wort; kann am Thema liegen</translation>
    </message>
    <message>
        <source>Agrees with</source>
        <translation>Stimmt überein mit</translation>
    </message>
    <message>
        <source>Uses it most</source>
        <translation>Verwendet es am meisten</translation>
    </message>
    <message>
        <source>Uses it least</source>
        <translation>Verwendet es am wenigsten</translation>
    </message>
    <message>
        <source>Reference writers</source>
        <translation>Referenzverfasser</translation>
    </message>
    <message>
        <source>Forms are counted out of the places where the writer had the choice, and other habits per 1,000 words. What best tells the known writers apart comes first, whomever it favours.</source>
        <translation>Formen werden an den Stellen gemessen, an denen der Verfasser die Wahl hatte, andere Gewohnheiten je 1.000 Wörter. Was die bekannten Verfasser am besten unterscheidet, steht zuerst, gleich auf wen es weist.</translation>
    </message>
    <message>
        <source>“Reference writers” says how many have it at least once, of those who had the opportunity.</source>
        <translation>„Referenzverfasser“ sagt, wie viele von denen, die Gelegenheit hatten, es mindestens einmal haben.</translation>
    </message>
    <message>
        <source>%1 up to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>%1 beside the candidates</source>
        <translation>%1 neben den Kandidaten</translation>
    </message>
    <message>
        <source>%1 beside %2</source>
        <translation>%1 neben %2</translation>
    </message>
    <message>
        <source>Habits side by side</source>
        <translation>Gewohnheiten nebeneinander</translation>
    </message>
    <message>
        <source>Habits that tell the writers apart</source>
        <translation>Gewohnheiten, die die Verfasser unterscheiden</translation>
    </message>
    <message>
        <source>These are the first %L1 of %L2 rows, and no choice of the examiner&apos;s.</source>
        <translation>Dies sind die ersten %L1 von %L2 Zeilen, keine Auswahl des Gutachters.</translation>
    </message>
    <message>
        <source>Some are merely frequent words, and may come from the topic.</source>
        <translation>Manche sind bloß häufige Wörter und können vom Thema herrühren.</translation>
    </message>
    <message>
        <source>The examiner&apos;s other variant sets and categories</source>
        <translation>Weitere Variantensätze und Kategorien des Gutachters</translation>
    </message>
    <message>
        <source>All are listed, whatever they show. A category is counted only where the examiner has coded it.</source>
        <translation>Alle sind aufgeführt, was immer sie zeigen. Eine Kategorie wird nur dort gezählt, wo der Gutachter sie kodiert hat.</translation>
    </message>
    <message>
        <source>%1, claimed for %2</source>
        <translation>%1, angeblich von %2</translation>
    </message>
    <message>
        <source>Conversation</source>
        <translation>Unterhaltung</translation>
    </message>
    <message>
        <source>Some of these times are in UTC and others have no zone, so messages that are hours apart may be in the wrong order.</source>
        <translation>Manche dieser Zeiten sind in UTC, andere ohne Zeitzone; Nachrichten im Abstand von Stunden können daher falsch geordnet sein.</translation>
    </message>
    <message>
        <source>No word was found that these texts write in two ways.</source>
        <translation>Es wurde kein Wort gefunden, das diese Texte auf zwei Arten schreiben.</translation>
    </message>
    <message>
        <source>Each writer&apos;s choices out of their opportunities, the most unlike first. These are proposals, made by spelling: read a set&apos;s lines before you rely on it.</source>
        <translation>Die Wahl jedes Verfassers, gemessen an seinen Gelegenheiten, das Ungleichste zuerst. Es sind Vorschläge nach der Schreibung: Lesen Sie die Zeilen eines Variantensatzes, bevor Sie sich darauf stützen.</translation>
    </message>
    <message>
        <source>A form marked (?) can be another word too.</source>
        <translation>Eine Form mit (?) kann auch ein anderes Wort sein.</translation>
    </message>
    <message>
        <source>Less is found without these Hunspell dictionaries, which are not installed: %1.</source>
        <translation>Ohne diese nicht installierten Hunspell-Wörterbücher wird weniger gefunden: %1.</translation>
    </message>
    <message>
        <source>Variant sets found in the texts</source>
        <translation>In den Texten gefundene Variantensätze</translation>
    </message>
    <message>
        <source>Items with a count of at least %L1: %L2.</source>
        <translation>Einträge mit mindestens %L1 Vorkommen: %L2.</translation>
    </message>
    <message>
        <source>The first %L1 are shown.</source>
        <translation>Gezeigt sind die ersten %L1.</translation>
    </message>
    <message>
        <source>Words: %L1; documents: %L2; known and reference writers: %L3.</source>
        <translation>Wörter: %L1; Dokumente: %L2; bekannte Verfasser und Referenzverfasser: %L3.</translation>
    </message>
    <message>
        <source>Letter case is ignored. Questioned and unassigned texts add no writer.</source>
        <translation>Groß- und Kleinschreibung zählt nicht. Fragliche Texte und Texte ohne Rolle fügen keinen Verfasser hinzu.</translation>
    </message>
    <message>
        <source>Word list</source>
        <translation>Wortliste</translation>
    </message>
    <message>
        <source>List of %1-grams</source>
        <translation>Liste der %1-Gramme</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Häufigkeit</translation>
    </message>
    <message>
        <source>Hits: %L1. Their windows hold %L2 of the %L3 words.</source>
        <translation>Treffer: %L1. Ihre Fenster enthalten %L2 der %L3 Wörter.</translation>
    </message>
    <message>
        <source>Left means before the hit, in any script. G² is negative where a word avoids the windows, and is no test of significance. MI favours rare words.</source>
        <translation>Links heißt in jeder Schrift vor dem Treffer. G² ist negativ, wo ein Wort die Fenster meidet, und ist kein Signifikanztest. MI begünstigt seltene Wörter.</translation>
    </message>
    <message>
        <source>Collocates of “%1”</source>
        <translation>Kollokatoren von „%1“</translation>
    </message>
    <message>
        <source>Collocate</source>
        <translation>Kollokator</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>Gemeinsam</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>Insgesamt</translation>
    </message>
    <message>
        <source>MI</source>
        <translation>MI</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitverlauf</translation>
    </message>
    <message>
        <source>“%1” in the questioned texts</source>
        <translation>„%1“ in den fraglichen Texten</translation>
    </message>
    <message>
        <source>Uses in exact copies of a writer&apos;s other texts, which count until the copies are withdrawn: %L1.</source>
        <translation>Vorkommen in exakten Kopien anderer Texte eines Verfassers, die zählen, bis die Kopien zurückgezogen sind: %L1.</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Gewählte Formen</translation>
    </message>
    <message>
        <source>The model was tested on this case&apos;s own known writing. Some texts were held out, the model was built from the rest, and it was then asked who wrote the held-out ones. The figures hold only for writing like that.</source>
        <translation>Das Modell wurde an den bekannten Texten dieses Falls getestet. Einige Texte wurden zurückgehalten, das Modell aus den übrigen erstellt und dann gefragt, wer die zurückgehaltenen schrieb. Die Zahlen gelten nur für Texte wie diese.</translation>
    </message>
    <message>
        <source>It was also tried on %1 control texts, which stand for strangers. They come with Ductus, and were written by a language model.</source>
        <translation>Es wurde auch an %1 Kontrolltexten erprobt, die für Fremde stehen. Sie werden mit Ductus geliefert und wurden von einem Sprachmodell geschrieben.</translation>
    </message>
    <message>
        <source>How often the true author came first, with the likely range (95%). Guessing gives %1.</source>
        <translation>Wie oft der wahre Autor an erster Stelle stand, mit dem wahrscheinlichen Bereich (95 %). Raten ergibt %1.</translation>
    </message>
    <message>
        <source>A mark for right answers that counts each candidate equally, however much they wrote.</source>
        <translation>Ein Maß für richtige Antworten, das jeden Kandidaten gleich zählt, wie viel er auch schrieb.</translation>
    </message>
    <message>
        <source>How far the stated probabilities were from the share of right answers; 0 is best.</source>
        <translation>Wie weit die angegebenen Wahrscheinlichkeiten vom Anteil richtiger Antworten entfernt waren; 0 ist am besten.</translation>
    </message>
    <message>
        <source>Tested in %1 rounds, with related texts held out together.</source>
        <translation>In %1 Runden getestet, wobei zusammengehörige Texte gemeinsam zurückgehalten wurden.</translation>
    </message>
    <message>
        <source>Tested in one round, with related texts held out together.</source>
        <translation>In einer Runde getestet, wobei zusammengehörige Texte gemeinsam zurückgehalten wurden.</translation>
    </message>
    <message>
        <source>Accuracy: how often the true author came first. Named: how often a candidate&apos;s passage got a name at all. Wrong names: how many of those names were wrong. Outsiders named: how often a candidate was named for a passage that none of them wrote.</source>
        <translation>Trefferquote: wie oft der wahre Autor an erster Stelle stand. Benannt: wie oft zur Passage eines Kandidaten überhaupt ein Name genannt wurde. Falsche Namen: wie viele dieser Namen falsch waren. Namen bei Außenstehenden: wie oft ein Kandidat für eine Passage benannt wurde, die keiner von ihnen schrieb.</translation>
    </message>
    <message>
        <source>Same author and Different author count the trials in which the candidate did and did not write the text, with the number of independent sources in brackets. Cllr marks the ratios: 0 is perfect, and 1 is no better than saying nothing. Cllr limit is the worst mark that the trials leave plausible (95%), and Cllr min is the best that any rescaling of the ratios could reach. EER is the rate of errors when both kinds of error are made equally often. Ratios are given where the candidates&apos; own texts score above strangers&apos;, even if the trials are too few to show a Cllr below 1. The fewer people there are to compare with, the closer the lowest and highest ratio, down to 1/9.9 and 9.9.</source>
        <translation>„Derselbe Autor“ und „Anderer Autor“ zählen die Versuche, in denen der Kandidat den Text schrieb beziehungsweise nicht schrieb, mit der Zahl unabhängiger Quellen in Klammern. Cllr bewertet die Quotienten: 0 ist perfekt, und 1 ist nicht besser, als nichts zu sagen. „Cllr-Grenze“ ist der schlechteste nach den Versuchen noch plausible Wert (95 %), und „Cllr min“ der beste, den eine Umskalierung der Quotienten erreichen könnte. EER ist die Fehlerrate, wenn beide Fehlerarten gleich oft vorkommen. Quotienten werden angegeben, wo die eigenen Texte der Kandidaten höhere Punktwerte haben als die Fremder, auch wenn die Versuche zu wenige sind, um ein Cllr unter 1 zu belegen. Je weniger Vergleichspersonen es gibt, desto näher liegen der niedrigste und der höchste Quotient beieinander, bis hin zu 1/9,9 und 9,9.</translation>
    </message>
    <message>
        <source>Each candidate&apos;s known texts were tested whole, by a model that was built without them. Wrongly named: texts by someone else for which this candidate was named.</source>
        <translation>Die bekannten Texte jedes Kandidaten wurden vollständig getestet, mit einem ohne sie erstellten Modell. Zu Unrecht benannt: Texte anderer, für die dieser Kandidat benannt wurde.</translation>
    </message>
    <message>
        <source>set aside, stale</source>
        <translation>beiseitegelegt, veraltet</translation>
    </message>
    <message>
        <source>set aside</source>
        <translation>beiseitegelegt</translation>
    </message>
    <message>
        <source>Case file created</source>
        <translation>Falldatei angelegt</translation>
    </message>
    <message>
        <source>Case file converted to a newer format</source>
        <translation>Falldatei in ein neueres Format umgewandelt</translation>
    </message>
    <message>
        <source>Case details entered</source>
        <translation>Angaben zum Fall eingetragen</translation>
    </message>
    <message>
        <source>Examiner&apos;s note or choice saved</source>
        <translation>Notiz oder Auswahl des Gutachters gespeichert</translation>
    </message>
    <message>
        <source>Examiner&apos;s note or choice removed</source>
        <translation>Notiz oder Auswahl des Gutachters entfernt</translation>
    </message>
    <message>
        <source>Passage coded by hand</source>
        <translation>Passage von Hand kodiert</translation>
    </message>
    <message>
        <source>Coding removed</source>
        <translation>Kodierung entfernt</translation>
    </message>
    <message>
        <source>False match taken out of the counts</source>
        <translation>Fehltreffer aus den Zählungen genommen</translation>
    </message>
    <message>
        <source>Match counted again</source>
        <translation>Treffer wieder mitgezählt</translation>
    </message>
    <message>
        <source>Reference, note or review mark entered</source>
        <translation>Kennzeichen, Notiz oder Durchsichtsvermerk eingetragen</translation>
    </message>
    <message>
        <source>Files imported</source>
        <translation>Dateien importiert</translation>
    </message>
    <message>
        <source>Role, author or other details of documents set</source>
        <translation>Rolle, Autor oder andere Angaben von Dokumenten gesetzt</translation>
    </message>
    <message>
        <source>Author renamed</source>
        <translation>Autor umbenannt</translation>
    </message>
    <message>
        <source>Passage excluded</source>
        <translation>Passage ausgeschlossen</translation>
    </message>
    <message>
        <source>Passage included again</source>
        <translation>Passage wieder einbezogen</translation>
    </message>
    <message>
        <source>Screening concern acted on</source>
        <translation>Auf ein Bedenken der Vorprüfung hin gehandelt</translation>
    </message>
    <message>
        <source>Document cut into parts</source>
        <translation>Dokument in Teile zerlegt</translation>
    </message>
    <message>
        <source>Documents joined</source>
        <translation>Dokumente zusammengefügt</translation>
    </message>
    <message>
        <source>Transcript confirmed</source>
        <translation>Abschrift bestätigt</translation>
    </message>
    <message>
        <source>Edit undone</source>
        <translation>Änderung rückgängig gemacht</translation>
    </message>
    <message>
        <source>Edit made again</source>
        <translation>Änderung wiederholt</translation>
    </message>
    <message>
        <source>Primary model chosen</source>
        <translation>Hauptmodell gewählt</translation>
    </message>
    <message>
        <source>Model set aside</source>
        <translation>Modell beiseitegelegt</translation>
    </message>
    <message>
        <source>Model brought back</source>
        <translation>Modell zurückgeholt</translation>
    </message>
    <message>
        <source>Model loaded from a file</source>
        <translation>Modell aus einer Datei geladen</translation>
    </message>
    <message>
        <source>Model saved to a file</source>
        <translation>Modell in eine Datei gespeichert</translation>
    </message>
    <message>
        <source>Loaded model tested</source>
        <translation>Geladenes Modell getestet</translation>
    </message>
    <message>
        <source>Search of settings</source>
        <translation>Suche nach Einstellungen</translation>
    </message>
    <message>
        <source>Repeated trainings</source>
        <translation>Wiederholte Trainings</translation>
    </message>
    <message>
        <source>Unfinished training saved</source>
        <translation>Unvollendetes Training gespeichert</translation>
    </message>
    <message>
        <source>Unfinished training not resumed</source>
        <translation>Unvollendetes Training nicht fortgesetzt</translation>
    </message>
    <message>
        <source>Unfinished trainings discarded</source>
        <translation>Unvollendete Trainings verworfen</translation>
    </message>
    <message>
        <source>Explanation of a score</source>
        <translation>Erklärung eines Punktwerts</translation>
    </message>
    <message>
        <source>Explanation of a lead</source>
        <translation>Erklärung eines Vorsprungs</translation>
    </message>
    <message>
        <source>Report exported</source>
        <translation>Bericht exportiert</translation>
    </message>
    <message>
        <source>started</source>
        <translation>begonnen</translation>
    </message>
    <message>
        <source>one run</source>
        <translation>ein Durchlauf</translation>
    </message>
    <message>
        <source>resumed</source>
        <translation>fortgesetzt</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>fehlgeschlagen</translation>
    </message>
    <message>
        <source>no new documents</source>
        <translation>keine neuen Dokumente</translation>
    </message>
    <message>
        <source>no opportunity</source>
        <translation>keine Gelegenheit</translation>
    </message>
    <message>
        <source>none</source>
        <translation>0</translation>
    </message>
    <message>
        <source>%1 (%2 per 1,000)</source>
        <translation>%1 (%2 je 1.000)</translation>
    </message>
    <message>
        <source>nobody has it</source>
        <translation>niemand hat es</translation>
    </message>
    <message>
        <source>not in the questioned</source>
        <translation>nicht in den fraglichen Texten</translation>
    </message>
    <message>
        <source>no clear difference</source>
        <translation>kein klarer Unterschied</translation>
    </message>
    <message>
        <source>either</source>
        <translation>beide</translation>
    </message>
    <message>
        <source>anyone</source>
        <translation>alle</translation>
    </message>
    <message>
        <source>nobody</source>
        <translation>niemand</translation>
    </message>
    <message>
        <source>%1; %2 untested</source>
        <translation>%1; %2 ungeprüft</translation>
    </message>
    <message>
        <source>Habits that tell the writers apart: %L1.</source>
        <translation>Gewohnheiten, die die Verfasser unterscheiden: %L1.</translation>
    </message>
    <message>
        <source>Of the habits for which the questioned writing had an opportunity, none clearly tells these writers apart. There may be too little text on either side.</source>
        <translation>Von den Gewohnheiten, zu denen die fraglichen Texte Gelegenheit boten, unterscheidet keine diese Verfasser klar. Auf einer der Seiten gibt es womöglich zu wenig Text.</translation>
    </message>
    <message>
        <source>Forms and habits of the questioned writing that none of them has: %L1.</source>
        <translation>Formen und Gewohnheiten der fraglichen Texte, die keiner von ihnen hat: %L1.</translation>
    </message>
    <message>
        <source>In %1, the questioned writing has %2. That is like %3, with %4, and unlike %5.</source>
        <translation>Bei %1 haben die fraglichen Texte %2. Das ist wie bei %3, mit %4, und anders als bei %5.</translation>
    </message>
    <message>
        <source>the others</source>
        <translation>den anderen</translation>
    </message>
    <message>
        <source>The rows were selected from %L1 habits, so some differ by chance. They are not independent, and counting their agreements gives no strength of evidence. The author may be none of these people, or an imitator.</source>
        <translation>Die Zeilen wurden aus %L1 Gewohnheiten ausgewählt, daher weichen manche zufällig ab. Sie sind nicht unabhängig, und das Zählen ihrer Übereinstimmungen ergibt keine Beweiskraft. Der Autor kann keine dieser Personen oder ein Nachahmer sein.</translation>
    </message>
    <message>
        <source>With fewer than %1 independent texts, a habit is hard to tell from an occasion: %2.</source>
        <translation>Bei weniger als %1 unabhängigen Texten ist eine Gewohnheit schwer von einem Einzelfall zu unterscheiden: %2.</translation>
    </message>
    <message>
        <source>Only some of the writers have known texts of the questioned genre, and that favours them.</source>
        <translation>Nur manche Verfasser haben bekannte Texte der fraglichen Textsorte, und das lässt sie ähnlicher erscheinen.</translation>
    </message>
    <message>
        <source>Appendix %1. %2</source>
        <translation>Anhang %1. %2</translation>
    </message>
    <message>
        <source>File %1</source>
        <translation>Datei %1</translation>
    </message>
    <message>
        <source>Folder %1</source>
        <translation>Ordner %1</translation>
    </message>
    <message>
        <source>folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Wort</translation>
    </message>
    <message>
        <source>First use</source>
        <translation>Erstes Vorkommen</translation>
    </message>
    <message>
        <source>Further remarks by the examiner</source>
        <translation>Weitere Anmerkungen des Gutachters</translation>
    </message>
    <message>
        <source>A letterhead has room for %1 lines of %2 characters. No more can be printed.</source>
        <translation>Ein Briefkopf bietet Platz für %1 Zeilen zu %2 Zeichen. Mehr lässt sich nicht drucken.</translation>
    </message>
    <message>
        <source>The material</source>
        <translation>Das Material</translation>
    </message>
    <message>
        <source>Timelines</source>
        <translation>Zeitverläufe</translation>
    </message>
    <message>
        <source>Contrasts that the examiner kept</source>
        <translation>Vom Gutachter aufgenommene Gegenüberstellungen</translation>
    </message>
    <message>
        <source>Coding by hand</source>
        <translation>Kodierung von Hand</translation>
    </message>
    <message>
        <source>Descriptive comparisons</source>
        <translation>Beschreibende Vergleiche</translation>
    </message>
    <message>
        <source>The results in detail</source>
        <translation>Die Ergebnisse im Einzelnen</translation>
    </message>
    <message>
        <source>The texts, and what moved the scores</source>
        <translation>Die Texte und was die Punktwerte bewegte</translation>
    </message>
    <message>
        <source>The report has no section &quot;%1&quot;. It has: %2.</source>
        <translation>Der Bericht hat keinen Abschnitt „%1“. Er hat: %2.</translation>
    </message>
    <message>
        <source>The section &quot;%1&quot; cannot be left out. Every report holds it.</source>
        <translation>Der Abschnitt „%1“ lässt sich nicht weglassen. Jeder Bericht enthält ihn.</translation>
    </message>
    <message>
        <source>The section &quot;%1&quot; keeps its place. Move the optional sections around it.</source>
        <translation>Der Abschnitt „%1“ behält seinen Platz. Verschieben Sie die optionalen Abschnitte um ihn herum.</translation>
    </message>
    <message>
        <source>The section &quot;%1&quot; is not one of your own, so it cannot be removed.</source>
        <translation>Der Abschnitt „%1“ ist keiner Ihrer eigenen und lässt sich daher nicht entfernen.</translation>
    </message>
    <message>
        <source>Section left out</source>
        <translation>Weggelassener Abschnitt</translation>
    </message>
    <message>
        <source>What the examiner left out</source>
        <translation>Was der Gutachter weggelassen hat</translation>
    </message>
    <message>
        <source>The examiner chose to leave the sections below out of this report. They can be made from the case file. The program does not allow the results, the limitations, the serious concerns or the list of every analysis to be left out.</source>
        <translation>Der Gutachter hat die folgenden Abschnitte aus diesem Bericht weggelassen. Sie lassen sich aus der Falldatei erstellen. Das Programm erlaubt nicht, die Ergebnisse, die Einschränkungen, die ernsten Bedenken oder die Liste aller Analysen wegzulassen.</translation>
    </message>
    <message>
        <source>This section and its heading are the examiner&apos;s own words.</source>
        <translation>Dieser Abschnitt und seine Überschrift sind die eigenen Worte des Gutachters.</translation>
    </message>
    <message>
        <source>The examiner has written nothing here.</source>
        <translation>Der Gutachter hat hier nichts geschrieben.</translation>
    </message>
    <message>
        <source>The examiner read the texts, and marked passages by hand: as examples of a category (“tags”), or as wrongly found by a search (“strikes”). These are the examiner&apos;s judgements. No model uses them.</source>
        <translation>Der Gutachter hat die Texte gelesen und Passagen von Hand markiert: als Beispiele einer Kategorie („Kodierungen“) oder als von einer Suche fälschlich gefunden („Streichungen“). Dies sind Beurteilungen des Gutachters. Kein Modell verwendet sie.</translation>
    </message>
    <message>
        <source>The case file holds them all, and they can be supplied as a table.</source>
        <translation>Die Falldatei enthält sie alle, und sie können als Tabelle vorgelegt werden.</translation>
    </message>
    <message>
        <source>Contrast: %1</source>
        <translation>Gegenüberstellung: %1</translation>
    </message>
    <message>
        <source>This contrast can no longer be made. %1</source>
        <translation>Diese Gegenüberstellung lässt sich nicht mehr erstellen. %1</translation>
    </message>
    <message>
        <source>Unshaded passages with a line in the margin are the examiner&apos;s own words, or the text of a document. The program Ductus wrote the rest from its record of the case, which is called the case file.</source>
        <translation>Nicht hinterlegte Passagen mit einem Strich am Rand sind eigene Worte des Gutachters oder der Text eines Dokuments. Den Rest schrieb das Programm Ductus aus seiner Aufzeichnung des Falls, der sogenannten Falldatei.</translation>
    </message>
    <message>
        <source>The analysis assumes that each known document is wholly by the person to whom it is assigned, and that each questioned document has one author. The examiner was asked about four things that can hide a writer&apos;s style. Any answer but “%1” limits the results.</source>
        <translation>Die Analyse setzt voraus, dass jedes bekannte Dokument ganz von der Person stammt, der es zugeordnet ist, und dass jedes fragliche Dokument einen einzigen Autor hat. Der Gutachter wurde nach vier Umständen gefragt, die den Stil eines Verfassers verdecken können. Jede andere Antwort als „%1“ schränkt die Ergebnisse ein.</translation>
    </message>
    <message>
        <source>This declaration is the examiner&apos;s, and not the program&apos;s. It counts only if it is signed, and without any statement that is struck out. Neither the program nor this report claims to comply with any standard, code of practice or rule of court.</source>
        <translation>Dies ist die Erklärung des Gutachters, nicht des Programms. Sie gilt nur mit Unterschrift und ohne die durchgestrichenen Aussagen. Weder das Programm noch dieser Bericht beansprucht, einer Norm, einem Verhaltenskodex oder einer Verfahrensvorschrift zu entsprechen.</translation>
    </message>
    <message>
        <source>questioned writing</source>
        <translation>fragliche Texte</translation>
    </message>
    <message>
        <source>known writing of %1</source>
        <translation>bekannte Texte von %1</translation>
    </message>
    <message>
        <source>reference writing</source>
        <translation>Referenztexte</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Enthält</translation>
    </message>
    <message>
        <source>Analysed exhibits</source>
        <translation>Analysierte Beweisstücke</translation>
    </message>
    <message>
        <source>The %1 exhibits of known and reference writing are listed briefly. Each has its number in square brackets, its file, its reference if the examiner entered one, and the first %2 characters of its hash. The manifest has the whole hashes.</source>
        <translation>Die %1 Beweisstücke mit bekannten Texten und Referenztexten sind kurz aufgeführt. Zu jedem stehen seine Nummer in eckigen Klammern, seine Datei, sein Kennzeichen, falls der Gutachter eines eintrug, und die ersten %2 Zeichen seines Hashs. Das Verzeichnis enthält die vollständigen Hashes.</translation>
    </message>
    <message>
        <source>The manifest</source>
        <translation>Das Verzeichnis der Beweisstücke</translation>
    </message>
    <message>
        <source>Exhibits that are not listed above: %1. Nothing in them is marked as questioned, known or reference writing.</source>
        <translation>Oben nicht aufgeführte Beweisstücke: %1. Nichts darin ist als fraglicher oder bekannter Text oder als Referenztext gekennzeichnet.</translation>
    </message>
    <message>
        <source>The manifest is a separate file that goes with this report. It lists every exhibit with its size and its hash. Its own hash, below, would change if any exhibit were added, left out or altered, and another expert can compute it again from the case file.</source>
        <translation>Das Verzeichnis ist eine eigene Datei, die zu diesem Bericht gehört. Es führt jedes Beweisstück mit Größe und Hash auf. Sein eigener Hash, unten, würde sich ändern, wenn ein Beweisstück hinzugefügt, weggelassen oder verändert würde, und ein anderer Sachverständiger kann ihn aus der Falldatei neu berechnen.</translation>
    </message>
    <message>
        <source>It gives no file names, since this report uses pseudonyms.</source>
        <translation>Es nennt keine Dateinamen, da dieser Bericht Pseudonyme verwendet.</translation>
    </message>
    <message>
        <source>Exhibits in it</source>
        <translation>Beweisstücke darin</translation>
    </message>
    <message>
        <source>The case file, %1, holds an exact copy of each exhibit as it was imported. A hash (SHA-256) is a file&apos;s fingerprint; it says nothing of what happened to the file before then.</source>
        <translation>Die Falldatei, %1, enthält eine exakte Kopie jedes Beweisstücks, wie es importiert wurde. Ein Hash (SHA-256) ist der Fingerabdruck einer Datei; er sagt nichts darüber, was zuvor mit ihr geschah.</translation>
    </message>
    <message>
        <source>The text goes on, and the result rests on all of it. It is so long that only the part printed here was explained: the colours, plots and lines describe that part alone.</source>
        <translation>Der Text geht weiter, und das Ergebnis beruht auf dem ganzen Text. Er ist so lang, dass nur der hier gedruckte Teil erklärt wurde: Farben, Diagramme und Zeilen beschreiben allein diesen Teil.</translation>
    </message>
    <message>
        <source>%1: the text, coloured by %2</source>
        <translation>%1: der Text, gefärbt nach %2</translation>
    </message>
    <message>
        <source>%1: the text</source>
        <translation>%1: der Text</translation>
    </message>
    <message>
        <source>%1: what moved the model&apos;s score</source>
        <translation>%1: was den Punktwert des Modells bewegte</translation>
    </message>
    <message>
        <source>A word can move the score because of what the text is about, and not who wrote it. That is why each name and each ratio is checked with such words hidden. The two techniques ask different questions, so their figures differ.</source>
        <translation>Ein Wort kann den Punktwert wegen des Themas bewegen und nicht wegen des Verfassers. Darum wird jeder Name und jeder Quotient geprüft, während solche Wörter verborgen sind. Die beiden Verfahren stellen verschiedene Fragen, daher weichen ihre Zahlen ab.</translation>
    </message>
    <message>
        <source>The plot shows an evenly spread sample of the known texts: %1 by %2, and %3 by the other candidates.</source>
        <translation>Das Diagramm zeigt eine gleichmäßig verteilte Stichprobe der bekannten Texte: %1 von %2 und %3 von den anderen Kandidaten.</translation>
    </message>
    <message>
        <source>%1: the strongest words in their context</source>
        <translation>%1: die stärksten Wörter in ihrem Kontext</translation>
    </message>
    <message>
        <source>The model gives each candidate a score for each text: the higher it is, the more the text is like that candidate&apos;s writing. Two techniques, called LIME and SHAP, estimate how far each word or mark pushed a score toward the candidate or away. They describe the model, and are no further evidence.</source>
        <translation>Das Modell gibt jedem Kandidaten für jeden Text einen Punktwert: Je höher er ist, desto mehr ähnelt der Text den Texten dieses Kandidaten. Zwei Verfahren, LIME und SHAP, schätzen, wie weit jedes Wort oder Zeichen einen Punktwert zum Kandidaten hin oder von ihm weg verschob. Sie beschreiben das Modell und sind kein weiterer Beweis.</translation>
    </message>
    <message>
        <source>In tests, %1 was named for %2 of their own %3 texts, and wrongly named for %4 of the other writers&apos; texts.</source>
        <translation>In Tests wurde %1 bei %2 der %3 eigenen Texte benannt und bei %4 der Texte anderer Verfasser zu Unrecht.</translation>
    </message>
    <message>
        <source>This document was also analysed with another model or on another assumption, with these results.</source>
        <translation>Dieses Dokument wurde auch mit einem anderen Modell oder unter einer anderen Annahme analysiert, mit diesen Ergebnissen.</translation>
    </message>
    <message>
        <source>The ratio may be too high: when all the candidates were compared, the likeness seemed to come from the text&apos;s subject.</source>
        <translation>Der Quotient kann zu hoch sein: Beim Vergleich aller Kandidaten schien die Ähnlichkeit vom Thema des Textes herzurühren.</translation>
    </message>
    <message>
        <source>The ratio may be too high: when all the candidates were compared, the text proved unlike all their known writing.</source>
        <translation>Der Quotient kann zu hoch sein: Beim Vergleich aller Kandidaten erwies sich der Text als allen ihren bekannten Texten unähnlich.</translation>
    </message>
    <message>
        <source>One word, “%1”, gives over a quarter of the likeness that the model found. If it is a name, a signature or the text&apos;s subject, this result may not rest on style.</source>
        <translation>Ein einziges Wort, „%1“, liefert über ein Viertel der Ähnlichkeit, die das Modell fand. Ist es ein Name, eine Unterschrift oder das Thema des Textes, beruht dieses Ergebnis womöglich nicht auf dem Stil.</translation>
    </message>
    <message>
        <source>The document shows none of the single habits that clearly tell the known writers apart.</source>
        <translation>Das Dokument zeigt keine der einzelnen Gewohnheiten, die die bekannten Verfasser klar unterscheiden.</translation>
    </message>
    <message>
        <source>The table sets this document beside the known writing, in the habits that best tell the writers apart.</source>
        <translation>Die Tabelle stellt dieses Dokument neben die bekannten Texte, in den Gewohnheiten, die die Verfasser am besten unterscheiden.</translation>
    </message>
    <message>
        <source>They illustrate the result, and are no further evidence.</source>
        <translation>Sie veranschaulichen das Ergebnis und sind kein weiterer Beweis.</translation>
    </message>
    <message>
        <source>Any text agrees with someone in some habits, so no row is a finding against anyone.</source>
        <translation>Jeder Text stimmt in manchen Gewohnheiten mit jemandem überein, daher ist keine Zeile ein Befund gegen jemanden.</translation>
    </message>
    <message>
        <source>The habits were found in the known writing alone, by counting apart from the model.</source>
        <translation>Die Gewohnheiten wurden allein in den bekannten Texten gefunden, durch Zählen unabhängig vom Modell.</translation>
    </message>
    <message>
        <source>The document is very long, so only its first %L1 words are counted here.</source>
        <translation>Das Dokument ist sehr lang, daher werden hier nur seine ersten %L1 Wörter gezählt.</translation>
    </message>
    <message>
        <source>The table ranks the candidates.</source>
        <translation>Die Tabelle ordnet die Kandidaten nach Rang.</translation>
    </message>
    <message>
        <source>Date of its first part</source>
        <translation>Datum des ersten Teils</translation>
    </message>
    <message>
        <source>The proposition is that %1, and the alternative is that %2.</source>
        <translation>Die Hypothese lautet „%1“, die Alternative „%2“.</translation>
    </message>
    <message>
        <source>The examiner picked the habits below, and the program counted how often each writer has them.</source>
        <translation>Der Gutachter hat die folgenden Gewohnheiten ausgewählt, und das Programm hat gezählt, wie oft jeder Verfasser sie zeigt.</translation>
    </message>
    <message>
        <source>Further habits that the examiner picked, but left out of this report: %1.</source>
        <translation>Weitere Gewohnheiten, die der Gutachter ausgewählt, aber in diesem Bericht weggelassen hat: %1.</translation>
    </message>
    <message>
        <source>A training is one run in which the program learns a model from the known writing. Its seed is the number that fixes its random choices, so that it can be repeated.</source>
        <translation>Ein Training ist ein Durchlauf, in dem das Programm aus den bekannten Texten ein Modell lernt. Sein Startwert ist die Zahl, die seine Zufallsentscheidungen festlegt, sodass es sich wiederholen lässt.</translation>
    </message>
    <message>
        <source>The primary model is the one that the examiner chose for the case. A model is stale if the known or reference writing has changed since it was trained.</source>
        <translation>Das Hauptmodell ist das, das der Gutachter für den Fall gewählt hat. Ein Modell ist veraltet, wenn sich die bekannten Texte oder Referenztexte seit seinem Training geändert haben.</translation>
    </message>
    <message>
        <source>model set aside</source>
        <translation>Modell beiseitegelegt</translation>
    </message>
    <message>
        <source>There are none: every ranking and ratio that the case file holds is in this report.</source>
        <translation>Es gibt keine: Jede Rangfolge und jeder Quotient in der Falldatei steht in diesem Bericht.</translation>
    </message>
    <message>
        <source>The case file also holds explanations of which words moved a score: %1. They draw no conclusion, and a list of them can be supplied.</source>
        <translation>Die Falldatei enthält auch Erklärungen dazu, welche Wörter einen Punktwert bewegten: %1. Sie ziehen keine Schlussfolgerung, und eine Liste kann vorgelegt werden.</translation>
    </message>
    <message>
        <source>The case file keeps a log of every import, edit, training and finding. Each entry has a hash, a fingerprint that depends on the entry and on all those before it. The hash below is that of the last entry when this report was made, so it shows whether a case file is the one behind this report. It cannot show that the file was not rewritten before then, and the times are those of the examiner&apos;s computer.</source>
        <translation>Die Falldatei führt ein Protokoll über jeden Import, jede Änderung, jedes Training und jeden Befund. Jeder Eintrag hat einen Hash, einen Fingerabdruck, der von ihm und allen vorigen abhängt. Der Hash unten ist der des letzten Eintrags bei Erstellung dieses Berichts und zeigt daher, ob eine Falldatei die diesem Bericht zugrunde liegende ist. Er kann nicht zeigen, dass die Datei zuvor nicht umgeschrieben wurde, und die Zeiten sind die des Computers des Gutachters.</translation>
    </message>
    <message>
        <source>These are all the entries, except those for the trainings and analyses in the appendix before this one, and for typing the examiner&apos;s parts of this report. The details are in the log&apos;s own terms.</source>
        <translation>Dies sind alle Einträge außer denen zu den Trainings und Analysen im vorigen Anhang und zum Eingeben der Berichtsteile des Gutachters. Die Einzelheiten stehen in den eigenen Begriffen des Protokolls.</translation>
    </message>
    <message>
        <source>This appendix lets the court see whether other analyses were tried and gave other results. The examiner cannot leave a training or a stored finding out of it. It cannot show work done in another program, in a copy of the case file or while that file was open for reading only. Nor does the program record searches and other browsing of the texts, trial edits to a copy of a text, or an explanation that was stopped early.</source>
        <translation>Dieser Anhang lässt das Gericht erkennen, ob andere Analysen versucht wurden und andere Ergebnisse lieferten. Der Gutachter kann kein Training und keinen gespeicherten Befund daraus weglassen. Der Anhang zeigt keine Arbeit in einem anderen Programm, in einer Kopie der Falldatei oder während diese schreibgeschützt geöffnet war. Auch zeichnet das Programm weder Suchen und sonstiges Durchsehen der Texte auf noch probeweise Änderungen an der Kopie eines Textes oder eine vorzeitig abgebrochene Erklärung.</translation>
    </message>
    <message>
        <source>further files were added</source>
        <translation>weitere Dateien wurden hinzugefügt</translation>
    </message>
    <message>
        <source>the recorded writer, role or description of documents was changed</source>
        <translation>der vermerkte Verfasser, die Rolle oder die Beschreibung von Dokumenten wurde geändert</translation>
    </message>
    <message>
        <source>writers were renamed or merged</source>
        <translation>Verfasser wurden umbenannt oder zusammengeführt</translation>
    </message>
    <message>
        <source>documents were withdrawn from the analysis</source>
        <translation>Dokumente wurden aus der Analyse zurückgezogen</translation>
    </message>
    <message>
        <source>passages were left out of the analysis</source>
        <translation>Passagen wurden von der Analyse ausgeschlossen</translation>
    </message>
    <message>
        <source>passages that had been left out were taken in</source>
        <translation>ausgeschlossene Passagen wurden wieder einbezogen</translation>
    </message>
    <message>
        <source>a concern about the material was acted on</source>
        <translation>auf ein Bedenken zum Material hin wurde gehandelt</translation>
    </message>
    <message>
        <source>documents were cut into parts</source>
        <translation>Dokumente wurden in Teile zerlegt</translation>
    </message>
    <message>
        <source>texts were joined</source>
        <translation>Texte wurden zusammengefügt</translation>
    </message>
    <message>
        <source>the text of a scan was checked and confirmed</source>
        <translation>der Text eines Scans wurde geprüft und bestätigt</translation>
    </message>
    <message>
        <source>an earlier change was undone</source>
        <translation>eine frühere Änderung wurde rückgängig gemacht</translation>
    </message>
    <message>
        <source>an undone change was made again</source>
        <translation>eine rückgängig gemachte Änderung wurde wiederholt</translation>
    </message>
    <message>
        <source>a model was trained</source>
        <translation>ein Modell wurde trainiert</translation>
    </message>
    <message>
        <source>a model was brought in from another case</source>
        <translation>ein Modell wurde aus einem anderen Fall übernommen</translation>
    </message>
    <message>
        <source>another model was made the main one</source>
        <translation>ein anderes Modell wurde zum Hauptmodell gemacht</translation>
    </message>
    <message>
        <source>a model was set aside</source>
        <translation>ein Modell wurde beiseitegelegt</translation>
    </message>
    <message>
        <source>a model that had been set aside was brought back</source>
        <translation>ein beiseitegelegtes Modell wurde zurückgeholt</translation>
    </message>
    <message>
        <source>After the first results had been obtained, %1.</source>
        <translation>Nachdem die ersten Ergebnisse vorlagen, geschah Folgendes: %1.</translation>
    </message>
    <message>
        <source>The appendix “Every analysis that was run” gives the details.</source>
        <translation>Der Anhang „Alle durchgeführten Analysen“ nennt die Einzelheiten.</translation>
    </message>
    <message>
        <source>Further serious concerns: %L1.</source>
        <translation>Weitere ernste Bedenken: %L1.</translation>
    </message>
    <message>
        <source>The appendix “Exclusions and screening” lists them.</source>
        <translation>Der Anhang „Ausschlüsse und Vorprüfung“ führt sie auf.</translation>
    </message>
    <message>
        <source>The document %1 consists of %2 separate texts, which the examiner joined.</source>
        <translation>Das Dokument %1 besteht aus %2 getrennten Texten, die der Gutachter zusammengefügt hat.</translation>
    </message>
    <message>
        <source>The examiner joined separate texts to make: %1.</source>
        <translation>Der Gutachter hat getrennte Texte zusammengefügt zu: %1.</translation>
    </message>
    <message>
        <source>That one person wrote all the parts is the examiner&apos;s assumption, and was not tested. If it is wrong, the result does not hold.</source>
        <translation>Dass eine Person alle Teile schrieb, ist eine Annahme des Gutachters und wurde nicht geprüft. Ist sie falsch, gilt das Ergebnis nicht.</translation>
    </message>
    <message>
        <source>For %1, the model “%2” gave: %3.</source>
        <translation>Für %1 ergab das Modell „%2“: %3.</translation>
    </message>
    <message>
        <source>A ratio gives some support to a candidate, yet someone else is named, or nobody, for: %1. Support for a candidate does not single them out: someone else may fit as well.</source>
        <translation>Ein Quotient stützt in gewissem Maß die Autorschaft eines Kandidaten, doch benannt wird ein anderer oder niemand, bei: %1. Unterstützung hebt einen Kandidaten nicht heraus: Jemand anderes kann ebenso gut passen.</translation>
    </message>
    <message>
        <source>The writing gives some support to a candidate, but does not set them apart from everyone else. Another person may fit it as well.</source>
        <translation>Der Text stützt in gewissem Maß die Autorschaft eines Kandidaten, hebt ihn aber nicht von allen anderen ab. Eine andere Person kann ebenso gut passen.</translation>
    </message>
    <message>
        <source>A ratio gives some support to a candidate, although the likeness may come from the subject, or the text is unlike all the known writing, for: %1. That ratio may be too high.</source>
        <translation>Ein Quotient stützt in gewissem Maß die Autorschaft eines Kandidaten, obwohl die Ähnlichkeit vom Thema herrühren kann oder der Text allen bekannten Texten unähnlich ist, bei: %1. Dieser Quotient kann zu hoch sein.</translation>
    </message>
    <message>
        <source>Some of the support may come from the subject or the kind of text, and not from the writer&apos;s style.</source>
        <translation>Ein Teil der Unterstützung kann vom Thema oder der Art des Textes herrühren und nicht vom Stil des Verfassers.</translation>
    </message>
    <message>
        <source>The examiner set the model “%1” aside, and gave this reason: “%2”.</source>
        <translation>Der Gutachter hat das Modell „%1“ beiseitegelegt und diesen Grund angegeben: „%2“.</translation>
    </message>
    <message>
        <source>The case holds the model “%1”, which was made before the known writing last changed. This report does not rest on it.</source>
        <translation>Der Fall enthält das Modell „%1“, das vor der letzten Änderung der bekannten Texte erstellt wurde. Dieser Bericht stützt sich nicht darauf.</translation>
    </message>
    <message>
        <source>The case holds the model “%1”, on which this report does not rest.</source>
        <translation>Der Fall enthält das Modell „%1“, auf das sich dieser Bericht nicht stützt.</translation>
    </message>
    <message>
        <source>The model “%1” was made by an earlier version of the program, under other rules. It names nobody and gives no ratio.</source>
        <translation>Das Modell „%1“ wurde von einer früheren Version des Programms nach anderen Regeln erstellt. Es benennt niemanden und gibt keinen Quotienten an.</translation>
    </message>
    <message>
        <source>Several settings of the method were tried on the known writing. If the best was then chosen, its tests make it look more reliable than it is.</source>
        <translation>Mehrere Einstellungen der Methode wurden an den bekannten Texten erprobt. Wurde dann die beste gewählt, lassen ihre Tests sie verlässlicher erscheinen, als sie ist.</translation>
    </message>
    <message>
        <source>The examiner judged %L1 of the places that a search found to be no true example of the habit, and no count includes them.</source>
        <translation>Der Gutachter hat %L1 der von einer Suche gefundenen Stellen als kein echtes Beispiel der Gewohnheit beurteilt, und keine Zählung enthält sie.</translation>
    </message>
    <message>
        <source>The case had been analysed before, under earlier rules. Findings from then, on which this report does not rest: %1.</source>
        <translation>Der Fall war schon zuvor nach früheren Regeln analysiert worden. Damalige Befunde, auf die sich dieser Bericht nicht stützt: %1.</translation>
    </message>
    <message>
        <source>Earlier results that no longer apply: %L1. The appendix “Every analysis that was run” lists them.</source>
        <translation>Frühere Ergebnisse, die nicht mehr gelten: %L1. Der Anhang „Alle durchgeführten Analysen“ führt sie auf.</translation>
    </message>
    <message>
        <source>A ratio was given without other people&apos;s writing to stand for everyone else who could be the author. It rests on the few other writers at hand, and can overstate the support if the author writes unlike any of them.</source>
        <translation>Ein Quotient wurde ohne Texte anderer Personen angegeben, die für alle übrigen möglichen Autoren stehen. Er beruht auf den wenigen vorhandenen anderen Verfassern und kann die Unterstützung überzeichnen, wenn der Autor anders schreibt als sie alle.</translation>
    </message>
    <message>
        <source>The tests of the method used %1 of the %2 known documents whole.</source>
        <translation>Die Tests der Methode verwendeten %1 der %2 bekannten Dokumente vollständig.</translation>
    </message>
    <message>
        <source>The known writing is uneven: %1 words by %2, but %3 by %4. The method allows for the amount, but not for its variety.</source>
        <translation>Die bekannten Texte sind ungleich verteilt: %1 Wörter von %2, aber %3 von %4. Die Methode berücksichtigt die Menge, nicht aber die Vielfalt.</translation>
    </message>
    <message>
        <source>The case does not record that the known writing is of the same kind (genre) as: %1. People write differently in different kinds of text, and the tests do not measure that.</source>
        <translation>Im Fall ist nicht vermerkt, dass die bekannten Texte von derselben Art (Textsorte) sind wie: %1. Menschen schreiben in verschiedenen Textsorten verschieden, und die Tests messen das nicht.</translation>
    </message>
    <message>
        <source>There is a serious concern about the text of: %1. It is stated with the result.</source>
        <translation>Es besteht ein ernstes Bedenken zum Text von: %1. Es ist beim Ergebnis genannt.</translation>
    </message>
    <message>
        <source>With the words about the subject hidden, the evidence weakens or points another way for: %1. Subject matter, and not style, may be the cause.</source>
        <translation>Sind die Wörter zum Thema verborgen, werden die Befunde schwächer oder weisen in eine andere Richtung bei: %1. Die Ursache kann das Thema sein und nicht der Stil.</translation>
    </message>
    <message>
        <source>A ratio was held down, because a stranger&apos;s text could match the candidate as well by chance, for: %1.</source>
        <translation>Ein Quotient wurde niedrig gehalten, weil der Text eines Fremden zufällig ebenso gut zum Kandidaten passen könnte, bei: %1.</translation>
    </message>
    <message>
        <source>The estimate of which words moved the model&apos;s score (LIME) is unreliable for: %1. The result itself does not depend on it.</source>
        <translation>Die Schätzung, welche Wörter den Punktwert des Modells bewegten (LIME), ist unzuverlässig bei: %1. Das Ergebnis selbst hängt nicht davon ab.</translation>
    </message>
    <message>
        <source>The question whether the writer changed was weighed for two people only, and for one change at most. Messages by anyone else may pass for either person&apos;s.</source>
        <translation>Die Frage, ob der Verfasser wechselte, wurde nur für zwei Personen und höchstens einen Wechsel abgewogen. Nachrichten Dritter können als die einer der beiden durchgehen.</translation>
    </message>
    <message>
        <source>The examiner withdrew %1 of the case&apos;s documents from the analysis, or replaced them by cutting or joining. The audit log gives the reasons.</source>
        <translation>Der Gutachter hat %1 der Dokumente des Falls aus der Analyse zurückgezogen oder durch Zerlegen oder Zusammenfügen ersetzt. Das Prüfprotokoll nennt die Gründe.</translation>
    </message>
    <message>
        <source>Nothing in this report measures how often a comparison of habits misleads.</source>
        <translation>Nichts in diesem Bericht misst, wie oft ein Vergleich von Gewohnheiten in die Irre führt.</translation>
    </message>
    <message>
        <source>No date is recorded.</source>
        <translation>Es ist kein Datum vermerkt.</translation>
    </message>
    <message>
        <source>The date is %1.</source>
        <translation>Das Datum ist %1.</translation>
    </message>
    <message>
        <source>The dates run from %1 to %2.</source>
        <translation>Die Daten reichen von %1 bis %2.</translation>
    </message>
    <message>
        <source>None is recorded for %L1 of the texts.</source>
        <translation>Für %L1 der Texte ist keine Angabe vermerkt.</translation>
    </message>
    <message>
        <source>The kind of writing is not recorded.</source>
        <translation>Die Textsorte ist nicht vermerkt.</translation>
    </message>
    <message>
        <source>The kind of writing is recorded as: %1.</source>
        <translation>Als Textsorte ist vermerkt: %1.</translation>
    </message>
    <message>
        <source>There is one text, of %L1 words.</source>
        <translation>Es gibt einen Text mit %L1 Wörtern.</translation>
    </message>
    <message>
        <source>There are %L1 texts, of %L2 words in all.</source>
        <translation>Es gibt %L1 Texte mit insgesamt %L2 Wörtern.</translation>
    </message>
    <message>
        <source>The case holds no document whose writer is in question.</source>
        <translation>Der Fall enthält kein Dokument, dessen Verfasser in Frage steht.</translation>
    </message>
    <message>
        <source>The writing whose author is in question is called the questioned writing.</source>
        <translation>Die Texte, deren Autor in Frage steht, heißen fragliche Texte.</translation>
    </message>
    <message>
        <source>The examiner joined these %1 texts into the one document %2, on the assumption that one person wrote them all. The reason given is: “%3”</source>
        <translation>Der Gutachter hat diese %1 Texte zu dem einen Dokument %2 zusammengefügt, unter der Annahme, dass eine Person sie alle schrieb. Als Grund ist angegeben: „%3“</translation>
    </message>
    <message>
        <source>The case holds no writing that is known to be by a candidate.</source>
        <translation>Der Fall enthält keinen Text, der bekanntermaßen von einem Kandidaten stammt.</translation>
    </message>
    <message>
        <source>The known writing is taken to be by the people below, who are called candidates.</source>
        <translation>Die bekannten Texte gelten als von den folgenden Personen verfasst, die Kandidaten heißen.</translation>
    </message>
    <message>
        <source>The program learnt the candidates&apos; habits from another case&apos;s writing, and not from this.</source>
        <translation>Das Programm hat die Gewohnheiten der Kandidaten aus den Texten eines anderen Falls gelernt, nicht aus diesen.</translation>
    </message>
    <message>
        <source>The reference writing is by other people, and shows how someone who is not a candidate might write. Its writers number %L1.</source>
        <translation>Die Referenztexte stammen von anderen Personen und zeigen, wie jemand schreiben könnte, der kein Kandidat ist. Die Zahl ihrer Verfasser ist %L1.</translation>
    </message>
    <message>
        <source>Some passages, such as quoted replies and signatures, were left out of the analysis. The appendix “Exclusions and screening” counts them.</source>
        <translation>Manche Passagen, etwa zitierte Antworten und Signaturen, wurden von der Analyse ausgeschlossen. Der Anhang „Ausschlüsse und Vorprüfung“ zählt sie.</translation>
    </message>
    <message>
        <source>The appendix “Exhibits” identifies the files from which the texts were taken.</source>
        <translation>Der Anhang „Beweisstücke“ bezeichnet die Dateien, denen die Texte entnommen wurden.</translation>
    </message>
    <message>
        <source>Published basis: %1.</source>
        <translation>Veröffentlichte Grundlage: %1.</translation>
    </message>
    <message>
        <source>Ductus&apos;s own, and unpublished: %1.</source>
        <translation>Eigene, unveröffentlichte Entwicklung von Ductus: %1.</translation>
    </message>
    <message>
        <source>References</source>
        <translation>Literatur</translation>
    </message>
    <message>
        <source>The timeline</source>
        <translation>Der Zeitverlauf</translation>
    </message>
    <message>
        <source>The default method is fitted, with its usual settings, to the two people and the control texts alone. It needs %1 held-out messages by each, from %2 groups. A logistic regression on those, with both people counting alike, turns the owner&apos;s lead in score into a message&apos;s log ratio l. Its slope moves from one value at %3 words to another at %4, with the logarithm of the length. Messages that are too short, repeated, copied or unlike the known writing are left out.</source>
        <translation>Die Standardmethode wird mit ihren üblichen Einstellungen allein an die beiden Personen und die Kontrolltexte angepasst. Sie braucht von jeder %1 zurückgehaltene Nachrichten aus %2 Gruppen. Eine logistische Regression darauf, in der beide Personen gleich zählen, macht aus dem Punktvorsprung des Inhabers den logarithmierten Quotienten l einer Nachricht. Ihre Steigung geht mit dem Logarithmus der Länge von einem Wert bei %3 Wörtern zu einem anderen bei %4 über. Nachrichten, die zu kurz, wiederholt, kopiert oder den bekannten Texten unähnlich sind, werden ausgelassen.</translation>
    </message>
    <message>
        <source>The ratio for a change is the mean, over each message as the other person&apos;s first, of exp(−t · Σl) from there to the end, where each l counts for at most ln %1. The terms of that mean give the probability of each place. Neighbouring messages are alike, so t is whichever of %2 best places the change in %3 runs that are spliced from the two people&apos;s consecutive held-out messages. Those runs are as long as the questioned one, up to %4 messages.</source>
        <translation>Der Quotient für einen Wechsel ist das Mittel, über jede Nachricht als erste der anderen Person, von exp(−t · Σl) von dort bis zum Ende, wobei jedes l höchstens mit ln %1 zählt. Die Glieder dieses Mittels ergeben die Wahrscheinlichkeit jeder Stelle. Benachbarte Nachrichten ähneln einander; daher ist t derjenige Wert aus %2, der den Wechsel in %3 Folgen am besten bestimmt, die aus aufeinanderfolgenden zurückgehaltenen Nachrichten beider Personen zusammengesetzt sind. Diese Folgen sind so lang wie die fragliche, bis zu %4 Nachrichten.</translation>
    </message>
    <message>
        <source>A change is claimed only if its ratio is over %1, and over those of %2% of as many runs by the owner alone. Otherwise the ratio is at most 1. No stated ratio or its inverse passes %3. The ratio is withheld in these cases.</source>
        <translation>Ein Wechsel wird nur behauptet, wenn sein Quotient über %1 liegt und über denen von %2 % ebenso vieler Folgen des Inhabers allein. Sonst ist der Quotient höchstens 1. Kein angegebener Quotient und kein Kehrwert übersteigt %3. In diesen Fällen wird der Quotient zurückgehalten.</translation>
    </message>
    <message>
        <source>When each half of the held-out messages is judged by a rule from the other half, Cllr is over %1, or over %2% of the owner&apos;s runs get a change.</source>
        <translation>Wird jede Hälfte der zurückgehaltenen Nachrichten nach einer Regel aus der anderen beurteilt, liegt Cllr über %1, oder über %2 % der Folgen des Inhabers erhalten einen Wechsel.</translation>
    </message>
    <message>
        <source>The favoured person&apos;s mean score has come less than %1% of the way from its level in the other&apos;s messages to its level in their own.</source>
        <translation>Der mittlere Punktwert der Person, auf die die Befunde weisen, hat weniger als %1 % des Wegs von seiner Höhe in den Nachrichten der anderen zu seiner Höhe in ihren eigenen zurückgelegt.</translation>
    </message>
    <message>
        <source>The owner is favoured, but some stretch speaks for the other person more than it does in nearly all of the owner&apos;s runs.</source>
        <translation>Die Befunde weisen auf den Inhaber, doch ein Teilstück weist stärker auf die andere Person als in fast allen Folgen des Inhabers.</translation>
    </message>
    <message>
        <source>With topic words masked, the messages after the change favour the other person less than %1 to 1, or a run that favoured the owner favours a change.</source>
        <translation>Bei maskierten Themenwörtern weisen die Nachrichten nach dem Wechsel mit weniger als %1 zu 1 auf die andere Person, oder eine Folge, die auf den Inhaber wies, spricht für einen Wechsel.</translation>
    </message>
    <message>
        <source>logistic regression to turn scores into likelihood ratios</source>
        <translation>logistische Regression, um Punktwerte in Likelihood-Quotienten umzuwandeln</translation>
    </message>
    <message>
        <source>the rule for a change, its tests and every threshold</source>
        <translation>die Regel für einen Wechsel, ihre Tests und jeder Schwellenwert</translation>
    </message>
    <message>
        <source>Comparing questioned documents with each other</source>
        <translation>Vergleich fraglicher Dokumente untereinander</translation>
    </message>
    <message>
        <source>The openings of two documents are compared in the default method&apos;s views, at the length that the shorter reaches. Their likeness is turned into a ratio by trials on pairs of known and reference texts, each pair in views that were made without its writers. The ratio is kept within the bounds that so many writers allow, and is withheld unless the upper limit of Cllr is below 1.</source>
        <translation>Die Anfänge zweier Dokumente werden in den Sichten der Standardmethode verglichen, bei der Länge, die das kürzere erreicht. Ihre Ähnlichkeit wird durch Versuche an Paaren bekannter Texte und Referenztexte in einen Quotienten umgewandelt, jedes Paar in Sichten, die ohne seine Verfasser erstellt wurden. Der Quotient bleibt in den Grenzen, die so viele Verfasser erlauben, und wird zurückgehalten, sofern die Obergrenze von Cllr nicht unter 1 liegt.</translation>
    </message>
    <message>
        <source>the measure Cllr</source>
        <translation>das Maß Cllr</translation>
    </message>
    <message>
        <source>limiting a ratio by the amount of test data</source>
        <translation>die Begrenzung eines Quotienten nach der Menge der Testdaten</translation>
    </message>
    <message>
        <source>the measure of likeness and the arrangement of the trials</source>
        <translation>das Ähnlichkeitsmaß und die Anordnung der Versuche</translation>
    </message>
    <message>
        <source>The contrast of habits</source>
        <translation>Die Gegenüberstellung der Gewohnheiten</translation>
    </message>
    <message>
        <source>A habit is considered only if the questioned writing has it, has another form of it, or is long enough to expect %1 uses at the highest writer&apos;s rate. Uses within one group of texts are not independent, so counts are first reduced. Each of a group&apos;s n choices between forms counts as 1 / (1 + (n − 1) · %2). A habit&apos;s uses and the words around them are divided by how far its variance between groups exceeds chance, and until a writer has at most %3 uses to a group.</source>
        <translation>Eine Gewohnheit wird nur berücksichtigt, wenn die fraglichen Texte sie oder eine andere Form davon zeigen oder lang genug sind, um bei der höchsten Rate eines Verfassers %1 Vorkommen erwarten zu lassen. Vorkommen innerhalb einer Textgruppe sind nicht unabhängig, daher werden die Zählungen zuerst verringert. Jede der n Entscheidungen einer Gruppe zwischen Formen zählt als 1 / (1 + (n − 1) · %2). Die Vorkommen einer Gewohnheit und die Wörter um sie werden durch den Faktor geteilt, um den ihre Varianz zwischen Gruppen den Zufall übersteigt, und so weit, dass ein Verfasser höchstens %3 Vorkommen je Gruppe hat.</translation>
    </message>
    <message>
        <source>Habits are ranked by the log odds ratio between two known writers, with ½ added to each count, less %1 standard errors, and averaged over all pairs of writers. Odds under %2 to 1 count as none. Whom a habit favours plays no part in its rank. A writer differs if the questioned use is %3 times less probable at their rate than at the closest writer&apos;s. All differ if even the closest is grossly off, with a deviance over %4. The habits are picked from many and are not independent, so they give no likelihood ratio.</source>
        <translation>Gewohnheiten werden nach dem logarithmierten Odds-Ratio zwischen zwei bekannten Verfassern geordnet, mit ½ zu jeder Zählung addiert, abzüglich %1 Standardfehlern und gemittelt über alle Verfasserpaare. Chancen unter %2 zu 1 zählen als keine. Auf wen eine Gewohnheit weist, spielt für ihren Rang keine Rolle. Ein Verfasser weicht ab, wenn der fragliche Gebrauch bei seiner Rate %3-mal weniger wahrscheinlich ist als bei der des nächstliegenden. Alle weichen ab, wenn selbst der nächstliegende weit danebenliegt, mit einer Devianz über %4. Die Gewohnheiten sind aus vielen ausgewählt und nicht unabhängig, daher ergeben sie keinen Likelihood-Quotienten.</translation>
    </message>
    <message>
        <source>all of this part</source>
        <translation>dieser ganze Teil</translation>
    </message>
    <message>
        <source>Putting scores on one scale</source>
        <translation>Punktwerte auf eine Skala bringen</translation>
    </message>
    <message>
        <source>A candidate&apos;s peers are the other candidates and the reference writers who write the same language and kind of text. A writer counts in full if the cosine of the two people&apos;s rates of letter triples is %1 or more, and their likenesses to the control texts&apos; genres lie within %2. The weight falls to nothing at %3 and at %4. People who share a group are of one kind. If most reference writers are further than %5 from a candidate, none of them counts.</source>
        <translation>Die Vergleichspersonen eines Kandidaten sind die anderen Kandidaten und die Referenzverfasser, die dieselbe Sprache und Textsorte schreiben. Ein Verfasser zählt voll, wenn der Kosinus der Buchstabentripel-Raten beider Personen mindestens %1 beträgt und ihre Ähnlichkeiten zu den Textsorten der Kontrolltexte höchstens %2 auseinanderliegen. Das Gewicht fällt bei %3 und bei %4 auf null. Personen, die eine Gruppe teilen, sind von einer Art. Sind die meisten Referenzverfasser weiter als %5 von einem Kandidaten entfernt, zählt keiner von ihnen.</translation>
    </message>
    <message>
        <source>The views&apos; raw scores are added with weights w from a multinomial logistic regression on the held-out texts, with the penalty %1 · Σ(w − mean w)². The weights are scaled to a mean of 1.</source>
        <translation>Die Rohwerte der Sichten werden mit Gewichten w aus einer multinomialen logistischen Regression auf den zurückgehaltenen Texten addiert, mit dem Strafterm %1 · Σ(w − Mittel von w)². Die Gewichte werden auf ein Mittel von 1 skaliert.</translation>
    </message>
    <message>
        <source>The masked score comes from this method with topic words masked. For a slow method, it comes from the default method on masked text.</source>
        <translation>Der maskierte Punktwert stammt von dieser Methode mit maskierten Themenwörtern. Bei einer langsamen Methode stammt er von der Standardmethode auf maskiertem Text.</translation>
    </message>
    <message>
        <source>Each candidate&apos;s score is standardised by its mean over the held-out texts of the candidate and their peers, with each writer counting alike, and by its standard deviation over the peers&apos; texts. The variance is drawn toward that of all candidates by %1 notional texts. The same is done once more at each length, for all candidates together, with the variance drawn toward 1 by %2 notional texts. From each score, the sum of the other candidates&apos; scores divided by the number of writers is then taken. The result is z, and m is the same for the masked score. A candidate&apos;s usual score is the mean z of their own held-out texts, drawn toward all candidates&apos; by %3 notional texts.</source>
        <translation>Der Punktwert jedes Kandidaten wird standardisiert mit seinem Mittel über die zurückgehaltenen Texte des Kandidaten und seiner Vergleichspersonen, wobei jeder Verfasser gleich zählt, und mit seiner Standardabweichung über die Texte der Vergleichspersonen. Die Varianz wird mit %1 gedachten Texten zu der aller Kandidaten hin gezogen. Dasselbe geschieht nochmals bei jeder Länge für alle Kandidaten zusammen, wobei die Varianz mit %2 gedachten Texten zu 1 hin gezogen wird. Von jedem Punktwert wird dann die Summe der Punktwerte der anderen Kandidaten, geteilt durch die Zahl der Verfasser, abgezogen. Das Ergebnis ist z, und m ist dasselbe für den maskierten Punktwert. Der übliche Punktwert eines Kandidaten ist das mittlere z seiner eigenen zurückgehaltenen Texte, mit %3 gedachten Texten zu dem aller Kandidaten hin gezogen.</translation>
    </message>
    <message>
        <source>Prior mean</source>
        <translation>A-priori-Mittel</translation>
    </message>
    <message>
        <source>Prior precision</source>
        <translation>A-priori-Präzision</translation>
    </message>
    <message>
        <source>d, from %1 words on</source>
        <translation>d, ab %1 Wörtern</translation>
    </message>
    <message>
        <source>d, at %1 words</source>
        <translation>d, bei %1 Wörtern</translation>
    </message>
    <message>
        <source>From scores to evidence</source>
        <translation>Von Punktwerten zur Beweiskraft</translation>
    </message>
    <message>
        <source>The topic discount λ rises from 0 to 1 as the candidates&apos; usual masked score falls from %1 to %2 of their usual score. With z₁ and m₁ for the leading candidate, x = z − λ · max(0, z₁ − max(m₁, %3)). The evidence is e = a · min(x, %4) + b · max(0, x − %4) − c · crowd + d. It is the natural logarithm of the likelihood ratio for “this candidate” against “a stranger who writes this kind of text”. The crowd is 0 below %5 candidates, and otherwise the score that %6% of them stay below, less %7.</source>
        <translation>Der Themenabschlag λ steigt von 0 auf 1, während der übliche maskierte Punktwert der Kandidaten von %1 auf %2 ihres üblichen Punktwerts fällt. Mit z₁ und m₁ für den führenden Kandidaten ist x = z − λ · max(0, z₁ − max(m₁, %3)). Die Beweiskraft ist e = a · min(x, %4) + b · max(0, x − %4) − c · crowd + d. Sie ist der natürliche Logarithmus des Likelihood-Quotienten für „dieser Kandidat“ gegenüber „ein Fremder, der diese Art von Text schreibt“. Der Term crowd ist 0 bei weniger als %5 Kandidaten und sonst der Punktwert, unter dem %6 % von ihnen bleiben, abzüglich %7.</translation>
    </message>
    <message>
        <source>The weights are fitted at each length by multinomial logistic regression on the trials, with the Gaussian priors in the table. Each trial chooses among the candidates and a stranger, who is as likely beforehand as all of them together. A candidate&apos;s trials count as %1 texts at most. With at least %2 candidates and as many reference writers, Burrows&apos;s Delta and the impostors method add a term each, with a prior mean of 0 and precisions of %3 and %4. The case file holds the fitted weights.</source>
        <translation>Die Gewichte werden bei jeder Länge durch multinomiale logistische Regression an die Versuche angepasst, mit den gaußschen A-priori-Verteilungen der Tabelle. Jeder Versuch wählt zwischen den Kandidaten und einem Fremden, der vorab so wahrscheinlich ist wie sie alle zusammen. Die Versuche eines Kandidaten zählen höchstens als %1 Texte. Bei mindestens %2 Kandidaten und ebenso vielen Referenzverfassern fügen Burrows&apos; Delta und die Impostoren-Methode je einen Term hinzu, mit einem A-priori-Mittel von 0 und Präzisionen von %3 und %4. Die Falldatei enthält die angepassten Gewichte.</translation>
    </message>
    <message>
        <source>With K candidates and E = exp(e), a candidate&apos;s probability among the candidates is E / ΣE, and their open odds are E / (K + the others&apos; ΣE). The stated likelihood ratio is E / (s + (1 − s) · the others&apos; mean E), where each of the others counts for at most %1. The share s is the larger of ½ and R / (R + %2) for R reference writers, and 0 for a candidate with no peers.</source>
        <translation>Bei K Kandidaten und E = exp(e) ist die Wahrscheinlichkeit eines Kandidaten unter den Kandidaten E / ΣE, und seine offenen Chancen sind E / (K + ΣE der anderen). Der angegebene Likelihood-Quotient ist E / (s + (1 − s) · mittleres E der anderen), wobei jeder andere höchstens mit %1 zählt. Der Anteil s ist bei R Referenzverfassern der größere Wert von ½ und R / (R + %2), und 0 für einen Kandidaten ohne Vergleichspersonen.</translation>
    </message>
    <message>
        <source>the impostors method</source>
        <translation>die Impostoren-Methode</translation>
    </message>
    <message>
        <source>the formula, the topic discount and the priors</source>
        <translation>die Formel, der Themenabschlag und die A-priori-Verteilungen</translation>
    </message>
    <message>
        <source>When a name or a ratio is given</source>
        <translation>Wann ein Name oder ein Quotient angegeben wird</translation>
    </message>
    <message>
        <source>A text gets no name and no ratio if it has under %1 words, or if over %2% of its runs of three words repeat, or if its kind or its share of unfamiliar letter runs lies well beyond that of %3% of the held-out texts. Passages of %4 words or more that the known or reference texts hold are left out; if they make over %5% of it, nobody is named, and whoever was copied gets no ratio. At the text&apos;s length, %6 independent known texts must have been tested, with a usual score of %7 or more and ratios that are better than useless.</source>
        <translation>Ein Text erhält weder Namen noch Quotienten, wenn er unter %1 Wörter hat, wenn sich über %2 % seiner Dreiwortfolgen wiederholen oder wenn seine Art oder sein Anteil unvertrauter Buchstabenfolgen weit jenseits dessen von %3 % der zurückgehaltenen Texte liegt. Passagen ab %4 Wörtern, die in den bekannten Texten oder Referenztexten stehen, werden ausgelassen; machen sie über %5 % aus, wird niemand benannt, und wer kopiert wurde, erhält keinen Quotienten. Bei der Länge des Textes müssen %6 unabhängige bekannte Texte getestet worden sein, mit einem üblichen Punktwert von mindestens %7 und Quotienten, die besser als nutzlos sind.</translation>
    </message>
    <message>
        <source>The bar is set on strangers&apos; texts, at this length and the two beside it, with each writer&apos;s texts sharing one vote. It is the highest of the open odds that let through %1% of the reference writers&apos; votes, %2% of the left-out candidates&apos; and %3% in each genre of control texts. As a probability it is never below %4 with no peers, falling to %5 with %6 peers. Its logarithm is then raised by %7 · λ².</source>
        <translation>Die Schwelle wird an Texten Fremder festgelegt, bei dieser Länge und den beiden benachbarten, wobei sich die Texte jedes Verfassers eine Stimme teilen. Sie ist der höchste der Werte der offenen Chancen, die %1 % der Stimmen der Referenzverfasser, %2 % derer der ausgelassenen Kandidaten und %3 % in jeder Textsorte der Kontrolltexte durchlassen. Als Wahrscheinlichkeit liegt sie ohne Vergleichspersonen nie unter %4, fallend auf %5 bei %6 Vergleichspersonen. Ihr Logarithmus wird dann um %7 · λ² erhöht.</translation>
    </message>
    <message>
        <source>The leading candidate is named only if all of the following hold. Where the author is assumed to be a candidate, the first two are dropped.</source>
        <translation>Der führende Kandidat wird nur benannt, wenn alles Folgende zutrifft. Wird angenommen, dass der Autor ein Kandidat ist, entfallen die ersten beiden Bedingungen.</translation>
    </message>
    <message>
        <source>Their open odds pass the bar.</source>
        <translation>Seine offenen Chancen überschreiten die Schwelle.</translation>
    </message>
    <message>
        <source>Their z is at least %1 of their usual score. From %2 to %3 peers, that part falls to %4.</source>
        <translation>Sein z beträgt mindestens %1 seines üblichen Punktwerts. Von %2 bis %3 Vergleichspersonen fällt dieser Anteil auf %4.</translation>
    </message>
    <message>
        <source>They have peers, and a text of their own was tested.</source>
        <translation>Er hat Vergleichspersonen, und ein eigener Text von ihm wurde getestet.</translation>
    </message>
    <message>
        <source>Their z is not both over twice their usual score and %1 standard deviations above it, which would suggest copying. If it is, no ratio is given either.</source>
        <translation>Sein z liegt nicht zugleich über dem Doppelten seines üblichen Punktwerts und %1 Standardabweichungen darüber, was auf Kopieren hindeuten würde. Andernfalls wird auch kein Quotient angegeben.</translation>
    </message>
    <message>
        <source>Their probability is at least %1, and their ratio at least %2.</source>
        <translation>Seine Wahrscheinlichkeit beträgt mindestens %1 und sein Quotient mindestens %2.</translation>
    </message>
    <message>
        <source>Their m is above 0, and either within %1 of the highest m or at least %2 of it. If this alone fails, they get no ratio either.</source>
        <translation>Sein m liegt über 0 und entweder höchstens %1 unter dem höchsten m oder bei mindestens %2 davon. Scheitert allein dies, erhält er auch keinen Quotienten.</translation>
    </message>
    <message>
        <source>A ratio and its inverse stay within the larger of %1 and 1 + the number of peers. A ratio passes %1 only if the candidate is named or the leaders are too close to part, and if E / K passes a bar that lets through %2 times as many strangers, and is at least %3 as a probability. It is at most 1 for the others when the leader has the probability and the ratio for a name. For someone who is not named, it is withheld if it reaches %4 while m is under %5, or its inverse does while m is over %6.</source>
        <translation>Ein Quotient und sein Kehrwert bleiben innerhalb des größeren Werts von %1 und 1 + der Zahl der Vergleichspersonen. Ein Quotient übersteigt %1 nur, wenn der Kandidat benannt ist oder die Führenden zu nah beieinanderliegen, um sie zu trennen, und wenn E / K eine Schwelle überschreitet, die %2-mal so viele Fremde durchlässt und als Wahrscheinlichkeit mindestens %3 beträgt. Für die anderen ist er höchstens 1, wenn der Führende die Wahrscheinlichkeit und den Quotienten für eine Benennung hat. Für jemanden, der nicht benannt ist, wird er zurückgehalten, wenn er %4 erreicht, während m unter %5 liegt, oder wenn sein Kehrwert dies tut, während m über %6 liegt.</translation>
    </message>
    <message>
        <source>thresholds from held-out examples, known as conformal prediction</source>
        <translation>Schwellenwerte aus zurückgehaltenen Beispielen, bekannt als Conformal Prediction</translation>
    </message>
    <message>
        <source>the tests, the form of the bound and every threshold</source>
        <translation>die Prüfungen, die Form der Grenze und jeder Schwellenwert</translation>
    </message>
    <message>
        <source>Testing on texts that were held out</source>
        <translation>Tests an zurückgehaltenen Texten</translation>
    </message>
    <message>
        <source>A trial scores a text with a model that was fitted without the text&apos;s group, which is the set of texts that belong with it, such as one conversation. Each candidate&apos;s groups are cut into %1 folds by date, or by subject if undated. A reference writer is left out whole. With %2 writers or more, further folds leave out whole candidates, who then stand for strangers. Above %3 texts, or for a slow method, fewer folds are run. The vocabulary and the centres are taken from all the texts, without their authors.</source>
        <translation>Ein Versuch bewertet einen Text mit einem Modell, das ohne dessen Gruppe angepasst wurde, also ohne die zu ihm gehörenden Texte, etwa eine Unterhaltung. Die Gruppen jedes Kandidaten werden nach Datum, oder ohne Datum nach Thema, in %1 Teilmengen zerlegt. Ein Referenzverfasser wird ganz ausgelassen. Ab %2 Verfassern lassen weitere Durchgänge ganze Kandidaten aus, die dann für Fremde stehen. Über %3 Texten oder bei einer langsamen Methode gibt es weniger Durchgänge. Das Vokabular und die Zentren werden aus allen Texten genommen, ohne deren Autoren.</translation>
    </message>
    <message>
        <source>Trials are made at %1 words, as far as the writing reaches, by cutting long texts and joining short ones. A questioned text is judged at the highest length that it reaches, and by the mean of its passages if it is over twice the highest. With up to %2 candidates, control texts serve as further strangers. They come with Ductus, and were written by a language model in invented voices, in English, German and Persian.</source>
        <translation>Versuche werden bei %1 Wörtern gemacht, soweit die Texte reichen, indem lange Texte zerlegt und kurze zusammengefügt werden. Ein fraglicher Text wird bei der größten Länge beurteilt, die er erreicht, und nach dem Mittel seiner Passagen, wenn er mehr als doppelt so lang ist wie die größte. Bei bis zu %2 Kandidaten dienen Kontrolltexte als weitere Fremde. Sie werden mit Ductus geliefert und wurden von einem Sprachmodell in erfundenen Stimmen geschrieben, auf Englisch, Deutsch und Persisch.</translation>
    </message>
    <message>
        <source>limits for a rate of errors</source>
        <translation>Grenzen für eine Fehlerrate</translation>
    </message>
    <message>
        <source>the arrangement of folds and lengths, and the control texts</source>
        <translation>die Anordnung der Durchgänge und Längen sowie die Kontrolltexte</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Sicht</translation>
    </message>
    <message>
        <source>Small case</source>
        <translation>Kleiner Fall</translation>
    </message>
    <message>
        <source>Larger case</source>
        <translation>Größerer Fall</translation>
    </message>
    <message>
        <source>Many texts</source>
        <translation>Viele Texte</translation>
    </message>
    <message>
        <source>Hides the topic</source>
        <translation>Verbirgt das Thema</translation>
    </message>
    <message>
        <source>z-scores of %1</source>
        <translation>z-Werte von %1</translation>
    </message>
    <message>
        <source>What the default method counts</source>
        <translation>Was die Standardmethode zählt</translation>
    </message>
    <message>
        <source>A text is read in four ways. Character sequences have 1 to %1 characters (to %2 with many texts), with letter case kept. Words and word pairs are runs of 1 to %3 words or marks, with case folded. Frames are runs of 1 to %4 of them, where only marks and the %5 tokens that occur in most texts are kept, if used %6 times. Any other word becomes one symbol and a number another, and a frame keeps whether a word begins with a capital. Shapes are runs of %7 symbols, where “Dear Sir, 42” reads “Aa Aa, 00”. A text&apos;s start and end count as symbols.</source>
        <translation>Ein Text wird auf vier Arten gelesen. Zeichenfolgen haben 1 bis %1 Zeichen (bis %2 bei vielen Texten), unter Beibehaltung der Groß- und Kleinschreibung. Wörter und Wortpaare sind Folgen von 1 bis %3 Wörtern oder Satzzeichen, ohne Groß- und Kleinschreibung. Rahmen sind Folgen von 1 bis %4 davon, wobei nur Satzzeichen und die %5 Tokens erhalten bleiben, die in den meisten Texten vorkommen, sofern %6-mal verwendet. Jedes andere Wort wird zu einem Symbol und eine Zahl zu einem anderen, und ein Rahmen hält fest, ob ein Wort groß beginnt. Zeichenformen sind Folgen von %7 Symbolen, in denen „Dear Sir, 42“ als „Aa Aa, 00“ erscheint. Anfang und Ende eines Textes zählen als Symbole.</translation>
    </message>
    <message>
        <source>TF-IDF weighting</source>
        <translation>TF-IDF-Gewichtung</translation>
    </message>
    <message>
        <source>character sequences as a sign of authorship</source>
        <translation>Zeichenfolgen als Anzeichen der Autorschaft</translation>
    </message>
    <message>
        <source>z-scores of common words</source>
        <translation>z-Werte häufiger Wörter</translation>
    </message>
    <message>
        <source>masking of uncommon words</source>
        <translation>Maskierung seltener Wörter</translation>
    </message>
    <message>
        <source>the choice of views, their scaling and their weights</source>
        <translation>die Wahl der Sichten, ihre Skalierung und ihre Gewichte</translation>
    </message>
    <message>
        <source>How the default method learns</source>
        <translation>Wie die Standardmethode lernt</translation>
    </message>
    <message>
        <source>The fitted weights are rounded to one byte each. A view&apos;s raw score is their inner product with the text&apos;s vector less the mean training vector, in which all writers count alike. The masked score adds up only the views that hide the topic.</source>
        <translation>Die angepassten Gewichte werden auf je ein Byte gerundet. Der Rohwert einer Sicht ist ihr Skalarprodukt mit dem Vektor des Textes abzüglich des mittleren Trainingsvektors, in dem alle Verfasser gleich zählen. Der maskierte Punktwert summiert nur die Sichten, die das Thema verbergen.</translation>
    </message>
    <message>
        <source>ridge regression</source>
        <translation>Ridge-Regression</translation>
    </message>
    <message>
        <source>its held-out scores in closed form</source>
        <translation>ihre Punktwerte für zurückgehaltene Texte in geschlossener Form</translation>
    </message>
    <message>
        <source>dual coordinate descent</source>
        <translation>dualer Koordinatenabstieg</translation>
    </message>
    <message>
        <source>Preparing the texts</source>
        <translation>Vorbereitung der Texte</translation>
    </message>
    <message>
        <source>Excluded passages are cut out, and the text is put into Unicode&apos;s composed form (NFC). Soft hyphens, direction marks and control characters are dropped. Unless the settings say layout=kept, each run of white space becomes one space and curly quotes become straight. Spelling, capitals, punctuation and emoji stay. Words are found by Unicode&apos;s rules, in the ICU library, except that @ counts as a letter and a colon never joins two words.</source>
        <translation>Ausgeschlossene Passagen werden herausgeschnitten, und der Text wird in die zusammengesetzte Form von Unicode (NFC) gebracht. Weiche Trennstriche, Richtungs- und Steuerzeichen entfallen. Sofern die Einstellungen nicht layout=kept angeben, wird jede Folge von Leerraum zu einem Leerzeichen, und typografische Anführungszeichen werden gerade. Schreibung, Großbuchstaben, Zeichensetzung und Emojis bleiben. Wörter werden nach den Regeln von Unicode in der Bibliothek ICU bestimmt, nur dass @ als Buchstabe zählt und ein Doppelpunkt nie zwei Wörter verbindet.</translation>
    </message>
    <message>
        <source>The program learns from the known writing which habits set each candidate apart. What it has learnt is called a model. The model scores a questioned document for each candidate, and that score is set beside the scores of texts whose authors are known. Nothing is learnt from a questioned document.</source>
        <translation>Das Programm lernt aus den bekannten Texten, welche Gewohnheiten jeden Kandidaten abheben. Das Gelernte heißt Modell. Das Modell gibt einem fraglichen Dokument für jeden Kandidaten einen Punktwert, und dieser wird neben die Punktwerte von Texten bekannter Autoren gestellt. Aus einem fraglichen Dokument wird nichts gelernt.</translation>
    </message>
    <message>
        <source>In brief</source>
        <translation>In Kürze</translation>
    </message>
    <message>
        <source>For this model, all but the commonest words were then replaced by one symbol.</source>
        <translation>Für dieses Modell wurden dann alle außer den häufigsten Wörtern durch ein Symbol ersetzt.</translation>
    </message>
    <message>
        <source>text distortion</source>
        <translation>Textverzerrung</translation>
    </message>
    <message>
        <source>For this model, topic words were then replaced by symbols for their parts of speech. Where no tagger suits the language, all but the commonest words are replaced instead.</source>
        <translation>Für dieses Modell wurden dann Themenwörter durch Symbole für ihre Wortarten ersetzt. Wo kein Tagger zur Sprache passt, werden stattdessen alle außer den häufigsten Wörtern ersetzt.</translation>
    </message>
    <message>
        <source>masking by part of speech</source>
        <translation>Maskierung nach Wortart</translation>
    </message>
    <message>
        <source>the tagger, and the model-written list of phrases that are kept</source>
        <translation>der Tagger und die von einem Modell geschriebene Liste der beibehaltenen Wendungen</translation>
    </message>
    <message>
        <source>Highlighted words</source>
        <translation>Hervorgehobene Wörter</translation>
    </message>
    <message>
        <source>Two techniques, LIME and SHAP, show which words and marks moved a score. They describe the model, and are no further evidence.</source>
        <translation>Zwei Verfahren, LIME und SHAP, zeigen, welche Wörter und Zeichen einen Punktwert bewegten. Sie beschreiben das Modell und sind kein weiterer Beweis.</translation>
    </message>
    <message>
        <source>This model was trained under an earlier version&apos;s rules for conclusions. It gives no name and no ratio, so those rules are not set out here.</source>
        <translation>Dieses Modell wurde nach den Schlussregeln einer früheren Version trainiert. Es gibt weder Namen noch Quotienten an, daher sind diese Regeln hier nicht dargelegt.</translation>
    </message>
    <message>
        <source>None was computed in this case.</source>
        <translation>In diesem Fall wurde keiner berechnet.</translation>
    </message>
    <message>
        <source>Here the first explanation is that the candidate wrote the text. The second is that %1.</source>
        <translation>Hier ist die erste Erklärung, dass der Kandidat den Text schrieb. Die zweite lautet: %1.</translation>
    </message>
    <message>
        <source>For some documents, it is instead that %1.</source>
        <translation>Bei manchen Dokumenten lautet sie stattdessen: %1.</translation>
    </message>
    <message>
        <source>The program counted habits of writing, such as small common words, spelling and punctuation, and learnt how the candidates differ in them. What it learnt is called a model. It then measured how well each questioned document fits each candidate. The appendix “Method” says how, and the appendix “Validation” says how often that went wrong in tests.</source>
        <translation>Das Programm hat Schreibgewohnheiten gezählt, etwa kleine häufige Wörter, Schreibung und Zeichensetzung, und gelernt, wie sich die Kandidaten darin unterscheiden. Das Gelernte heißt Modell. Dann hat es gemessen, wie gut jedes fragliche Dokument zu jedem Kandidaten passt. Der Anhang „Methode“ sagt, wie, und der Anhang „Validierung“, wie oft das in Tests fehlging.</translation>
    </message>
    <message>
        <source>The strength of the evidence is given as a likelihood ratio: how many times more probable the findings are under one explanation than under another.</source>
        <translation>Die Beweiskraft wird als Likelihood-Quotient angegeben: wie viel Mal wahrscheinlicher die Befunde unter einer Erklärung sind als unter einer anderen.</translation>
    </message>
    <message>
        <source>A ratio is computed for a document&apos;s claimed author, for a candidate whom the writing singles out, and for anyone else about whom the examiner asked.</source>
        <translation>Ein Quotient wird für den behaupteten Autor eines Dokuments berechnet, für einen Kandidaten, den der Text heraushebt, und für jeden anderen, nach dem der Gutachter gefragt hat.</translation>
    </message>
    <message>
        <source>A candidate is named only if the writing singles them out from the other candidates and passes further checks. That takes more than a ratio does, so a ratio may be given where nobody is named. A name is a lead, not proof, and “no name” does not clear anyone.</source>
        <translation>Ein Kandidat wird nur benannt, wenn der Text ihn aus den anderen Kandidaten heraushebt und weitere Prüfungen besteht. Das verlangt mehr als ein Quotient; daher kann ein Quotient angegeben sein, wo niemand benannt ist. Ein Name ist ein Hinweis, kein Beweis, und „kein Name“ befreit niemanden vom Verdacht.</translation>
    </message>
    <message>
        <source>The first %1 of these %2 documents, in the order in which they were added to the case, have a section of their own. They were not chosen for their results.</source>
        <translation>Die ersten %1 dieser %2 Dokumente, in der Reihenfolge ihrer Aufnahme in den Fall, haben einen eigenen Abschnitt. Sie wurden nicht nach ihren Ergebnissen gewählt.</translation>
    </message>
    <message>
        <source>The appendix “The results in detail” lists them all.</source>
        <translation>Der Anhang „Die Ergebnisse im Einzelnen“ führt sie alle auf.</translation>
    </message>
    <message>
        <source>The program checks the material for what could mislead an analysis, such as copied passages, names in the texts, and too little writing. It counts words by a quicker rule, so its counts can differ slightly from those above.</source>
        <translation>Das Programm prüft das Material auf das, was eine Analyse irreführen könnte, etwa kopierte Passagen, Namen in den Texten und zu wenig Text. Es zählt Wörter dabei nach einer schnelleren Regel, daher können seine Zahlen leicht von den obigen abweichen.</translation>
    </message>
    <message>
        <source>Each result weighs two explanations: that the candidate wrote the document, or that someone else did, who writes like the one other person whose writing was collected.</source>
        <translation>Jedes Ergebnis wägt zwei Erklärungen ab: dass der Kandidat das Dokument schrieb oder jemand anderes, der schreibt wie die eine andere Person, deren Texte gesammelt wurden.</translation>
    </message>
    <message>
        <source>Each result weighs two explanations: that this candidate wrote the document, or that another candidate did, or someone like the one other person whose writing was used.</source>
        <translation>Jedes Ergebnis wägt zwei Erklärungen ab: dass dieser Kandidat das Dokument schrieb, oder dass es ein anderer Kandidat tat oder jemand wie die eine andere Person, deren Texte verwendet wurden.</translation>
    </message>
    <message>
        <source>No candidate fits %1 well enough to be singled out. The writer may be someone whose writing was not compared.</source>
        <translation>Kein Kandidat passt gut genug zu %1, um herausgehoben zu werden. Der Verfasser kann jemand sein, dessen Texte nicht verglichen wurden.</translation>
    </message>
    <message>
        <source>No candidate fits %1: the writing is unlike all that it was compared with.</source>
        <translation>Kein Kandidat passt zu %1: Der Text ist allem unähnlich, womit er verglichen wurde.</translation>
    </message>
    <message>
        <source>A document counts once for each candidate who was weighed. The results do not add up to a result about anyone. The report lists them one by one.</source>
        <translation>Ein Dokument zählt einmal für jeden abgewogenen Kandidaten. Die Ergebnisse summieren sich nicht zu einem Ergebnis über eine Person. Der Bericht führt sie einzeln auf.</translation>
    </message>
    <message>
        <source>The test for a change of writer can be wrong. On known messages, it reported a change in %1 of the sequences that had none. The figure is rough, and it may do worse on the messages in question.</source>
        <translation>Der Test auf einen Verfasserwechsel kann irren. Bei bekannten Nachrichten meldete er einen Wechsel in %1 der Folgen, die keinen hatten. Die Zahl ist grob, und bei den fraglichen Nachrichten kann er schlechter abschneiden.</translation>
    </message>
    <message>
        <source>The ratio says how many times more probable this style is under one explanation than under the other. It is not the chance that anyone wrote the text: that depends on the other evidence too.</source>
        <translation>Der Quotient sagt, wie viel Mal wahrscheinlicher dieser Stil unter der einen Erklärung ist als unter der anderen. Er ist nicht die Wahrscheinlichkeit, dass jemand den Text schrieb: Die hängt auch von den übrigen Beweisen ab.</translation>
    </message>
    <message>
        <source>The question is whether %1 wrote all of %2 messages, or whether %3 took over at some point. A computer program compared their style with messages known to be by each of the two.</source>
        <translation>Die Frage ist, ob %1 alle %2 Nachrichten schrieb oder ob %3 irgendwann übernahm. Ein Computerprogramm verglich ihren Stil mit Nachrichten, die bekanntermaßen von je einer der beiden Personen stammen.</translation>
    </message>
    <message>
        <source>The sections headed “Contrast” set the questioned writing beside several writers, habit by habit. They count, and claim no strength of evidence.</source>
        <translation>Die Abschnitte mit dem Titel „Gegenüberstellung“ stellen die fraglichen Texte neben mehrere Verfasser, Gewohnheit für Gewohnheit. Sie zählen nur und beanspruchen keine Beweiskraft.</translation>
    </message>
    <message>
        <source>The section “Limitations” gives all %1. This page was written by the program; the examiner&apos;s own view is under “The examiner&apos;s opinion”.</source>
        <translation>Der Abschnitt „Einschränkungen“ nennt alle %1. Diese Seite schrieb das Programm; die eigene Einschätzung des Gutachters steht unter „Stellungnahme des Gutachters“.</translation>
    </message>
    <message>
        <source>Whether %1 took over from %2</source>
        <translation>Ob %1 das Konto von %2 übernahm</translation>
    </message>
    <message>
        <source>The program learnt how %1 and %2 differ in their known messages, and then took the %3 questioned messages in order. It weighed two explanations: that %1 wrote them all, or that %2 took over at some point and wrote the rest.</source>
        <translation>Das Programm hat gelernt, wie sich %1 und %2 in ihren bekannten Nachrichten unterscheiden, und dann die %3 fraglichen Nachrichten der Reihe nach genommen. Es wog zwei Erklärungen ab: dass %1 sie alle schrieb, oder dass %2 irgendwann übernahm und den Rest schrieb.</translation>
    </message>
    <message>
        <source>The table lists the messages. Each ratio says how many times more probable that message&apos;s style is if %1 wrote it than if %2 did.</source>
        <translation>Die Tabelle führt die Nachrichten auf. Jeder Quotient sagt, wie viel Mal wahrscheinlicher der Stil dieser Nachricht ist, wenn %1 sie schrieb, als wenn %2 es tat.</translation>
    </message>
    <message>
        <source>“Change here” is the probability that %1 began with that message, if they took over at all.</source>
        <translation>„Wechsel hier“ ist die Wahrscheinlichkeit, dass %1 mit dieser Nachricht begann, falls es überhaupt eine Übernahme gab.</translation>
    </message>
    <message>
        <source>Wrongly supported: someone else wrote the text, yet the ratio gave at least weak support to the candidate. Wrongly opposed: the candidate wrote it, yet the ratio gave such support to someone else. The rates are right to half a percentage point. The same texts serve in several trials, and a rate of 0% does not mean that it cannot happen.</source>
        <translation>Fälschlich gestützt: Jemand anderes schrieb den Text, doch der Quotient stützte die Autorschaft des Kandidaten zumindest schwach. Fälschlich widersprochen: Der Kandidat schrieb ihn, doch der Quotient stützte ebenso die eines anderen. Die Raten sind auf einen halben Prozentpunkt genau. Dieselben Texte dienen in mehreren Versuchen, und eine Rate von 0 % bedeutet nicht, dass es nicht vorkommen kann.</translation>
    </message>
    <message>
        <source>Validation means testing the method on texts whose authors are known, to see how often it errs.</source>
        <translation>Validierung heißt, die Methode an Texten bekannter Autoren zu testen, um zu sehen, wie oft sie irrt.</translation>
    </message>
    <message>
        <source>The rates in this appendix do not hold for the following.</source>
        <translation>Die Raten in diesem Anhang gelten nicht für Folgendes.</translation>
    </message>
    <message>
        <source>Short texts are harder to judge, so the tests were repeated at several lengths, with known texts cut or joined to reach each. A row holds for texts from that many words up to the next row&apos;s. A trial is one test of one passage.</source>
        <translation>Kurze Texte sind schwerer zu beurteilen, daher wurden die Tests bei mehreren Längen wiederholt, wofür bekannte Texte zerlegt oder zusammengefügt wurden. Eine Zeile gilt für Texte ab dieser Wortzahl bis zu der der nächsten Zeile. Ein Versuch ist ein Test an einer Passage.</translation>
    </message>
    <message>
        <source>The report cannot be packed into a ZIP file.</source>
        <translation>Der Bericht lässt sich nicht in eine ZIP-Datei packen.</translation>
    </message>
    <message>
        <source>Choose the question</source>
        <translation>Frage wählen</translation>
    </message>
    <message>
        <source>Show the documents</source>
        <translation>Dokumente zeigen</translation>
    </message>
    <message>
        <source>Show the conversation</source>
        <translation>Unterhaltung zeigen</translation>
    </message>
    <message>
        <source>Show the senders</source>
        <translation>Absender zeigen</translation>
    </message>
    <message>
        <source>Read the screening</source>
        <translation>Vorprüfung lesen</translation>
    </message>
    <message>
        <source>Show the models</source>
        <translation>Modelle zeigen</translation>
    </message>
    <message>
        <source>Read the validation</source>
        <translation>Validierung lesen</translation>
    </message>
    <message>
        <source>Show the timeline</source>
        <translation>Zeitverlauf zeigen</translation>
    </message>
    <message>
        <source>Compare the habits</source>
        <translation>Gewohnheiten vergleichen</translation>
    </message>
    <message>
        <source>Prepare the report</source>
        <translation>Bericht vorbereiten</translation>
    </message>
    <message>
        <source>No model is primary, so the report would rest on none. Make one primary, or set the others aside too.</source>
        <translation>Es gibt kein Hauptmodell, daher würde sich der Bericht auf keines stützen. Bestimmen Sie eines, oder legen Sie auch die anderen beiseite.</translation>
    </message>
    <message>
        <source>Import the questioned text…</source>
        <translation>Fraglichen Text importieren…</translation>
    </message>
    <message>
        <source>Import known writing…</source>
        <translation>Bekannte Texte importieren…</translation>
    </message>
    <message>
        <source>Import a mailbox or chat…</source>
        <translation>Postfach oder Chat importieren…</translation>
    </message>
    <message>
        <source>Only describe the habits</source>
        <translation>Nur Gewohnheiten beschreiben</translation>
    </message>
    <message>
        <source>Choose the question that this case asks. Each page then leads to the next step for it.</source>
        <translation>Wählen Sie die Frage dieses Falls. Jede Seite führt dann zum nächsten Schritt dafür.</translation>
    </message>
    <message>
        <source>Import the chats that hold the disputed messages, and each person&apos;s undisputed ones.</source>
        <translation>Importieren Sie die Chats mit den strittigen Nachrichten und die unstrittigen jeder Person.</translation>
    </message>
    <message>
        <source>Begin with the questioned text. If it is one message in a mailbox, import the mailbox and mark it there.</source>
        <translation>Beginnen Sie mit dem fraglichen Text. Ist er eine Nachricht in einem Postfach, importieren Sie es und kennzeichnen Sie ihn dort.</translation>
    </message>
    <message>
        <source>No text is questioned yet. Import the one whose author is in doubt, or give a document that role.</source>
        <translation>Noch ist kein Text fraglich. Importieren Sie den, dessen Autor zweifelhaft ist, oder geben Sie einem Dokument diese Rolle.</translation>
    </message>
    <message>
        <source>Select the run of disputed messages in the conversation, and make it questioned.</source>
        <translation>Wählen Sie die Folge strittiger Nachrichten in der Unterhaltung aus und setzen Sie sie als fraglich.</translation>
    </message>
    <message>
        <source>Select the text whose author is in doubt, and make it questioned under Role and details.</source>
        <translation>Wählen Sie den Text mit zweifelhaftem Autor aus und setzen Sie ihn unter „Rolle und Angaben“ als fraglich.</translation>
    </message>
    <message>
        <source>Tick the account&apos;s owner and the other person, and make them candidates.</source>
        <translation>Haken Sie den Kontoinhaber und die andere Person an und machen Sie sie zu Kandidaten.</translation>
    </message>
    <message>
        <source>Tick the suspects among the senders, and make them candidates.</source>
        <translation>Haken Sie die Verdächtigen unter den Absendern an und machen Sie sie zu Kandidaten.</translation>
    </message>
    <message>
        <source>Select the texts that a suspect undisputedly wrote, and make them known under Role and details.</source>
        <translation>Wählen Sie die Texte aus, die ein Verdächtiger unstrittig schrieb, und setzen Sie sie unter „Rolle und Angaben“ als bekannt.</translation>
    </message>
    <message>
        <source>Import several thousand words that the suspect undisputedly wrote, of the questioned text&apos;s kind.</source>
        <translation>Importieren Sie einige tausend Wörter, die der Verdächtige unstrittig schrieb, von der Art des fraglichen Textes.</translation>
    </message>
    <message>
        <source>Import a mailbox or chat in which the suspects write, or a folder of known writing for each.</source>
        <translation>Importieren Sie ein Postfach oder einen Chat, in dem die Verdächtigen schreiben, oder je einen Ordner bekannter Texte.</translation>
    </message>
    <message>
        <source>A timeline needs known messages by two people: the account&apos;s owner and the other person.</source>
        <translation>Ein Zeitverlauf braucht bekannte Nachrichten zweier Personen: des Kontoinhabers und der anderen Person.</translation>
    </message>
    <message>
        <source>Use the other senders as reference texts. They show how ordinary a habit is among such writers.</source>
        <translation>Verwenden Sie die anderen Absender für Referenztexte. Sie zeigen, wie gewöhnlich eine Gewohnheit unter solchen Verfassern ist.</translation>
    </message>
    <message>
        <source>Go on without them</source>
        <translation>Ohne sie fortfahren</translation>
    </message>
    <message>
        <source>One suspect gives a model nothing to compare. Import other people&apos;s writing, with a folder for each writer.</source>
        <translation>Ein einziger Verdächtiger gibt einem Modell nichts zu vergleichen. Importieren Sie Texte anderer, mit einem Ordner je Verfasser.</translation>
    </message>
    <message>
        <source>Import reference texts…</source>
        <translation>Referenztexte importieren…</translation>
    </message>
    <message>
        <source>Train a model. Training also measures how well it does on this case&apos;s known texts.</source>
        <translation>Trainieren Sie ein Modell. Dabei wird auch gemessen, wie gut es bei den bekannten Texten dieses Falls abschneidet.</translation>
    </message>
    <message>
        <source>Apply the safe remedies and read the concerns that remain. Then train a model.</source>
        <translation>Wenden Sie die sicheren Abhilfen an und lesen Sie die übrigen Bedenken. Trainieren Sie dann ein Modell.</translation>
    </message>
    <message>
        <source>Before you train a model, see what could mislead it: copies, names in the texts, too little writing.</source>
        <translation>Sehen Sie vor dem Training, was ein Modell irreführen könnte: Kopien, Namen in den Texten, zu wenig Text.</translation>
    </message>
    <message>
        <source>Set the model aside…</source>
        <translation>Modell beiseitelegen…</translation>
    </message>
    <message>
        <source>The model is out of date, and too few writers are left to train it again. Set it aside, or add writing.</source>
        <translation>Das Modell ist veraltet, und für ein neues Training bleiben zu wenige Verfasser. Legen Sie es beiseite, oder fügen Sie Texte hinzu.</translation>
    </message>
    <message>
        <source>The model was trained under earlier rules. Copy the case before you train again: the earlier Ductus cannot open it afterwards.</source>
        <translation>Das Modell wurde nach früheren Regeln trainiert. Kopieren Sie den Fall vor dem neuen Training: Das frühere Ductus kann ihn danach nicht öffnen.</translation>
    </message>
    <message>
        <source>The known or reference texts have changed, so the model draws no conclusion until it is trained again.</source>
        <translation>Die bekannten Texte oder Referenztexte haben sich geändert; bis zum neuen Training zieht das Modell keine Schlussfolgerung.</translation>
    </message>
    <message>
        <source>Retrain the model</source>
        <translation>Modell neu trainieren</translation>
    </message>
    <message>
        <source>Note how often the model erred at the length of your text. Then see what it finds.</source>
        <translation>Beachten Sie, wie oft das Modell bei der Länge Ihres Textes irrte. Sehen Sie dann seine Befunde an.</translation>
    </message>
    <message>
        <source>Read each finding, check its strongest words against the texts, and pin the habits that you will discuss.</source>
        <translation>Lesen Sie jeden Befund, prüfen Sie seine stärksten Wörter an den Texten und heften Sie die Gewohnheiten an, die Sie erörtern wollen.</translation>
    </message>
    <message>
        <source>The model is ready. See how far it can be trusted before you read what it finds.</source>
        <translation>Das Modell ist bereit. Sehen Sie, wie weit ihm zu trauen ist, bevor Sie seine Befunde lesen.</translation>
    </message>
    <message>
        <source>Preview the report, and export it.</source>
        <translation>Sehen Sie die Vorschau des Berichts an und exportieren Sie ihn.</translation>
    </message>
    <message>
        <source>Enter your name, your assumptions and your opinion. Then preview the report, and export it.</source>
        <translation>Tragen Sie Namen, Annahmen und Stellungnahme ein. Sehen Sie dann die Vorschau an und exportieren Sie den Bericht.</translation>
    </message>
    <message>
        <source>Read the habits that differ as carefully as those that are shared, and add the comparison to the report.</source>
        <translation>Lesen Sie die abweichenden Gewohnheiten so sorgfältig wie die gemeinsamen, und nehmen Sie den Vergleich in den Bericht auf.</translation>
    </message>
    <message>
        <source>Weigh the messages. Then see which habits tell the two people apart.</source>
        <translation>Wägen Sie die Nachrichten ab. Sehen Sie dann, welche Gewohnheiten die beiden unterscheiden.</translation>
    </message>
    <message>
        <source>Set the questioned writing beside each person&apos;s, to see which habits tell them apart.</source>
        <translation>Stellen Sie die fraglichen Texte denen jeder Person gegenüber, um zu sehen, welche Gewohnheiten sie unterscheiden.</translation>
    </message>
    <message>
        <source>See what could mislead the analysis: copies, names in the texts, too little writing.</source>
        <translation>Sehen Sie, was die Analyse irreführen könnte: Kopien, Namen in den Texten, zu wenig Text.</translation>
    </message>
    <message>
        <source>See whom each disputed message favours, and whether the account changed hands.</source>
        <translation>Sehen Sie, auf wen jede strittige Nachricht weist und ob das Konto in andere Hände überging.</translation>
    </message>
    <message>
        <source>Did this one suspect write it?</source>
        <translation>Schrieb es dieser eine Verdächtige?</translation>
    </message>
    <message>
        <source>Who sent these messages, and from when?</source>
        <translation>Wer sandte diese Nachrichten, und ab wann?</translation>
    </message>
    <message>
        <source>Which of these few wrote it, if any?</source>
        <translation>Wer von diesen wenigen schrieb es, wenn überhaupt?</translation>
    </message>
    <message>
        <source>A few thousand known words, and other people&apos;s writing if you can find some.</source>
        <translation>Einige tausend bekannte Wörter und Texte anderer, falls Sie welche finden.</translation>
    </message>
    <message>
        <source>A run of disputed messages, and known ones by the account&apos;s owner and one other person.</source>
        <translation>Eine Folge strittiger Nachrichten und bekannte vom Kontoinhaber und einer anderen Person.</translation>
    </message>
    <message>
        <source>A letter, and a mailbox or chat in which the suspects write.</source>
        <translation>Ein Brief und ein Postfach oder Chat, in dem die Verdächtigen schreiben.</translation>
    </message>
    <message>
        <source>There is no edit to redo. An undone edit can be redone until the next edit or import.</source>
        <translation>Es gibt keine Änderung zu wiederholen. Eine rückgängig gemachte lässt sich bis zur nächsten Änderung oder zum nächsten Import wiederholen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a date. Write it as 2001, 2001-05, 2001-05-14, 2001-05-14T16:39 or 2001-05-14T16:39+02:00.</source>
        <translation>„%1“ ist kein Datum. Schreiben Sie es als 2001, 2001-05, 2001-05-14, 2001-05-14T16:39 oder 2001-05-14T16:39+02:00.</translation>
    </message>
    <message>
        <source>That span is empty, or is not within the document &quot;%1&quot;.</source>
        <translation>Diese Textstelle ist leer oder liegt nicht im Dokument „%1“.</translation>
    </message>
    <message>
        <source>A category needs a name of at most %L1 characters.</source>
        <translation>Eine Kategorie braucht einen Namen von höchstens %L1 Zeichen.</translation>
    </message>
    <message>
        <source>That span is white space or excluded text, so it cannot be tagged.</source>
        <translation>Diese Textstelle ist Leerraum oder ausgeschlossener Text und lässt sich daher nicht kodieren.</translation>
    </message>
    <message>
        <source>There is no such tag there.</source>
        <translation>Dort gibt es keine solche Kodierung.</translation>
    </message>
    <message>
        <source>A tag is not struck. Remove it instead.</source>
        <translation>Eine Kodierung wird nicht gestrichen. Entfernen Sie sie stattdessen.</translation>
    </message>
    <message>
        <source>Nothing is struck there.</source>
        <translation>Dort ist nichts gestrichen.</translation>
    </message>
    <message>
        <source>The set &quot;%1&quot; holds no document of that time or genre.</source>
        <translation>Die Menge „%1“ enthält kein Dokument dieser Zeit oder Textsorte.</translation>
    </message>
    <message>
        <source>The contrast &quot;%1&quot; is not in the report.</source>
        <translation>Die Gegenüberstellung „%1“ ist nicht im Bericht.</translation>
    </message>
    <message>
        <source>The case has no questioned or known texts yet.</source>
        <translation>Der Fall hat noch keine fraglichen oder bekannten Texte.</translation>
    </message>
    <message>
        <source>No variant set &quot;%1&quot; was found in these texts.</source>
        <translation>In diesen Texten wurde kein Variantensatz „%1“ gefunden.</translation>
    </message>
    <message>
        <source>The case already has a variant set &quot;%1&quot;.</source>
        <translation>Der Fall hat bereits einen Variantensatz „%1“.</translation>
    </message>
    <message>
        <source>Nothing in these texts is tagged &quot;%1&quot;.</source>
        <translation>Nichts in diesen Texten ist als „%1“ kodiert.</translation>
    </message>
    <message>
        <source>The habit &quot;%1&quot; is not pinned for the questioned texts.</source>
        <translation>Die Gewohnheit „%1“ ist für die fraglichen Texte nicht angeheftet.</translation>
    </message>
    <message>
        <source>The document &quot;%1&quot; has no date, so it has no place among the dated ones. Leave it out of the timeline.</source>
        <translation>Das Dokument „%1“ hat kein Datum und daher keinen Platz unter den datierten. Lassen Sie es aus dem Zeitverlauf weg.</translation>
    </message>
    <message>
        <source>A timeline weighs the owner against another person. Choose two different people.</source>
        <translation>Ein Zeitverlauf wägt den Inhaber gegen eine andere Person ab. Wählen Sie zwei verschiedene Personen.</translation>
    </message>
    <message>
        <source>The case has no known texts by &quot;%1&quot;.</source>
        <translation>Der Fall hat keine bekannten Texte von „%1“.</translation>
    </message>
    <message>
        <source>Weighing the messages</source>
        <translation>Nachrichten werden abgewogen</translation>
    </message>
    <message>
        <source>The model &quot;%1&quot; is stale: the known or reference documents have changed since it was trained. Train it again, or set it aside to report without it.</source>
        <translation>Das Modell „%1“ ist veraltet: Die bekannten Dokumente oder Referenzdokumente haben sich seit dem Training geändert. Trainieren Sie es neu, oder legen Sie es beiseite, um ohne es zu berichten.</translation>
    </message>
    <message>
        <source>not in the sampled texts: %1</source>
        <translation>nicht in den Texten der Stichprobe: %1</translation>
    </message>
    <message>
        <source>Say in at most %L1 characters why the model is set aside. The report gives your reason.</source>
        <translation>Sagen Sie in höchstens %L1 Zeichen, warum das Modell beiseitegelegt wird. Der Bericht nennt Ihren Grund.</translation>
    </message>
    <message>
        <source>The model &quot;%1&quot; is not set aside.</source>
        <translation>Das Modell „%1“ ist nicht beiseitegelegt.</translation>
    </message>
    <message>
        <source>The model &quot;%1&quot; is set aside. Bring it back first.</source>
        <translation>Das Modell „%1“ ist beiseitegelegt. Holen Sie es zuerst zurück.</translation>
    </message>
    <message>
        <source>The case&apos;s primary model is set aside. Bring it back, make another primary, or train one.</source>
        <translation>Das Hauptmodell des Falls ist beiseitegelegt. Holen Sie es zurück, machen Sie ein anderes zum Hauptmodell, oder trainieren Sie eines.</translation>
    </message>
    <message>
        <source>The logo &quot;%1&quot; does not exist, or is not a file.</source>
        <translation>Das Logo „%1“ existiert nicht oder ist keine Datei.</translation>
    </message>
    <message>
        <source>The logo &quot;%1&quot; is not a PNG or JPEG picture.</source>
        <translation>Das Logo „%1“ ist kein PNG- oder JPEG-Bild.</translation>
    </message>
    <message>
        <source>The logo &quot;%1&quot; is more than %2 pixels wide or high.</source>
        <translation>Das Logo „%1“ ist mehr als %2 Pixel breit oder hoch.</translation>
    </message>
    <message>
        <source>The logo &quot;%1&quot; is damaged or incomplete.</source>
        <translation>Das Logo „%1“ ist beschädigt oder unvollständig.</translation>
    </message>
    <message>
        <source>This model is too slow to explain so long a text.</source>
        <translation>Dieses Modell ist zu langsam, um einen so langen Text zu erklären.</translation>
    </message>
    <message>
        <source>The model &quot;%1&quot; is set aside, so no report rests on it. Bring it back, or choose another.</source>
        <translation>Das Modell „%1“ ist beiseitegelegt, daher stützt sich kein Bericht darauf. Holen Sie es zurück, oder wählen Sie ein anderes.</translation>
    </message>
    <message>
        <source>Log entry %1 changed or removed it, and the case does not hold it as it was.</source>
        <translation>Protokolleintrag %1 hat es geändert oder entfernt, und der Fall enthält es nicht im damaligen Zustand.</translation>
    </message>
    <message>
        <source>No action of Ductus does that.</source>
        <translation>Keine Aktion von Ductus tut das.</translation>
    </message>
    <message>
        <source>Ductus 0.1.0 did not keep what it replaced.</source>
        <translation>Ductus 0.1.0 bewahrte nicht auf, was es ersetzte.</translation>
    </message>
    <message>
        <source>The case at log entry %1</source>
        <translation>Der Fall bei Protokolleintrag %1</translation>
    </message>
    <message>
        <source>Its documents cannot all be rebuilt, so no model was trained and no finding was recomputed.</source>
        <translation>Seine Dokumente lassen sich nicht alle wiederherstellen, daher wurde kein Modell trainiert und kein Befund neu berechnet.</translation>
    </message>
    <message>
        <source>It is so close to a bar that rounding can tip it: its scores agree, and moving them by no more than the tolerance gives what is stored. %1</source>
        <translation>Er liegt so nah an einer Schwelle, dass Rundung ihn kippen kann: Seine Punktwerte stimmen überein, und eine Verschiebung um höchstens die Toleranz ergibt das Gespeicherte. %1</translation>
    </message>
    <message>
        <source>It is stale: its model or its documents have changed since it was made. The hash of a report from that time reproduces it.</source>
        <translation>Er ist veraltet: Sein Modell oder seine Dokumente haben sich seither geändert. Mit dem Hash eines Berichts aus jener Zeit lässt er sich reproduzieren.</translation>
    </message>
    <message>
        <source>The model &quot;%1&quot; was not rebuilt, and a later training has replaced its weights.</source>
        <translation>Das Modell „%1“ wurde nicht neu erstellt, und ein späteres Training hat seine Gewichte ersetzt.</translation>
    </message>
    <message>
        <source>This is the case as it stood at log entry %1 (%2), which has the given hash.</source>
        <translation>Dies ist der Fall, wie er bei Protokolleintrag %1 (%2) stand, der den angegebenen Hash hat.</translation>
    </message>
    <message>
        <source>The log records no report with that hash. A report from a read-only case may give findings that were never stored, and those were not compared.</source>
        <translation>Das Protokoll verzeichnet keinen Bericht mit diesem Hash. Ein Bericht aus einem schreibgeschützten Fall kann Befunde enthalten, die nie gespeichert wurden, und diese wurden nicht verglichen.</translation>
    </message>
    <message>
        <source>The log records a report with that hash, whose file has the SHA-256 %1.</source>
        <translation>Das Protokoll verzeichnet einen Bericht mit diesem Hash, dessen Datei den SHA-256 %1 hat.</translation>
    </message>
    <message>
        <source>Counts of habits and descriptive comparisons are not stored, so they were not compared.</source>
        <translation>Zählungen von Gewohnheiten und beschreibende Vergleiche werden nicht gespeichert und wurden daher nicht verglichen.</translation>
    </message>
    <message>
        <source>Findings so close to a bar that rounding can tip them: %1.</source>
        <translation>Befunde so nah an einer Schwelle, dass Rundung sie kippen kann: %1.</translation>
    </message>
    <message>
        <source>The name of a report must end in .pdf, .docx, .html, .json, .zip or .csv, unlike &quot;%1&quot;.</source>
        <translation>Der Name eines Berichts muss auf .pdf, .docx, .html, .json, .zip oder .csv enden, anders als „%1“.</translation>
    </message>
    <message>
        <source>The two propositions</source>
        <translation>Die beiden Hypothesen</translation>
    </message>
    <message>
        <source>The ratio is how probable the findings are under the first proposition, divided by how probable they are under the alternative.</source>
        <translation>Der Quotient ist die Wahrscheinlichkeit der Befunde unter der ersten Hypothese, geteilt durch ihre Wahrscheinlichkeit unter der Alternative.</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Teil</translation>
    </message>
    <message>
        <source>In this case</source>
        <translation>In diesem Fall</translation>
    </message>
    <message>
        <source>One ratio with different prior odds</source>
        <translation>Ein Quotient bei verschiedenen A-priori-Chancen</translation>
    </message>
    <message>
        <source>Prior odds times the ratio give the odds afterwards. Here everyone who could have written the text is as likely beforehand.</source>
        <translation>A-priori-Chancen mal Quotient ergeben die Chancen danach. Hier ist vorab jeder gleich wahrscheinlich, der den Text geschrieben haben könnte.</translation>
    </message>
    <message>
        <source>Probability that %1 wrote it</source>
        <translation>Wahrscheinlichkeit, dass %1 es schrieb</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Personen</translation>
    </message>
    <message>
        <source>One of %L1 people</source>
        <translation>Eine von %L1 Personen</translation>
    </message>
    <message>
        <source>Prior odds</source>
        <translation>A-priori-Chancen</translation>
    </message>
    <message>
        <source>Three ways to report one ratio</source>
        <translation>Drei Arten, einen Quotienten zu berichten</translation>
    </message>
    <message>
        <source>The expert speaks of the findings. The probability of authorship is for the court.</source>
        <translation>Der Sachverständige spricht von den Befunden. Die Wahrscheinlichkeit der Autorschaft ist Sache des Gerichts.</translation>
    </message>
    <message>
        <source>Said in court</source>
        <translation>Vor Gericht gesagt</translation>
    </message>
    <message>
        <source>Is it sound?</source>
        <translation>Ist es haltbar?</translation>
    </message>
    <message>
        <source>“These findings are %1 times as probable if %2 wrote it.”</source>
        <translation>„Diese Befunde sind %1-mal so wahrscheinlich, wenn %2 es schrieb.“</translation>
    </message>
    <message>
        <source>Yes, once the alternative is stated too.</source>
        <translation>Ja, sobald auch die Alternative genannt ist.</translation>
    </message>
    <message>
        <source>“So the probability that %1 wrote it is %2.”</source>
        <translation>„Die Wahrscheinlichkeit, dass %1 es schrieb, beträgt also %2.“</translation>
    </message>
    <message>
        <source>No: the prosecutor&apos;s fallacy. It assumes even odds. Among %L1 people it would be %2.</source>
        <translation>Nein: der Trugschluss des Anklägers. Er setzt Chancen von eins zu eins voraus. Unter %L1 Personen wären es %2.</translation>
    </message>
    <message>
        <source>“Among %L1 people that is only %2, so the findings are worthless.”</source>
        <translation>„Unter %L1 Personen sind das nur %2, also sind die Befunde wertlos.“</translation>
    </message>
    <message>
        <source>No: the defence&apos;s fallacy. It assumes that no other evidence narrows the field.</source>
        <translation>Nein: der Trugschluss des Verteidigers. Er setzt voraus, dass kein anderer Beweis den Kreis einengt.</translation>
    </message>
    <message>
        <source>Fallacies</source>
        <translation>Trugschlüsse</translation>
    </message>
    <message>
        <source>The highest ratio that a case can support</source>
        <translation>Der höchste Quotient, den ein Fall tragen kann</translation>
    </message>
    <message>
        <source>The model&apos;s own estimate against a stranger is %1. This case keeps a ratio between %2 and %3.</source>
        <translation>Die eigene Schätzung des Modells gegenüber einem Fremden ist %1. Dieser Fall hält einen Quotienten zwischen %2 und %3.</translation>
    </message>
    <message>
        <source>Other writers of this kind</source>
        <translation>Andere Verfasser dieser Art</translation>
    </message>
    <message>
        <source>Bounds</source>
        <translation>Grenzen</translation>
    </message>
    <message>
        <source>Pin for the report</source>
        <translation>Für den Bericht anheften</translation>
    </message>
    <message>
        <source>The report will give the rates and some concordance lines of %1 and in the known writing, with your note. Pin the habits that speak against a candidate as well.</source>
        <translation>Der Bericht nennt die Raten und einige Konkordanzzeilen von %1 und in den bekannten Texten, mit Ihrer Notiz. Heften Sie auch die Gewohnheiten an, die gegen die Autorschaft eines Kandidaten sprechen.</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Anheften</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>Angeheftet</translation>
    </message>
    <message>
        <source>Saving the pins</source>
        <translation>Angeheftetes wird gespeichert</translation>
    </message>
    <message>
        <source>Reading the pins</source>
        <translation>Angeheftetes wird gelesen</translation>
    </message>
    <message>
        <source>Finding variant sets</source>
        <translation>Variantensätze werden gesucht</translation>
    </message>
    <message>
        <source>Add to the report</source>
        <translation>In den Bericht aufnehmen</translation>
    </message>
    <message>
        <source>Your remark</source>
        <translation>Ihre Bemerkung</translation>
    </message>
    <message>
        <source>Your category</source>
        <translation>Ihre Kategorie</translation>
    </message>
    <message>
        <source>Select a set to adopt and edit, or list the ways of writing one thing yourself, each on a line of its own.</source>
        <translation>Wählen Sie einen Variantensatz zum Übernehmen und Bearbeiten, oder führen Sie die Schreibweisen einer Sache selbst auf, jede in einer eigenen Zeile.</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Gefunden</translation>
    </message>
    <message>
        <source>The letterhead&apos;s picture</source>
        <translation>Das Bild des Briefkopfs</translation>
    </message>
    <message>
        <source>This copy of the report can be edited. The PDF is the record.</source>
        <translation>Diese Fassung des Berichts lässt sich bearbeiten. Maßgeblich ist das PDF.</translation>
    </message>
    <message>
        <source>Right</source>
        <comment>of a hit</comment>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Every exhibit that holds questioned, known or reference writing is listed here, even if that writing was later withdrawn. The list has %1 of the case&apos;s %2 exhibits.</source>
        <translation>Jedes Beweisstück mit fraglichen oder bekannten Texten oder Referenztexten ist hier aufgeführt, auch wenn diese später zurückgezogen wurden. Die Liste enthält %1 der %2 Beweisstücke des Falls.</translation>
    </message>
    <message>
        <source>Another expert who has the case file and the program can check the file against this hash, and compute the models and findings again as they stood at that entry, even if the case has been changed since.</source>
        <translation>Andere Sachverständige, die die Falldatei und das Programm haben, können die Datei anhand dieses Hashs prüfen und die Modelle und Befunde im Stand dieses Eintrags neu berechnen, auch wenn der Fall seither geändert wurde.</translation>
    </message>
    <message>
        <source>This appendix is technical, so that another expert can rebuild the analysis. Its figures are those that this version of the program, Ductus, uses. Notes say what rests on published work and what is Ductus&apos;s own. The method as a whole has not been published or peer-reviewed. Tie-breaks, limits on the number of trials and guards against degenerate data are left to the program&apos;s source code.</source>
        <translation>Dieser Anhang ist technisch, damit andere Sachverständige die Analyse nachbauen können. Seine Zahlen sind die, die diese Version des Programms Ductus verwendet. Anmerkungen sagen, was auf veröffentlichten Arbeiten beruht und was von Ductus selbst stammt. Die Methode als Ganzes ist weder veröffentlicht noch begutachtet. Regeln bei Gleichstand, Grenzen für die Zahl der Versuche und Vorkehrungen gegen entartete Daten stehen nur im Quelltext des Programms.</translation>
    </message>
    <message>
        <source>The question is who wrote %1. The case holds writing known to be by %2.</source>
        <translation>Die Frage ist, wer %1 geschrieben hat. Der Fall enthält Texte, die nachweislich von %2 stammen.</translation>
    </message>
    <message>
        <source>The times of &quot;%1&quot; and &quot;%2&quot; do not show which came first, as only one has a time zone or a time of day. Make the timeline from messages of one source.</source>
        <translation>Die Zeiten von „%1“ und „%2“ zeigen nicht, was zuerst kam, da nur eine davon eine Zeitzone oder eine Uhrzeit hat. Erstellen Sie den Zeitverlauf aus Nachrichten einer Quelle.</translation>
    </message>
    <message>
        <source>The owner is favoured, but some stretch falls further short of the owner&apos;s usual score than it does in %1% of the owner&apos;s runs.</source>
        <translation>Der Inhaber wird begünstigt, aber ein Abschnitt bleibt weiter hinter seinem üblichen Wert zurück als in %1 % seiner eigenen Folgen.</translation>
    </message>
    <message>
        <source>A writer also differs who had at least as many choices, and never used a form that makes up two or more, and a fifth, of the questioned choices.</source>
        <translation>Eine Person weicht auch dann ab, wenn sie mindestens ebenso oft die Wahl hatte und nie eine Form verwendete, die mindestens zwei und zugleich ein Fünftel der fraglichen Wahlen ausmacht.</translation>
    </message>
    <message>
        <source>pretrained encoder</source>
        <translation>vortrainierter Encoder</translation>
    </message>
    <message>
        <source>The encoder&apos;s part of each sample&apos;s score is only estimated: on %1 samples that were also scored in full, the typical error was %2, where scores typically vary by %3.</source>
        <translation>Der Anteil des Encoders am Punktwert jeder Stichprobe ist nur geschätzt: Bei %1 Stichproben, die auch vollständig berechnet wurden, betrug der typische Fehler %2, während die Punktwerte typischerweise um %3 schwanken.</translation>
    </message>
    <message>
        <source>That error is large, so prefer SHAP here.</source>
        <translation>Dieser Fehler ist groß; verwenden Sie hier daher besser SHAP.</translation>
    </message>
    <message>
        <source>LIME rests on poor estimates of the encoder&apos;s scores here. Prefer SHAP.</source>
        <translation>LIME beruht hier auf schlechten Schätzungen der Punktwerte des Encoders. Verwenden Sie besser SHAP.</translation>
    </message>
    <message>
        <source>The encoder was left out, since it does not know the commonest words of the candidates&apos; language. A multilingual one, such as XLM-RoBERTa, may know them.</source>
        <translation>Der Encoder wurde weggelassen, da er die häufigsten Wörter der Sprache der Kandidaten nicht kennt. Ein mehrsprachiger wie XLM-RoBERTa kennt sie vielleicht.</translation>
    </message>
    <message>
        <source>Encoding the texts</source>
        <translation>Texte werden vom Encoder gelesen</translation>
    </message>
    <message>
        <source>&quot;auto&quot; descends with many short texts, or with over %1 of any length. Otherwise it is exact.</source>
        <translation>„auto“ rechnet bei vielen kurzen Texten oder bei über %1 Texten beliebiger Länge per Abstieg, sonst exakt.</translation>
    </message>
    <message>
        <source>A pretrained encoder, such as RoBERTa, adds a view of the texts. It helps within a genre, and takes far longer. The case keeps a copy of what is used.</source>
        <translation>Ein vortrainierter Encoder wie RoBERTa fügt eine Sicht auf die Texte hinzu. Er hilft innerhalb einer Textsorte und braucht weit länger. Der Fall behält eine Kopie dessen, was verwendet wird.</translation>
    </message>
    <message>
        <source>An encoder cannot read masked text. Set &quot;mask&quot; to &quot;none&quot;, or leave &quot;encoder&quot; empty. Every finding is checked with topic words masked in either case.</source>
        <translation>Ein Encoder kann maskierten Text nicht lesen. Setzen Sie „mask“ auf „none“, oder lassen Sie „encoder“ leer. Jeder Befund wird so oder so mit maskierten Themenwörtern geprüft.</translation>
    </message>
    <message>
        <source>An encoder can be used with at most %1 known and reference texts, and this case has %2. Leave &quot;encoder&quot; empty.</source>
        <translation>Ein Encoder lässt sich mit insgesamt höchstens %1 bekannten Texten und Referenztexten verwenden, und dieser Fall hat %2. Lassen Sie „encoder“ leer.</translation>
    </message>
    <message>
        <source>Its model_type is &quot;%1&quot;. Ductus reads only the architectures &quot;bert&quot;, &quot;roberta&quot; and &quot;xlm-roberta&quot;.</source>
        <translation>Der model_type ist „%1“. Ductus liest nur die Architekturen „bert“, „roberta“ und „xlm-roberta“.</translation>
    </message>
    <message>
        <source>The weights are divided among several files. Ductus reads only one model.safetensors.</source>
        <translation>Die Gewichte sind auf mehrere Dateien verteilt. Ductus liest nur eine einzelne model.safetensors.</translation>
    </message>
    <message>
        <source>It is not a JSON list of modules in UTF-8.</source>
        <translation>Es ist keine JSON-Liste von Modulen in UTF-8.</translation>
    </message>
    <message>
        <source>Its first module is &quot;%1&quot;. Ductus reads only models that begin with a &quot;Transformer&quot;.</source>
        <translation>Das erste Modul ist „%1“. Ductus liest nur Modelle, die mit einem „Transformer“ beginnen.</translation>
    </message>
    <message>
        <source>It names the folder &quot;%1&quot;, which the model&apos;s folder does not hold.</source>
        <translation>Die Datei nennt den Ordner „%1“, den der Ordner des Modells nicht enthält.</translation>
    </message>
    <message>
        <source>It is a link to a file that is missing. To copy a folder out of the Hugging Face cache, copy the files that its links lead to.</source>
        <translation>Es ist eine Verknüpfung mit einer Datei, die fehlt. Um einen Ordner aus dem Hugging-Face-Cache zu kopieren, kopieren Sie die Dateien, zu denen seine Verknüpfungen führen.</translation>
    </message>
    <message>
        <source>It is only Git&apos;s placeholder for a large file. Fetch the file with &quot;git lfs pull&quot;.</source>
        <translation>Es ist nur der Platzhalter von Git für eine große Datei. Holen Sie die Datei mit „git lfs pull“.</translation>
    </message>
    <message>
        <source>It is damaged, or is not a SentencePiece model.</source>
        <translation>Die Datei ist beschädigt oder kein SentencePiece-Modell.</translation>
    </message>
    <message>
        <source>There is no such file, and no vocab.txt, vocab.json or sentencepiece.bpe.model either.</source>
        <translation>Eine solche Datei gibt es nicht, auch keine vocab.txt, vocab.json oder sentencepiece.bpe.model.</translation>
    </message>
    <message>
        <source>Its tokenizer uses &quot;%1&quot;. Ductus reads only BERT&apos;s WordPiece, RoBERTa&apos;s byte-level BPE and XLM-RoBERTa&apos;s SentencePiece.</source>
        <translation>Der Tokenizer verwendet „%1“. Ductus liest nur WordPiece von BERT, das Byte-Level-BPE von RoBERTa und SentencePiece von XLM-RoBERTa.</translation>
    </message>
    <message>
        <source>It has too few merges for the vocabulary, and may be incomplete.</source>
        <translation>Die Datei hat zu wenige Verschmelzungen für das Vokabular und ist vielleicht unvollständig.</translation>
    </message>
    <message>
        <source>Its table for normalising characters is damaged.</source>
        <translation>Die Tabelle zur Normalisierung von Zeichen ist beschädigt.</translation>
    </message>
    <message>
        <source>Its token &quot;%1&quot; has no valid score.</source>
        <translation>Das Token „%1“ hat keinen gültigen Punktwert.</translation>
    </message>
    <message>
        <source>The hybrid verifier needs an encoder. Set &quot;encoder&quot; to a Hugging Face folder of a BERT, RoBERTa or XLM-RoBERTa, such as a download of sentence-transformers/all-MiniLM-L6-v2; or set &quot;parts&quot; to &quot;features&quot;, which needs none.</source>
        <translation>Der hybride Verifizierer braucht einen Encoder. Setzen Sie „encoder“ auf einen Hugging-Face-Ordner eines BERT, RoBERTa oder XLM-RoBERTa, etwa einen Download von sentence-transformers/all-MiniLM-L6-v2; oder setzen Sie „parts“ auf „features“, was keinen braucht.</translation>
    </message>
    <message>
        <source>A Hugging Face folder of a BERT, RoBERTa or XLM-RoBERTa: config.json, model.safetensors and the tokenizer&apos;s files. The model keeps a copy of what it uses.</source>
        <translation>Ein Hugging-Face-Ordner eines BERT, RoBERTa oder XLM-RoBERTa: config.json, model.safetensors und die Dateien des Tokenizers. Das Modell behält eine Kopie dessen, was es verwendet.</translation>
    </message>
    <message>
        <source>The document&apos;s habits could not be set beside the known writing. %1</source>
        <translation>Die Gewohnheiten des Dokuments ließen sich den bekannten Texten nicht gegenüberstellen. %1</translation>
    </message>
    <message>
        <source>The pretrained encoder</source>
        <translation>Der vortrainierte Encoder</translation>
    </message>
    <message>
        <source>The settings name an encoder: a neural network that others trained on other texts, and that Ductus does not train further. It adds one view, which sees the topic and is no part of the masked score. It is left out, with a note on each finding, unless at least %1% of the %2 words that occur in most of the candidates&apos; texts are single tokens of its vocabulary.</source>
        <translation>Die Einstellungen nennen einen Encoder: ein neuronales Netz, das andere an anderen Texten trainiert haben und das Ductus nicht weiter trainiert. Er fügt eine Sicht hinzu, die das Thema sieht und nicht in den maskierten Punktwert eingeht. Er wird weggelassen, mit einem Hinweis bei jedem Befund, sofern nicht mindestens %1 % der %2 Wörter, die in den meisten Texten der Kandidaten vorkommen, einzelne Tokens seines Vokabulars sind.</translation>
    </message>
    <message>
        <source>Each sentence is encoded on its own, in even parts of at most %1 tokens, with weights and inputs rounded to one byte each. Each feed-forward unit of the highest %2 layers in use gives the square root of its mean activation over the text&apos;s tokens, with a negative one counted as 0. That is centred on the training texts and divided by its standard deviation plus %3 times the units&apos; mean one, and the vector is scaled to length 1.</source>
        <translation>Der Encoder liest jeden Satz für sich, in gleich langen Teilen von höchstens %1 Tokens, wobei Gewichte und Eingaben auf je ein Byte gerundet sind. Jede Feedforward-Einheit der obersten %2 verwendeten Schichten liefert die Quadratwurzel ihrer mittleren Aktivierung über die Tokens des Textes, wobei eine negative Aktivierung als 0 zählt. Dieser Wert wird auf die Trainingstexte zentriert und durch die Summe aus seiner Standardabweichung und dem %3-Fachen der mittleren Standardabweichung der Einheiten geteilt, und der Vektor wird auf die Länge 1 skaliert.</translation>
    </message>
    <message>
        <source>The view has a ridge regression of its own, with the penalty of a small case. More than %1 texts are dealt into equal parts, whose weights are averaged. Before the views are weighted, its score is multiplied by %2, and by its separation as a share, from 0 to 1, of that of the other views together. Separation is the number of standard deviations by which the candidates&apos; held-out texts outscore those of their peers.</source>
        <translation>Die Sicht hat eine eigene Ridge-Regression, mit dem Strafterm eines kleinen Falls. Mehr als %1 Texte werden auf gleich große Teile verteilt, deren Gewichte gemittelt werden. Bevor die Sichten gewichtet werden, wird ihr Punktwert mit %2 multipliziert und mit ihrer Trennschärfe, genommen als Anteil (von 0 bis 1) an der Trennschärfe der anderen Sichten zusammen. Die Trennschärfe ist die Zahl der Standardabweichungen, um die die zurückgehaltenen Texte der Kandidaten höhere Punktwerte erzielen als die ihrer Vergleichspersonen.</translation>
    </message>
    <message>
        <source>the use of an encoder&apos;s activations as a view</source>
        <translation>die Verwendung der Aktivierungen eines Encoders als Sicht</translation>
    </message>
    <message>
        <source>These counts give %1 views. In a TF-IDF view, a sequence that occurs n times, and in d of the N training texts, has the value (1 + ln n) · (1 + ln((N + 1) / (d + 1))), and the vector is scaled to length 1. Unless the case is small, n is taken as 1. An unseen sequence adds to that length as if d were 1. A view of z-scores takes the sequences that occur in most texts, and standardises the square roots of their relative frequencies. Except with many texts, each view is centred on the mean of the training texts. It is scaled so that its squared length is its weight in the table. The rarest sequences are dropped until at most %2 / K remain for K candidates, a limit that is kept between %3 and %4.</source>
        <translation>Diese Zählungen ergeben %1 Sichten. In einer TF-IDF-Sicht hat eine Folge, die n-mal und in d der N Trainingstexte vorkommt, den Wert (1 + ln n) · (1 + ln((N + 1) / (d + 1))), und der Vektor wird auf die Länge 1 skaliert. Außer in einem kleinen Fall gilt n als 1. Eine ungesehene Folge trägt zu dieser Länge bei, als wäre d gleich 1. Eine Sicht aus z-Werten nimmt die Folgen, die in den meisten Texten vorkommen, und standardisiert die Quadratwurzeln ihrer relativen Häufigkeiten. Außer bei vielen Texten wird jede Sicht auf das Mittel der Trainingstexte zentriert. Jede Sicht wird so skaliert, dass ihre quadrierte Länge ihrem Gewicht in der Tabelle entspricht. Die seltensten Folgen werden verworfen, bis bei K Kandidaten höchstens %2 / K bleiben; diese Grenze wird zwischen %3 und %4 gehalten.</translation>
    </message>
    <message>
        <source>The weights for many texts apply above %1 training texts, or if the settings say solver=descent. Otherwise a case is small if the candidates&apos; texts have under %2 characters. A small case&apos;s texts are cut at spaces into passages of about %3 characters, or longer ones where that would make over %4. A larger case also counts as one of many texts if, on average, a candidate has at least %5 texts and a text at most %6 characters.</source>
        <translation>Die Gewichte für viele Texte gelten über %1 Trainingstexten oder wenn die Einstellungen solver=descent angeben. Sonst ist ein Fall klein, wenn die Texte der Kandidaten unter %2 Zeichen haben. Die Texte eines kleinen Falls werden an Leerzeichen in Passagen von etwa %3 Zeichen zerlegt, oder in längere, wenn das über %4 ergäbe. Auch ein größerer Fall gilt als einer mit vielen Texten, wenn im Mittel ein Kandidat mindestens %5 Texte und ein Text höchstens %6 Zeichen hat.</translation>
    </message>
    <message>
        <source>Each candidate gets a linear model, with the target 1 for their own texts and 0 for all other known, reference and control texts. Ridge regression solves α = (G + 1 + P)⁻¹ y, where G holds the inner products of the joined views, the 1 added to each cell stands for an intercept, and the diagonal P holds the penalty. That is %1 unless the settings state another. In a small case it is multiplied by (1 + m / n) / 2 for a passage of n characters, with m = %2 and n taken as at least %3.</source>
        <translation>Jeder Kandidat erhält ein lineares Modell, mit dem Zielwert 1 für seine eigenen Texte und 0 für alle anderen bekannten Texte, Referenz- und Kontrolltexte. Die Ridge-Regression löst α = (G + 1 + P)⁻¹ y, wobei G die Skalarprodukte der verbundenen Sichten enthält, die zu jeder Zelle addierte 1 für einen Achsenabschnitt steht und die Diagonalmatrix P den Strafterm enthält. Dieser ist %1, sofern die Einstellungen keinen anderen nennen. In einem kleinen Fall wird er für eine Passage von n Zeichen mit (1 + m / n) / 2 multipliziert, wobei m = %2 ist und n mindestens als %3 gilt.</translation>
    </message>
    <message>
        <source>With many texts, dual coordinate descent minimises the squared hinge loss instead, with the same targets and a constant feature whose square is %1. The penalty is %2 times that of a small case, with the texts&apos; median length for m. For a candidate&apos;s own texts it is also multiplied by their number over the candidates&apos; mean number. It makes %3 passes in a seeded random order, with the weights held as bfloat16. A sequence&apos;s penalty is divided by the fourth root of max(χ², W) / (d + %4), scaled to a weighted mean of 1 in its view. Here d counts the training texts that have it, χ² measures how its rate differs among the W writers, and its weight in that mean is the square of the sum of its values, over d.</source>
        <translation>Bei vielen Texten minimiert stattdessen ein dualer Koordinatenabstieg den quadrierten Hinge-Verlust, mit denselben Zielwerten und einem konstanten Merkmal, dessen Quadrat %1 ist. Der Strafterm ist das %2-Fache des Strafterms eines kleinen Falls, mit dem Median der Textlängen als m. Für die eigenen Texte eines Kandidaten wird er außerdem mit dem Verhältnis ihrer Anzahl zur mittleren Textanzahl der Kandidaten multipliziert. Der Abstieg macht %3 Durchläufe in einer reproduzierbaren Zufallsreihenfolge, wobei die Gewichte als bfloat16 gehalten werden. Der Strafterm einer Folge wird durch die vierte Wurzel aus max(χ², W) / (d + %4) geteilt, die in ihrer Sicht auf das gewichtete Mittel 1 skaliert ist. Dabei zählt d die Trainingstexte, die die Folge enthalten, und χ² misst, wie sich ihre Häufigkeit zwischen den W Verfassern unterscheidet. Ihr Gewicht in diesem Mittel ist das Quadrat der Summe ihrer Werte, geteilt durch d.</translation>
    </message>
    <message>
        <source>With many texts, the first two views then gain the weights of naive Bayes, ln((d · r + %1) / (d + %1)), where r is the candidate&apos;s rate for the sequence divided by that of all texts. For each candidate and view, these are centred on 0 among the sequences with d of 1, of 2 to 3, of 4 to 7 and so on. They are then scaled to %2 times the root mean square of the fitted weights, both over the training texts&apos; values.</source>
        <translation>Bei vielen Texten erhalten die ersten beiden Sichten dann zusätzlich die Gewichte von Naive Bayes, ln((d · r + %1) / (d + %1)), wobei r die Häufigkeit der Folge beim Kandidaten ist, geteilt durch die in allen Texten. Für jeden Kandidaten und jede Sicht werden diese Gewichte jeweils unter den Folgen mit einem d von 1, von 2 bis 3, von 4 bis 7 und so weiter auf 0 zentriert. Dann werden sie auf das %2-Fache des quadratischen Mittels der angepassten Gewichte skaliert, beides über die Werte der Trainingstexte gerechnet.</translation>
    </message>
    <message>
        <source>the penalties, the share of naive Bayes and the cutting into passages</source>
        <translation>die Strafterme, der Anteil von Naive Bayes und das Zerlegen in Passagen</translation>
    </message>
    <message>
        <source>Each ratio weighs “one person wrote both texts” against “two people, like this case&apos;s writers, wrote them”, from the texts&apos; opening words. It says nothing about who that person is. The ratios must not be multiplied. Support is weak from %1, moderate from %2, moderately strong from %3, and strong from %4.</source>
        <translation>Jeder Quotient wägt „eine Person schrieb beide Texte“ gegen „zwei Personen, ähnlich den Verfassern dieses Falls, schrieben sie“ ab, anhand der ersten Wörter der Texte. Er sagt nichts darüber, wer diese Person ist. Die Quotienten dürfen nicht multipliziert werden. Die Stützung ist ab %1 schwach, ab %2 mäßig, ab %3 mäßig stark und ab %4 stark.</translation>
    </message>
    <message>
        <source>This report rests on no statistical model, so it gives no strength of evidence for or against any person.</source>
        <translation>Dieser Bericht beruht auf keinem statistischen Modell und gibt daher keine Beweiskraft für oder gegen eine Person an.</translation>
    </message>
    <message>
        <source>It describes and compares the writing. That two texts share a habit does not show that one person wrote them, because many people may share it.</source>
        <translation>Er beschreibt und vergleicht die Texte. Dass zwei Texte eine Gewohnheit teilen, zeigt nicht, dass eine Person sie schrieb, denn viele Menschen können sie teilen.</translation>
    </message>
    <message>
        <source>The encoder&apos;s folder %1 is gone, and the case&apos;s copy lacks layers that these settings need. Use the settings of a model that has this encoder, or put the folder back.</source>
        <translation>Der Encoder-Ordner %1 ist nicht mehr vorhanden, und der Kopie im Fall fehlen Schichten, die diese Einstellungen brauchen. Verwenden Sie die Einstellungen eines Modells, das diesen Encoder hat, oder legen Sie den Ordner zurück.</translation>
    </message>
    <message>
        <source>The case &quot;%1&quot; has nothing to report yet. Train a model for its questioned documents, make a timeline, or add a contrast, a comparison, a pinned habit or a tag.</source>
        <translation>Der Fall „%1“ hat noch nichts zu berichten. Trainieren Sie ein Modell für seine fraglichen Dokumente, erstellen Sie einen Zeitverlauf, oder fügen Sie eine Gegenüberstellung, einen Vergleich, eine angeheftete Gewohnheit oder eine Kodierung hinzu.</translation>
    </message>
    <message>
        <source>The case no longer holds this model&apos;s encoder, and the folder %1 has changed since the training.</source>
        <translation>Der Fall enthält den Encoder des Modells nicht mehr, und der Ordner %1 hat sich seit dem Training geändert.</translation>
    </message>
    <message>
        <source>Its validation comes out differently here. The encoder&apos;s other arithmetic can tip a few close trials, but explains no more, so judge by the size of the difference: %1</source>
        <translation>Seine Validierung fällt hier anders aus. Die andere Arithmetik des Encoders kann einige wenige knappe Versuche kippen, erklärt aber nicht mehr als das; urteilen Sie daher nach der Größe der Abweichung: %1</translation>
    </message>
    <message>
        <source>The case reproduces, but this computer can check it only roughly.</source>
        <translation>Der Fall lässt sich reproduzieren, doch dieser Computer kann ihn nur grob prüfen.</translation>
    </message>
    <message>
        <source>An encoder was run with other arithmetic (%1) than this computer&apos;s (%2). What it computed was therefore allowed to deviate by %3, which is wide. For a close check, reproduce the case with that arithmetic.</source>
        <translation>Ein Encoder lief mit einer anderen Arithmetik (%1) als der dieses Computers (%2). Was er berechnet hat, durfte daher um %3 abweichen, und das ist viel. Reproduzieren Sie den Fall für eine genaue Prüfung mit jener Arithmetik.</translation>
    </message>
    <message>
        <source>It has too few tokens for the encoder, and may be incomplete.</source>
        <translation>Die Datei hat zu wenige Tokens für den Encoder und ist vielleicht unvollständig.</translation>
    </message>
</context>
<context>
    <name>ductus::TrainingForm</name>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>%1 (default)</source>
        <translation>%1 (Voreinstellung)</translation>
    </message>
    <message>
        <source>Made from the method&apos;s name</source>
        <translation>Aus dem Namen der Methode gebildet</translation>
    </message>
    <message>
        <source>The same texts, settings and seed give the same model</source>
        <translation>Dieselben Texte, Einstellungen und derselbe Startwert ergeben dasselbe Modell</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>Defaults</source>
        <translation>Voreinstellungen</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Encoder</source>
        <translation>Encoder</translation>
    </message>
</context>
<context>
    <name>ductus::ValidationPage</name>
    <message>
        <source>Validation</source>
        <translation>Validierung</translation>
    </message>
    <message>
        <source>Validation figures</source>
        <translation>Zahlen der Validierung</translation>
    </message>
    <message>
        <source>Reading the validation</source>
        <translation>Validierung wird gelesen</translation>
    </message>
    <message>
        <source>The known or reference texts have changed since this model was trained. These figures describe the case as it was; train it again on the Models page.</source>
        <translation>Die bekannten Texte oder Referenztexte haben sich seit dem Training dieses Modells geändert. Diese Zahlen beschreiben den Fall, wie er war; trainieren Sie es auf der Seite „Modelle“ erneut.</translation>
    </message>
    <message>
        <source>What validation did not cover</source>
        <translation>Was die Validierung nicht abdeckte</translation>
    </message>
    <message>
        <source>Texts of %1 words</source>
        <translation>Texte mit %1 Wörtern</translation>
    </message>
    <message>
        <source>Tippett plot</source>
        <translation>Tippett-Diagramm</translation>
    </message>
    <message>
        <source>Text length</source>
        <translation>Textlänge</translation>
    </message>
</context>
<context>
    <name>ductus::WelcomeView</name>
    <message>
        <source>Recent cases</source>
        <translation>Zuletzt geöffnete Fälle</translation>
    </message>
    <message>
        <source>Ductus</source>
        <translation>Ductus</translation>
    </message>
    <message>
        <source>Forensic authorship analysis. Nothing leaves this computer.</source>
        <translation>Forensische Autorschaftsanalyse. Nichts verlässt diesen Computer.</translation>
    </message>
    <message>
        <source>Start a case</source>
        <translation>Einen Fall beginnen</translation>
    </message>
    <message>
        <source>One file holds the exhibits, the models, the findings and the audit log.</source>
        <translation>Eine Datei enthält die Beweisstücke, die Modelle, die Befunde und das Prüfprotokoll.</translation>
    </message>
    <message>
        <source>New case…</source>
        <translation>Neuer Fall…</translation>
    </message>
    <message>
        <source>Continue a case</source>
        <translation>Einen Fall fortsetzen</translation>
    </message>
    <message>
        <source>Open one of your own, or one that another examiner has sent you.</source>
        <translation>Öffnen Sie einen eigenen oder einen, den Ihnen ein anderer Gutachter geschickt hat.</translation>
    </message>
    <message>
        <source>Open case…</source>
        <translation>Fall öffnen…</translation>
    </message>
    <message>
        <source>Learn on a sample</source>
        <translation>Am Beispiel lernen</translation>
    </message>
    <message>
        <source>Three unsigned notes and five colleagues, all model-written fiction.</source>
        <translation>Drei Schreiben ohne Unterschrift und fünf Kollegen, alles von einem Modell verfasste Fiktion.</translation>
    </message>
    <message>
        <source>Create the sample case…</source>
        <translation>Den Beispielfall anlegen…</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>Fall</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Teach or study</source>
        <translation>Lehren oder lernen</translation>
    </message>
    <message>
        <source>Open the Workshop</source>
        <translation>Den Workshop öffnen</translation>
    </message>
    <message>
        <source>Eight guided lessons on how to read an explanation or a ratio, and how a model goes wrong.</source>
        <translation>Acht geführte Lektionen dazu, wie man eine Erklärung oder einen Quotienten liest und wie ein Modell irrt.</translation>
    </message>
</context>
<context>
    <name>ductus::WhatIfView</name>
    <message>
        <source>The scratch copy</source>
        <translation>Die Arbeitskopie</translation>
    </message>
    <message>
        <source>Candidates for the scratch copy, best first</source>
        <translation>Kandidaten für die Arbeitskopie, der beste zuerst</translation>
    </message>
    <message>
        <source>The strongest words of the scratch copy</source>
        <translation>Die stärksten Wörter der Arbeitskopie</translation>
    </message>
    <message>
        <source>Strike out the selection or the word at the caret, or bring it back (%1)</source>
        <translation>Die Auswahl oder das Wort an der Schreibmarke streichen oder zurückholen (%1)</translation>
    </message>
    <message>
        <source>This is an experiment, and no finding. The exhibit is not changed, nothing is stored, and nobody is named.</source>
        <translation>Dies ist ein Experiment und kein Befund. Das Beweisstück wird nicht geändert, nichts wird gespeichert, und niemand wird benannt.</translation>
    </message>
    <message>
        <source>Back to the Findings</source>
        <translation>Zurück zu den Befunden</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>Was wäre, wenn</translation>
    </message>
    <message>
        <source>Scratch copy of %1</source>
        <translation>Arbeitskopie von %1</translation>
    </message>
    <message>
        <source>Copying %1</source>
        <translation>%1 wird kopiert</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>In Arbeit…</translation>
    </message>
    <message>
        <source>The colours follow when you pause.</source>
        <translation>Die Farben folgen, wenn Sie innehalten.</translation>
    </message>
    <message>
        <source>Ranking the scratch copy</source>
        <translation>Rangfolge für die Arbeitskopie wird erstellt</translation>
    </message>
    <message>
        <source>Explaining the scratch copy</source>
        <translation>Arbeitskopie wird erklärt</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>Coloured by %1 for %2.</source>
        <translation>Gefärbt nach %1 für %2.</translation>
    </message>
    <message>
        <source>Coloured by %1 for %2 against %3.</source>
        <translation>Gefärbt nach %1 für %2 gegen %3.</translation>
    </message>
    <message>
        <source>Type freely, or click a bar to strike out every use of its word.</source>
        <translation>Schreiben Sie frei, oder klicken Sie auf einen Balken, um jedes Vorkommen seines Worts zu streichen.</translation>
    </message>
    <message>
        <source>Strike out</source>
        <translation>Streichen</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Neu beginnen</translation>
    </message>
    <message>
        <source>The change is from the original&apos;s score. Select a candidate to colour the text for them.</source>
        <translation>Die Änderung bezieht sich auf den Punktwert des Originals. Wählen Sie einen Kandidaten, um den Text für ihn zu färben.</translation>
    </message>
</context>
<context>
    <name>ductus::WordListTab</name>
    <message>
        <source>Any word</source>
        <translation>Beliebiges Wort</translation>
    </message>
    <message>
        <source>Containing</source>
        <translation>Enthält</translation>
    </message>
    <message>
        <source>With marks</source>
        <translation>Mit Zeichen</translation>
    </message>
    <message>
        <source>List punctuation and emoji too, and let n-grams hold them</source>
        <translation>Auch Satzzeichen und Emojis auflisten und in N-Grammen zulassen</translation>
    </message>
    <message>
        <source>Listing the words</source>
        <translation>Wörter werden aufgelistet</translation>
    </message>
    <message>
        <source>There is nothing to list</source>
        <translation>Es gibt nichts aufzulisten</translation>
    </message>
    <message>
        <source>Lower the least count, or choose a larger set.</source>
        <translation>Senken Sie die Mindestanzahl, oder wählen Sie eine größere Menge.</translation>
    </message>
    <message>
        <source>In</source>
        <translation>In</translation>
    </message>
    <message>
        <source>Words in a row</source>
        <translation>Wörter in Folge</translation>
    </message>
    <message>
        <source>Least count</source>
        <translation>Mindestzahl</translation>
    </message>
    <message>
        <source>Rank by</source>
        <translation>Ordnen nach</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Häufigkeit</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>Dokumente</translation>
    </message>
    <message>
        <source>Writers</source>
        <translation>Verfasser</translation>
    </message>
    <message>
        <source>Alphabet</source>
        <translation>Alphabet</translation>
    </message>
</context>
<context>
    <name>ductus::WorkshopPage</name>
    <message>
        <source>Open a lesson file…</source>
        <translation>Eine Lektionsdatei öffnen…</translation>
    </message>
    <message>
        <source>Close the Workshop</source>
        <translation>Den Workshop schließen</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>Workshop</translation>
    </message>
    <message>
        <source>Guided lessons on fictional cases. Every figure is computed as you watch, nothing is stored, and your own case is never touched. For a projector, press F5.</source>
        <translation>Geführte Lektionen an erfundenen Fällen. Jede Zahl wird vor Ihren Augen berechnet, nichts wird gespeichert, und Ihr eigener Fall bleibt stets unberührt. Für einen Projektor drücken Sie F5.</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Anfang</translation>
    </message>
    <message>
        <source>Start: %1</source>
        <translation>Beginnen: %1</translation>
    </message>
    <message>
        <source>Save as a file…</source>
        <translation>Als Datei speichern…</translation>
    </message>
    <message>
        <source>Save as a file: %1</source>
        <translation>Als Datei speichern: %1</translation>
    </message>
    <message>
        <source>A copy to change into a lesson of your own</source>
        <translation>Eine Kopie, aus der Sie eine eigene Lektion machen können</translation>
    </message>
    <message>
        <source>Steps: %1</source>
        <translation>Schritte: %1</translation>
    </message>
    <message>
        <source>Opening the lesson</source>
        <translation>Lektion wird geöffnet</translation>
    </message>
    <message>
        <source>Open a lesson file</source>
        <translation>Eine Lektionsdatei öffnen</translation>
    </message>
    <message>
        <source>Lessons (*.json)</source>
        <translation>Lektionen (*.json)</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>Saving the lesson</source>
        <translation>Lektion wird gespeichert</translation>
    </message>
    <message>
        <source>Saved %1. Press F1 for its fields.</source>
        <translation>%1 wurde gespeichert. Drücken Sie F1, um die Felder nachzulesen.</translation>
    </message>
</context>
</TS>
