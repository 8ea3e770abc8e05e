# The panel's words. The title, description and suggestions are in agent.py.
empty: Name a topic to begin.
no_draft: There is no draft yet.
draft: Draft {number}
critic: 'Critic: {findings}'
approved: Approved
not_approved: Not approved
not_judged: Not judged
