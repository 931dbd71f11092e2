"""Overland travel, and the campaign that it holds together. `campaign.begin_campaign` starts one.

The phase `travel` lies beneath villages, rests, sites and meetings, and takes over whenever they end. A screen reads
`forecast` for all that it shows, since the true hex is a secret while the party is lost.
"""
