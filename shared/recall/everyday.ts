/** Words of anyone's daily talk with a coding agent. Two of them in a prompt and in a record are a coincidence. */
// A small word between each two keeps them from being read as a phrase.
export const EVERYDAY = `
add all api app application ask base branch bug build call case change check ci clean cli client code command comment commit config
configure content context create current data database debug default delete dependency detect directory disable doc enable end error
fail feature field file first fix flag folder format full function generate git github handle header hook implement import input install
integration issue job line link lint linter list load local log main make manual merge message method mode model move name new open option output
package page parse path plan pr problem process project prompt pull push read release remove repository request response result return
review run running save script send server service session set share show start state status step store string support switch system table
task test time tool tried try type ui update user value version view whole work write
`.replace(/\s/g, ' the ');
