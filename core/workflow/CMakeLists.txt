ductus_library(ductus_workflow PUBLIC ductus_report ductus_ingest ductus_evaluation ductus_explain PRIVATE ductus_casefile)

set(sample ${PROJECT_SOURCE_DIR}/resources/sample)
qt_add_resources(ductus_workflow sample_case PREFIX /sample BASE ${sample} OPTIONS --no-compress
    FILES ${sample}/known.jsonl ${sample}/questioned.jsonl)
