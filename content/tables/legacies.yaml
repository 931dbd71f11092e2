# What a crow who retires may leave to the village.
best_steward_ever: {name: Best Steward Ever, text: One institution always works as if Prosperity were 10.}
crow_daddy: {name: Crow Daddy, text: New crows may start with one starting trait that this crow knows.}
generous_benefactor: {name: Generous Benefactor, text: Gives the crows a minor treasure once a cycle.}
master_mentor: {name: Master Mentor, text: Teaches up to three traits for half their XP.}
work_with_my_hands: {name: Work With My Hands, text: "One artisan, and its workshop, gain +4 to crafting rolls."}
