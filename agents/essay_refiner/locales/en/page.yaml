# The panel's words. The title, description and suggestions are in agent.py.
empty: Name a topic to begin.
no_draft: There is no draft yet.
draft: Draft {number}
critic: 'Critic: {findings}'
approved: Approved
not_approved: Not approved
not_judged: Not judged
current_draft: Draft {number}, in use
restore: Restore draft {number}
earlier: Earlier essays
open: Work on this one
copy: Copy
copied: Copied
not_copied: This browser would not copy it. Select the essay, or download it.
download: Download
print: Print
