import type { Words } from '@locales/entity-words';

export default {
  one: { es: 'Comentario', en: 'Comment', it: 'Commento', zh: '留言' },
  many: { es: 'Comentarios', en: 'Comments', it: 'Commenti', zh: '留言' },
  fields: {
    logId: { es: 'Registro', en: 'Log', it: 'Registrazione', zh: '记录' },
    chargeId: { es: 'Cargo', en: 'Charge', it: 'Addebito', zh: '扣款' },
    text: { es: 'Mensaje', en: 'Message', it: 'Messaggio', zh: '内容' },
    photo: { es: 'Foto', en: 'Photo', it: 'Foto', zh: '照片' },
    asks: { es: 'Necesita respuesta', en: 'Needs an answer', it: 'Richiede una risposta', zh: '需要回复' },
    seenUntil: { es: 'Visto hasta', en: 'Seen until', it: 'Visto fino a', zh: '已读至' },
    kind: { es: 'Tipo', en: 'Kind', it: 'Tipo', zh: '类型' },
    answeredBy: { es: 'Respondió', en: 'Answered by', it: 'Risposta di', zh: '回复人' },
  },
  options: {
    kind: {
      question: { es: 'Pregunta', en: 'Question', it: 'Domanda', zh: '提问' },
      answer: { es: 'Respuesta', en: 'Answer', it: 'Risposta', zh: '回复' },
      note: { es: 'Nota', en: 'Note', it: 'Nota', zh: '备注' },
    },
  },
} satisfies Words<'comments'>;
