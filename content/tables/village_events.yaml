# Rolled as each cycle ends, on d10 + Prosperity. In a text, {} stands for the institutions struck.
razed: {up_to: -9, name: Razed, text: "Monsters break in, and nothing is left of the {}.", strikes: institution, once: raze}
heavy_damage: {up_to: -8, name: Heavy Damage, text: "An attack wrecks much of the {}.", strikes: institution, count: 2, grows: -1}
bandits: {up_to: -7, name: Bandits, text: "Bandits sack the {}.", strikes: institution, grows: -1}
casualties: {up_to: -6, name: Casualties, text: "Villagers die, and the rest lose heart.", prosperity: -1}
boycott: {up_to: -5, name: Boycott, text: "The village blames the crows. Nobody will serve them until they found something.", once: boycott}
break_in: {up_to: -4, name: Break-in, text: "Someone gets into a crow's home and smashes what comes to hand.", once: break_in}
recession: {up_to: -3, name: Recession, text: "Coin is short. Merchants pay 5 points less this cycle.", sale: -5}
murder: {up_to: -2, name: Murder, text: "The steward of the {} is found dead. It stays shut this cycle.", strikes: steward, closes: true}
sabotage: {up_to: -1, name: Sabotage, text: "Tools are broken at the {}. It makes nothing this cycle.", strikes: artisan, sabotage: true}
robbery: {up_to: 0, name: Robbery, text: "Thieves strip the {}. It trades 3 levels lower this cycle.", strikes: merchant, levels: -3}
pilfering: {up_to: 2, name: Pilfering, text: "Stock goes missing from the {}. It trades a level lower this cycle.", strikes: merchant, levels: -1}
shortage: {up_to: 4, name: Shortage, text: "Shelves are thin at the {} this cycle.", strikes: merchant, shortage: 30}
eager_buyer: {up_to: 6, name: Eager Buyer, text: "Shelves are thin at the {} this cycle, and it pays 5 points more.", strikes: merchant, shortage: 30, sale: 5}
small_surplus: {up_to: 8, name: Small Surplus, text: "The {} is well stocked, and trades a level higher this cycle.", strikes: merchant, levels: 1}
food_gift: {up_to: 10, name: Gift of Food, text: "Neighbors leave 6 rations for each crow.", gift: {item: ration, count: 6}}
surplus: {up_to: 11, name: Surplus, text: "The {} is bursting, and trades 2 levels higher this cycle.", strikes: merchant, levels: 2}
credit: {up_to: 12, name: Credit, text: "The {} gives each crow 100 gc of credit this cycle.", strikes: merchant, credit: 100}
extra_hands: {up_to: 13, name: Extra Hands, text: "The {} has help, and works twice as fast this cycle.", strikes: artisan, rolls: 1}
potion_gift: {up_to: 14, name: Gift of Potions, text: "Neighbors leave a healing potion for each crow.", gift: {item: healing_potion}}
boom: {up_to: 15, name: Boom, text: "Trade is brisk. Merchants pay 5 points more this cycle.", sale: 5}
festival: {up_to: 16, name: Festival, text: "A fair comes. Every merchant trades a level higher this cycle.", strikes: merchants, levels: 1}
good_times: {up_to: 17, name: Good Times, text: "Everything goes right, and the village thrives.", prosperity: 1, sale_at_the_top: 10}
large_credit: {up_to: 18, name: Large Credit, text: "The {} gives each crow 500 gc of credit this cycle.", strikes: merchant, credit: 500}
growth: {up_to: 19, name: Growth, text: "The {} grows by a level at its own expense.", strikes: growing, grows: 1}
new_venture: {up_to: 20, name: New Venture, text: "The villagers will pay for a new institution of the crows' choosing.", once: venture}
