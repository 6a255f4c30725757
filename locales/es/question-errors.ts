export const questionErrors = {
  chargeIsNotUnlogged: 'Este cargo ya tiene registro o explicación: no hay nada que preguntar.',
  chargeNamesNobody: 'Indica primero el vehículo del cargo, para preguntar a sus operadores.',
  threadIsFull: 'No caben más de {{max}} comentarios aquí.',
};
