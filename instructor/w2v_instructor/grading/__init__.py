"""From an assignment's source to hand-outs, and from submissions to a gradebook.

tasks, assignment           what an instructor writes
roster, secret, handout     `assign`; in_notebook is the code that hand-outs carry
inbox, owners               which files arrived, and whose they are
program, runner             running a student's code, in a session, in a sandbox, in a worker
findings, judging, marking  comparing what came back
classroom                   `grade`, which reports through gradebook and pages
sheet, sheet_file           the marks that a person gives
"""
